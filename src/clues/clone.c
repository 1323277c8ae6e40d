/* A clone: its two parts are equal, cell by cell. */
#include "network/lower.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    const Span original = clue_part(clue, 0);
    const Span copy = clue_part(clue, 1);
    for (int i = 0; i < original.count; i++)
        if (grid[original.cells[i]] != grid[copy.cells[i]])
            return false;
    return true;
}

static void lower(Network *network, const Clue *clue) {
    const Relation equal = lower_relation(network, pair_differs_by, 0);
    const int half = clue->cell_count / 2;
    for (int i = 0; i < half; i++)
        lower_pair(network, equal, clue->cells[i], clue->cells[half + i]);
}

const ClueKind clue_clone = {
    .key = "clone",
    .word = "clone",
    .noun = "clone",
    .meaning = "cells with the same letter hold the same value",
    .look = {.glyph = GLYPH_LETTERED},
    .shape = SHAPE_CLONE,
    .reading = READS_IDENTITY,
    .holds = holds,
    .lower = lower,
};
