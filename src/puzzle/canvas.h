/* Where the cells are: one grid, or several of one size that may overlap and leave holes. */
#ifndef PUZZLE_CANVAS_H
#define PUZZLE_CANVAS_H

#include "base/arena.h"
#include "puzzle/candidates.h"

enum { MAX_GRIDS = 64, NO_CELL = -1 };

/* From 0, at the top left. */
typedef struct {
    int row;
    int column;
} Position;

/* Cells are numbered row by row, and a hole has no number. */
typedef struct {
    int rows;
    int columns;
    int cell_count;
    int grid_rows;
    int grid_columns;
    int grid_count;
    const Position *corners; /* the top left of each grid */

    /* Both are NULL if there is no hole. A place is row * columns + column. */
    const int16_t *cell_of_place; /* or NO_CELL */
    const uint16_t *place_of_cell;
} Canvas;

/* The grids must lie within MAX_SIDE rows and columns. Check the arena for failure. */
Canvas canvas_new(int grid_rows, int grid_columns, const Position *corners, int grid_count,
                  Arena *arena);

/* One grid, which needs no memory. */
Canvas canvas_of_grid(int rows, int columns);

/* Whether they have the same grids, in any order. */
bool canvas_equal(const Canvas *a, const Canvas *b);

bool canvas_grid_has(const Canvas *canvas, int grid, Position position);

/* The cell there, or NO_CELL for a hole or a place off the canvas. */
static inline int canvas_cell(const Canvas *canvas, int row, int column) {
    if (row < 0 || row >= canvas->rows || column < 0 || column >= canvas->columns)
        return NO_CELL;
    const int place = row * canvas->columns + column;
    return canvas->cell_of_place ? canvas->cell_of_place[place] : place;
}

/* For a row and column within one grid. The cells of such a row have consecutive numbers. */
static inline Cell canvas_grid_cell(const Canvas *canvas, int grid, int row, int column) {
    const Position corner = canvas->corners[grid];
    const int place = (corner.row + row) * canvas->columns + corner.column + column;
    return (Cell)(canvas->cell_of_place ? canvas->cell_of_place[place] : place);
}

/* For a cell that is on the canvas. */
static inline Position canvas_position(const Canvas *canvas, int cell) {
    const int place = canvas->place_of_cell ? canvas->place_of_cell[cell] : cell;
    return (Position){place / canvas->columns, place % canvas->columns};
}

/* The cell that lies `rows` down and `columns` right of `cell`, or NO_CELL. */
int cell_offset(const Canvas *canvas, int cell, int rows, int columns);

#endif
