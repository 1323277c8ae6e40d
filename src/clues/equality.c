/* An equality cage: its cells differ, and have as many even as odd numbers and as many low as high
 * ones. A value in the very middle is neither low nor high, and may not be used. */
#include "clues/common/subsets.h"
#include "network/lower_counts.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    Candidates seen = 0;
    int more_odd = 0;
    int more_high = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        const int value = grid[clue->cells[i]];
        if (candidates_has(seen, value) || 2 * value == puzzle->value_count + 1)
            return false;
        seen |= candidates_of(value);
        more_odd += value % 2 ? 1 : -1;
        more_high += 2 * value > puzzle->value_count ? 1 : -1;
    }
    return more_odd == 0 && more_high == 0;
}

static Candidates low_values(const Puzzle *puzzle) {
    return candidates_up_to(puzzle->value_count / 2);
}

static Candidates high_values(const Puzzle *puzzle) {
    return low_values(puzzle) << (puzzle->value_count + 1) / 2;
}

/* It does not matter which of these are the odd numbers. */
static const Candidates every_other = UINT64_MAX / 3;

static bool is_balanced(const Puzzle *puzzle, const Clue *clue, Candidates values) {
    const Candidates classes[] = {low_values(puzzle), high_values(puzzle), every_other,
                                  ~every_other};
    for (int i = 0; i < 4; i++)
        if (candidates_count(values & classes[i]) > clue->cell_count / 2)
            return false;
    return !(values & ~classes[0] & ~classes[1]);
}

static void lower(Network *network, const Clue *clue) {
    const Puzzle *puzzle = network->puzzle;
    const Span span = clue_cells(clue);
    if (span.count % 2 || span.count > puzzle->value_count) {
        lower_contradiction(network, span.cells[0]);
    } else if (puzzle->value_count <= MOST_VALUES_FOR_SUBSETS) {
        subsets_lower(network, clue, span, is_balanced);
    } else {
        const Quota halves[] = {{low_values(puzzle), span.count / 2, true},
                                {high_values(puzzle), span.count / 2, true}};
        lower_distinct(network, span);
        lower_quotas(network, span, halves, 2);
        lower_quotas(network, span, &(Quota){every_other, span.count / 2, true}, 1);
    }
}

const ClueKind clue_equality = {
    .key = "equality",
    .word = "equality",
    .noun = "equality cage",
    .meaning = "different values, as many even as odd and as many low as high",
    .look = {.glyph = GLYPH_CAGE, .label = "eq"},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .reading = READS_DIFFERENCES,
    .holds = holds,
    .lower = lower,
};
