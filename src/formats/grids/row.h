/* One line seen as a row of a grid, a border or prose. */
#ifndef FORMATS_GRIDS_ROW_H
#define FORMATS_GRIDS_ROW_H

#include "formats/common/input.h"

typedef enum {
    ROW_EMPTY,
    ROW_BORDER,
    ROW_FILLER, /* one of - _ * over and over: a border or a row of blanks */
    ROW_CELLS,
    ROW_PROSE,
} RowKind;

/* The ways to cut a row into cells. */
typedef enum {
    CUT_WORDS,      /* at gaps */
    CUT_CHARACTERS, /* each character is a cell */
    CUT_STARRED,    /* the same, where * is a border */
    CUT_COUNT
} Cut;

typedef struct {
    RowKind kind;
    int widths[CUT_COUNT];
    unsigned fillers; /* a bit for each of - _ * that occurs where no dot does */
} Row;

/* NULL, the end of the input, counts as prose. */
Row row_scan(const Input *input, const Line *line);

/* Stores at most `room` cells, and returns how many the line has. */
int row_cut(const Input *input, Token text, Cut cut, Token *cells, int room);

/* The same by words if there are `wanted` of them, and otherwise by characters. */
int row_cut_to_fit(const Input *input, Token text, int wanted, Token *cells, int room);

/* Whether a line is a player's move in an .ss file: "I", or "E" for a candidate that was removed,
 * then two digits for the cell and then the value. */
bool row_is_move(const Line *line);

/* The line without a comment at its end, and without a forum's tags around it. */
Token row_content(const Line *line);

/* Whether that leaves nothing. */
bool row_is_empty(const Line *line);

#endif
