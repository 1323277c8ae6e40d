/* A rellik cage: its cells differ, and no choice of them adds up to its number. */
#include "clues/common/subsets.h"
#include "puzzle/geometry.h"

enum { GREATEST_SUM = MAX_VALUES * MAX_NUMBER };

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return clue->value ? NULL : "has a sum of 0, expected 1 or more";
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    const int cells =
        clue->cell_count < puzzle->value_count ? clue->cell_count : puzzle->value_count;
    return (Range){1, puzzle_distinct_sums(puzzle, cells).highest};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    Candidates seen = 0;
    bool can_make[GREATEST_SUM + 1] = {true};
    for (int i = 0, total = 0; i < clue->cell_count; i++) {
        const int value = grid[clue->cells[i]];
        if (candidates_has(seen, value))
            return false;
        seen |= candidates_of(value);
        for (int sum = total; sum >= 0; sum--)
            can_make[sum + puzzle_number(puzzle, value)] |= can_make[sum];
        total += puzzle_number(puzzle, value);
    }
    return clue->value > GREATEST_SUM || !can_make[clue->value];
}

/* The sums that can be made are bits, and each value shifts in more of them. */
static bool misses_sum(const Puzzle *puzzle, const Clue *clue, Candidates values) {
    uint64_t sums[GREATEST_SUM / 64 + 1] = {1};
    const int last = clue->value / 64;
    FOR_EACH_VALUE (value, values) {
        const int words = puzzle_number(puzzle, value) / 64;
        const int bits = puzzle_number(puzzle, value) % 64;
        for (int i = last; i >= words; i--)
            sums[i] |= sums[i - words] << bits |
                       (bits && i > words ? sums[i - words - 1] >> (64 - bits) : 0);
    }
    return !(sums[last] >> clue->value % 64 & 1);
}

static void lower(Network *network, const Clue *clue) {
    if (clue->value > numbers_to_try(network->puzzle, clue).highest)
        lower_distinct(network, clue_cells(clue));
    else
        subsets_lower(network, clue, clue_cells(clue), misses_sum);
}

const ClueKind clue_rellik = {
    .key = "rellik",
    .word = "rellik",
    .noun = "rellik cage",
    .meaning = "different values, no choice of which has this sum",
    .look = {.glyph = GLYPH_CAGE, .label = "not"},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .value_use = VALUE_REQUIRED,
    .complete = complete,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
