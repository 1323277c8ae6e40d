/* A mark on a cell that is above each edge neighbour without the same mark. */
#include "clues/common/extreme.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return extreme_holds(puzzle, clue, grid, EXTREME_ABOVE);
}

static void lower(Network *network, const Clue *clue) {
    extreme_lower(network, clue, EXTREME_ABOVE);
}

const ClueKind clue_maximum = {
    .key = "maximum",
    .word = "maximum",
    .noun = "maximum mark",
    .meaning = "is higher than its unmarked neighbours",
    .look = {.glyph = GLYPH_CHEVRONS_OUT},
    .shape = SHAPE_CELL,
    .reading = READS_DIFFERENCES,
    .shapes_others = true,
    .is_common = true,
    .holds = holds,
    .lower = lower,
};
