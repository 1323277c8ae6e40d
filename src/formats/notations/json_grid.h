/* A grid in another program's JSON: a string, rows or a flat list, whose cells are numbers,
 * strings, null, or objects with "val" or "value". */
#ifndef FORMATS_NOTATIONS_JSON_GRID_H
#define FORMATS_NOTATIONS_JSON_GRID_H

#include "formats/common/input.h"
#include "formats/fpuzzles/fpuzzles.h"

/* Whether a value is one grid, sound or damaged. Unless `expected`, it must look the part. */
bool json_is_grid(const json_t *value, bool expected);

bool json_is_fpuzzles(const json_t *value);

/* Cuts a grid into `cells`, which has room for MAX_CELLS and then points into the value. Returns
 * how many there are, or -1 with an error if its rows are uneven. */
int json_cut_grid(const Input *input, const json_t *grid, Token *cells, cluecore_error **error);

/* A cell of a flat list or of rows of `size` cells. NULL within a string. */
const json_t *json_cell_at(const json_t *grid, int size, int cell);

/* Whether a grid has a value in each cell. */
bool json_grid_is_full(Input *input, const json_t *grid);

/* Whether two grids have the same cells, however they are written. */
bool json_grids_agree(Input *input, const json_t *one, const json_t *other);

#endif
