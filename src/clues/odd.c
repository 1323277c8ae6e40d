/* A mark on a cell whose number is odd. */
#include "network/lower.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return puzzle_number(puzzle, grid[clue->cells[0]]) % 2 == 1;
}

static void lower(Network *network, const Clue *clue) {
    lower_domain(network, clue->cells[0], lower_congruent(network, 1, 2));
}

const ClueKind clue_odd = {
    .key = "odd",
    .word = "odd",
    .noun = "odd mark",
    .meaning = "holds an odd value",
    .look = {.glyph = GLYPH_DISC},
    .shape = SHAPE_CELL,
    .is_common = true,
    .holds = holds,
    .lower = lower,
};
