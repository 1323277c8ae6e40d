/* A greater-than sign: the first cell holds more than the second. */
#include "network/lower.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return grid[clue->cells[0]] > grid[clue->cells[1]];
}

static void lower(Network *network, const Clue *clue) {
    lower_pair(network, lower_relation(network, pair_rises_by, 1), clue->cells[1], clue->cells[0]);
}

const ClueKind clue_greater_than = {
    .key = "greaterthan",
    .word = "greater",
    .noun = "greater-than sign",
    .meaning = "points at the lower value",
    .look = {.glyph = GLYPH_CHEVRON},
    .shape = SHAPE_PAIR,
    .reading = READS_DIFFERENCES,
    .holds = holds,
    .lower = lower,
};
