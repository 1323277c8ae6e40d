/* What the kinds that speak of areas and of regions to be found have in common. */
#ifndef CLUES_COMMON_AREAS_H
#define CLUES_COMMON_AREAS_H

#include "puzzle/puzzle.h"

/* Counts and unmarks the marked cells that a walk across edges reaches from `start`. */
int area_take(const Puzzle *puzzle, bool *is_marked, int start);

bool cells_share_region(const Puzzle *puzzle, const Value *grid, int a, int b);

/* For a clue that counts cells of a region. Its part 0 is the counting cell, and each other part
 * starts at the cell whose region is meant. A number of 1 leaves that cell uncounted. */
const char *region_count_complete(const Puzzle *puzzle, Clue *clue);
int region_count_usual(const Puzzle *puzzle);
Range region_count_numbers(const Puzzle *puzzle, const Clue *clue);

static inline int region_count_start(const Clue *clue) {
    return clue->cells[clue->part_count > 1];
}

/* What the starting cell adds to the count. */
static inline int region_count_own(const Clue *clue) {
    return 1 - clue->value;
}

#endif
