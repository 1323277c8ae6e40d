/* Finding the lines that make up one grid of rows. */
#ifndef FORMATS_GRIDS_BLOCK_H
#define FORMATS_GRIDS_BLOCK_H

#include "formats/grids/row.h"

/* One reading of the coming lines. Lines are counted from the front of the window. */
typedef struct {
    Cut cut;
    int size;
    int rows[MAX_VALUES]; /* the line of each row */
    int row_count;
    int sound_rows;  /* those that have `size` cells */
    unsigned blanks; /* the fillers that stand among its other cells */
    int surplus;     /* rows that follow directly and are too few to be another grid */
    int end;         /* the first line that is not part of the grid */
} Block;

/* The best reading of the lines from `start` on, which has size 0 if there is none. */
Block block_find(Input *input, int start);

bool block_is_grid(const Block *block);

/* Cuts a block into Input.cells, or says why it is no grid. */
bool block_cut(Input *input, const Block *block, cluecore_error **error);

#endif
