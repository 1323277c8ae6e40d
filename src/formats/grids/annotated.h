/* Rows that hold more than one grid's cells, as people post them: labels, notes at their ends,
 * and further grids beside the first. */
#ifndef FORMATS_GRIDS_ANNOTATED_H
#define FORMATS_GRIDS_ANNOTATED_H

#include "formats/grids/block.h"

enum { MAX_ABREAST = 8 };

/* Lines are counted from the front of the window. */
typedef struct {
    int size; /* 0 if the coming lines are no such rows */
    Cut cut;
    bool labelled;        /* each row starts with its number or letter */
    int abreast;          /* the grids side by side */
    int rows[MAX_VALUES]; /* the line of each row */
    int end;              /* the first line that is not part of them */
} Annotated;

/* The rows that start at the first line. A plain grid is never among them. `plain` is the block
 * there if the caller has found it already, and otherwise NULL. */
Annotated annotated_find(Input *input, const Block *plain);

/* Cuts one of the grids into Input.cells. */
void annotated_cut(Input *input, const Annotated *rows, int grid);

/* The note at the end of a line, of length 0 if it has none. */
Token annotated_note(Input *input, const Annotated *rows, int index);

/* Reads and drops the rows. Any further puzzles beside the first are left pending. */
Puzzle *annotated_read(Input *input, const Annotated *rows, cluecore_error **error);

#endif
