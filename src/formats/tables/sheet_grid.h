/* From a place in a sheet to a puzzle. */
#ifndef FORMATS_TABLES_SHEET_GRID_H
#define FORMATS_TABLES_SHEET_GRID_H

#include "formats/tables/placement.h"

/* Fails unless the first `rows` rows are equally long. */
bool sheet_check_widths(Input *input, const Sheet *sheet, int rows, cluecore_error **error);

/* The puzzle and any key beside it, or the reason why the place is in doubt. */
Puzzle *sheet_read_grid(Input *input, const Sheet *sheet, const GridPlace *place,
                        cluecore_error **error);

/* Adds a warning, such as that the grid was taken to "start at A1". Passes NULL on. */
Puzzle *puzzle_warn_of_place(Puzzle *puzzle, const char *assumption, cluecore_error **error);

#endif
