/* An entropic line: any three cells in a row on it hold a low, a middle and a high value. */
#include "clues/common/cycle.h"
#include "clues/common/lines.h"

enum { THIRDS = 3 };

/* Where the thirds cannot be equal, the outer two are. */
static int third_of(const Puzzle *puzzle, int value) {
    return THIRDS * (2 * value - 1) / (2 * puzzle->value_count);
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)clue;
    for (int i = 0; i < line.count; i++)
        for (int later = i + 1; later < i + THIRDS && later < line.count; later++)
            if (third_of(puzzle, grid[line.cells[i]]) == third_of(puzzle, grid[line.cells[later]]))
                return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static void lower(Network *network, const Clue *clue) {
    const int count = network->puzzle->value_count;
    Candidates *same = arena_new(&network->arena, 2 * (size_t)count, sizeof *same);
    if (!same)
        return;
    Candidates *other = same + count;
    for (int third = 0; third < THIRDS; third++) {
        const Candidates values = lower_third(network, third);
        FOR_EACH_VALUE (value, values) {
            same[value - 1] = values;
            other[value - 1] = puzzle_all_values(network->puzzle) & ~values;
        }
    }
    cycle_lower(network, clue, THIRDS, (Relation){{other, other}}, (Relation){{same, same}});
}

const ClueKind clue_entropic = {
    .key = "entropicline",
    .word = "entropic",
    .noun = "entropic line",
    .meaning = "any three in a row are a low, a middle and a high value",
    .look = {.glyph = GLYPH_NARROW_LINE,
             .colour = "#ffbf99",
             .width = 12,
             .stripe_width = 3,
             .stripe_dashes = "8 8"},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .reading = READS_DIFFERENCES,
    .holds = holds,
    .lower = lower,
};
