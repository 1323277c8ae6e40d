/* A mark on a cell that is below each edge neighbour without the same mark. */
#include "clues/common/extreme.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return extreme_holds(puzzle, clue, grid, EXTREME_BELOW);
}

static void lower(Network *network, const Clue *clue) {
    extreme_lower(network, clue, EXTREME_BELOW);
}

const ClueKind clue_minimum = {
    .key = "minimum",
    .word = "minimum",
    .noun = "minimum mark",
    .meaning = "is lower than its unmarked neighbours",
    .look = {.glyph = GLYPH_CHEVRONS_IN},
    .shape = SHAPE_CELL,
    .reading = READS_DIFFERENCES,
    .shapes_others = true,
    .is_common = true,
    .holds = holds,
    .lower = lower,
};
