/* The sheets of a workbook as lines with tabs between the cells, which is what the readers of text
 * take. The parsers of both formats build them cell by cell. */
#ifndef FORMATS_TABLES_WORKSHEET_H
#define FORMATS_TABLES_WORKSHEET_H

#include "base/text.h"
#include "formats/common/token.h"
#include "formats/tables/column_set.h"

enum {
    MAX_WORKBOOK_TEXT_MIB = 128,
    MAX_WORKSHEETS = 10000,
    MAX_WORKSHEET_ROWS = 1 << 24,
    MAX_WORKSHEET_COLUMNS = 1 << 14,
    LONGEST_VALUE = 2 /* a cell with more characters is a word */
};

/* A formula that has no result must pass for neither a blank nor a comment. */
#define CELL_UNCALCULATED "uncalculated"
#define CELL_FAILED "formula-error"

/* A row that is not empty. */
typedef struct {
    uint32_t number; /* from 1 */
    uint32_t end;    /* of its text */
    uint32_t width;  /* in cells, up to the last that is not empty */
} WorksheetRow;

/* Rows with cells that are formatted but empty. */
typedef struct {
    uint32_t first; /* from 1 */
    uint32_t last;
    ColumnSet columns;
} FormattedRows;

typedef struct {
    Text name;
    Text text;
    WorksheetRow *rows;
    size_t row_count;
    size_t row_capacity;
    FormattedRows *formatted; /* rising */
    size_t formatted_count;
    size_t formatted_capacity;
    uint32_t width;
    size_t next_row;      /* the reading has come so far */
    uint64_t last_number; /* of the line that was read last */
} Worksheet;

/* After a failure, which sets `*error`, the functions below do nothing. */
typedef struct {
    Worksheet *sheets;
    size_t count;
    size_t capacity;
    uint64_t bytes; /* counted against the limit */
    Text cell;      /* the one being read */
    Text row;       /* the same */
    uint32_t row_width;
    ColumnSet row_formatted;
    cluecore_error **error;
} Worksheets;

/* Counts memory against the limit. */
bool worksheets_charge(Worksheets *book, uint64_t bytes);

void worksheets_add_sheet(Worksheets *book, const char *name);

/* Adds to the cell's text, where a tab or line end becomes a space. */
void worksheets_add_text(Worksheets *book, const char *text, size_t length);

/* Rewrites the cell, which holds a number as XML has it, as a spreadsheet shows it. Needs the
 * numbers of the C locale. */
void worksheets_show_number(Worksheets *book);

/* These put the cell in `repeats` columns from `column` on, and the row in as many rows. Both count
 * from 1, and must rise. */
void worksheets_end_cell(Worksheets *book, uint64_t column, uint64_t repeats, bool formatted);
void worksheets_end_row(Worksheets *book, uint64_t number, uint64_t repeats);

void worksheets_free(Worksheets *book);

Token worksheet_row(const Worksheet *sheet, size_t index);

/* Takes the first cell off what is left of a row. */
Token worksheet_next_cell(Token *row);

/* Whether a cell is formatted but empty. Here and below, rows count from 1 and columns from 0. */
bool worksheet_is_formatted(const Worksheet *sheet, uint64_t number, int column);

/* Whether a row holds nothing but words, the first of them no further right than `column`. */
bool worksheet_has_title(const Worksheet *sheet, uint64_t number, int column);

/* Adds a Worksheet's next line and returns its row's number, or 0 at the end. */
uint64_t worksheet_read_line(void *worksheet, Text *line);

#endif
