/* Pencil marks that are already cut into Input.cells. */
#ifndef FORMATS_GRIDS_MARKS_H
#define FORMATS_GRIDS_MARKS_H

#include "formats/common/input.h"

/* Whether the cells are runs of candidates, and not values. */
bool marks_are_cut(const Input *input, int size);

Puzzle *marks_to_puzzle(const Input *input, int size, cluecore_error **error);

#endif
