/* How Sudoku Maker numbers the edges and corners of one grid, and the places around it. */
#ifndef FORMATS_SUDOKUMAKER_PLACES_H
#define FORMATS_SUDOKUMAKER_PLACES_H

#include "formats/common/clue_builder.h"

enum { NO_PLACE = -1, MAX_EDGES = 2 * MAX_CELLS };

/* Puts a few cells in the order of the grid. */
void cells_sort(Cell *cells, int count);

/* Each row has a number for the left edge of each cell, and then one for each lower edge. */

/* The two cells, rising. Returns false unless the edge lies between two. */
bool edge_cells(const Canvas *canvas, int edge, Cell *cells);
int edge_between(const Canvas *canvas, int cell, int other); /* or NO_PLACE */

/* Writes the cells that touch a corner, rising, and returns how many: 0 if there is no such. */
int corner_cells(const Canvas *canvas, int corner, Cell *cells);
int corner_among(const Canvas *canvas, Span rising); /* or NO_PLACE */

/* Places are numbered row by row, over the grid with a margin of one. */
Place outer_place(const Canvas *canvas, int number);
int outer_number(const Canvas *canvas, const Clue *ray);

#endif
