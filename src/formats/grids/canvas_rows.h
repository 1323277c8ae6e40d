/* The rows of a canvas whose shape is known, and whose holes may be blanks or spaces. */
#ifndef FORMATS_GRIDS_CANVAS_ROWS_H
#define FORMATS_GRIDS_CANVAS_ROWS_H

#include "formats/common/alphabet.h"
#include "formats/grids/row.h"

typedef enum {
    CANVAS_GIVENS,  /* the puzzle's own grid */
    CANVAS_GUESSED, /* the same, where the shape is only being tried */
    CANVAS_KEY,     /* below a directive, where any text is a row */
    CANVAS_LABELS,  /* the same, for regions */
} CanvasUse;

/* All rows are written alike, so that one which has lost cells cannot pass for another style. */
typedef struct {
    Cut cut;
    bool numbered;      /* each row starts with its number, and the columns may have theirs */
    bool leading_holes; /* the holes before a row's first cell are written */
    bool inner_holes;   /* and those between its cells */
    int pitch;          /* if not 0, each place is so wide, and any hole may be written or not */
} RowStyle;

/* One reading of the coming lines, which are counted from the front of the window. */
typedef struct {
    const Puzzle *puzzle;
    CanvasUse use;
    RowStyle style;
    int start;
    int lines[MAX_SIDE]; /* of each row, or -1 for one that is all holes and not written */
    int row_count;
    int misfits; /* the rows that are missing or damaged */
    int surplus; /* rows that follow directly and are too few to be another canvas */
    int end;     /* the first line that is not part of it */
} CanvasRows;

enum { MAX_GUESSED_MISFITS = 2 };

/* Whether the puzzle's own grid could start at the first line. */
bool canvas_rows_start(Input *input, const Puzzle *puzzle);

/* The best reading of the lines from `start` on. */
CanvasRows canvas_rows_find(Input *input, const Puzzle *puzzle, CanvasUse use, int start);

/* Cuts the rows into Input.cells, a token for each place, or says why they are no canvas. */
bool canvas_rows_cut(Input *input, const CanvasRows *rows, cluecore_error **error);

/* The same for a text that has all the rows. Returns how many tokens it has. */
int canvas_line_cut(Input *input, const Puzzle *puzzle, CanvasUse use, Token text);

#endif
