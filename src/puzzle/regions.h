/* Boxes and jigsaw regions. They are set through the public API. */
#ifndef PUZZLE_REGIONS_H
#define PUZZLE_REGIONS_H

#include "puzzle/box.h"
#include "puzzle/puzzle.h"

/* A jigsaw with no more cells than this in the wrong region is read, so as to be diagnosed. */
enum { MAX_MISPLACED_CELLS = 2 };

bool regions_are_default(const Puzzle *puzzle);

/* Whether every cell of the canvas is in a box or region. */
bool regions_cover(const Puzzle *puzzle);

/* Whether some cell is in two different boxes, as where grids overlap by part of a box. */
bool regions_overlap(const Puzzle *puzzle);

/* The box, from 0 within its grid, that holds a row and column of that grid. */
static inline int regions_box_at(const Puzzle *puzzle, int row, int column) {
    return row / puzzle->box_height * (puzzle->canvas.grid_columns / puzzle->box_width) +
           column / puzzle->box_width;
}

/* Whether these would be taken as regions, with some cells in the wrong one. */
bool regions_are_uneven(const Puzzle *puzzle, const int *regions);

/* Every region's number is below this. */
int regions_limit(const Puzzle *puzzle);

/* Writes the number of cells in each region up to that limit. */
void regions_measure(const Puzzle *puzzle, int *sizes);

#endif
