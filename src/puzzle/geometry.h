/* A puzzle's cells and values: how they are stated, and what can be asked of them. */
#ifndef PUZZLE_GEOMETRY_H
#define PUZZLE_GEOMETRY_H

#include "puzzle/puzzle.h"

/* A plain grid has MIN_VALUES or more. One whose values are stated may have fewer. */
enum { MAX_NUMBER = 99, MIN_STATED_VALUES = 2 };

typedef struct {
    int rows; /* of each grid */
    int columns;
    const Position *corners; /* borrowed; with none, there is one grid */
    int grid_count;
    int lowest; /* the numbers that the cells hold */
    int highest;
    bool has_usual_values; /* they were not stated, but follow from the sides */
    bool is_raw; /* its rows and columns are no units, and it has no boxes unless they are set */
    const VariableGroup *groups; /* borrowed */
    int group_count;
} Geometry;

/* One grid whose numbers run from 1 to its longer side. */
Geometry geometry_of_grid(int rows, int columns);
Geometry geometry_of(const Puzzle *puzzle);

/* An empty puzzle with the default boxes, or with none if none fit. */
Puzzle *puzzle_new(Geometry geometry, cluecore_error **error);

/* Whether it is one grid of N by N cells and N values, and nothing else. Every unit then holds
 * every value. */
static inline bool geometry_is_square(const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    const int side = puzzle->value_count;
    return canvas->grid_rows == side && canvas->grid_columns == side && canvas->rows == side &&
           canvas->columns == side && puzzle->cell_count == canvas->cell_count &&
           side >= MIN_VALUES && !puzzle->is_raw;
}

/* Whether, besides, its numbers run from 1. */
static inline bool geometry_is_plain(const Puzzle *puzzle) {
    return geometry_is_square(puzzle) && puzzle->lowest == 1;
}

/* Whether the numbers run from 1 to the longer side of a grid. */
bool geometry_has_usual_values(const Puzzle *puzzle);

/* Fails, naming `needy`, unless each grid has as many rows as columns. */
bool geometry_has_square_grids(const Puzzle *puzzle, const char *needy, cluecore_error **error);

/* Whether they have the same cells and numbers; and the same lines and variables too. */
bool geometry_has_same_cells(const Puzzle *a, const Puzzle *b);
bool geometry_equal(const Puzzle *a, const Puzzle *b);

#endif
