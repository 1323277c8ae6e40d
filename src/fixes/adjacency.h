/* Which cells lie next to which. A variable off the grid lies next to none. */
#ifndef FIXES_ADJACENCY_H
#define FIXES_ADJACENCY_H

#include "puzzle/puzzle.h"

/* The first four steps cross an edge, and the others a corner. */
enum { EDGE_STEPS = 4, KING_STEPS = 8 };
extern const Position cell_steps[KING_STEPS];

/* The cell a step away, or NO_CELL. */
int cell_step(const Puzzle *puzzle, int cell, Position step);

/* Whether one of the first so many steps leads from one cell to the other. */
bool cells_touch(const Puzzle *puzzle, int a, int b, int step_count);

/* The first place of a cell, or -1. */
int span_find(Span span, int cell);

/* Whether steps across edges join them all. `regions` need not be the puzzle's own. */
bool cells_are_connected(const Puzzle *puzzle, Span span);
bool region_is_connected(const Puzzle *puzzle, const Region *regions, int region);

#endif
