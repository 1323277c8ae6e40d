/* A mark on a cell whose number is even. */
#include "network/lower.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return puzzle_number(puzzle, grid[clue->cells[0]]) % 2 == 0;
}

static void lower(Network *network, const Clue *clue) {
    lower_domain(network, clue->cells[0], lower_congruent(network, 0, 2));
}

const ClueKind clue_even = {
    .key = "even",
    .word = "even",
    .noun = "even mark",
    .meaning = "holds an even value",
    .look = {.glyph = GLYPH_SQUARE},
    .shape = SHAPE_CELL,
    .is_common = true,
    .holds = holds,
    .lower = lower,
};
