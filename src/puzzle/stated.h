/* From what options or directives say of a geometry to a puzzle that has it. */
#ifndef PUZZLE_STATED_H
#define PUZZLE_STATED_H

#include "base/settings.h"
#include "puzzle/geometry.h"

/* The number of values, or 0 if they are not stated. */
static inline int stated_value_count(const StatedGeometry *stated) {
    return stated->highest ? stated->highest - stated->lowest + 1 : 0;
}

/* Whether it says more than the side of one square grid. */
static inline bool stated_is_special(const StatedGeometry *stated) {
    return stated->rows != stated->columns || stated->highest || stated->grid_count ||
           stated->is_raw;
}

/* The side of a square grid, as stated or as the symbols or the boxes imply it. Otherwise 0. */
int settings_side(const Settings *settings);

/* An empty puzzle. Grids of no stated size have `side`; or for 0, a cell for each value; or 9. */
Puzzle *stated_puzzle(const StatedGeometry *stated, int side, cluecore_error **error);

/* Whether the puzzle has all that is stated. */
bool stated_matches(const StatedGeometry *stated, const Puzzle *puzzle);

#endif
