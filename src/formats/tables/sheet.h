/* The coming lines as rows of a spreadsheet, in which an empty field is a blank cell. */
#ifndef FORMATS_TABLES_SHEET_H
#define FORMATS_TABLES_SHEET_H

#include "formats/common/input.h"
#include "formats/tables/column_set.h"

enum { MAX_SHEET_ROWS = MAX_SHEET_COLUMNS + 8 };

typedef struct {
    int line;          /* counted from the front of the window */
    int width;         /* in fields */
    int first;         /* the first field that is not empty, or `width` */
    int last;          /* the one after the last such field, or 0 */
    int filled;        /* how many are not empty */
    int highest;       /* the largest number in it, where a letter counts as MAX_VALUES */
    int note;          /* the first of some words to the right of its values, or 0 */
    bool after_gap;    /* a blank line comes before it */
    ColumnSet columns; /* of the fields that are not empty */
} SheetRow;

typedef struct {
    char delimiter;
    int width; /* that of most rows */
    int row_count;
    bool goes_on; /* there may be more rows than were looked at */
    SheetRow rows[MAX_SHEET_ROWS];
} Sheet;

/* The empty rows or columns on either side of those that hold something. */
typedef struct {
    int total;
    int before;
    int after;
} Margins;

/* Has no rows if the first line is not one of a spreadsheet. */
void sheet_scan(Input *input, Sheet *sheet);

/* Both look at the first `rows` rows. */
Margins sheet_row_margins(const Sheet *sheet, int rows);
Margins sheet_column_margins(const Sheet *sheet, int rows);

/* Drops the coming rows that have values. */
void sheet_skip_values(Input *input, char delimiter);

/* Stores at most MAX_SHEET_COLUMNS fields of a line, and returns how many it has. */
int sheet_fields(const Line *line, char delimiter, Token *fields);

#endif
