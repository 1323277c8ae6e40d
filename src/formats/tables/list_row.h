/* One row of a list, whose quoted fields may run over several lines. */
#ifndef FORMATS_TABLES_LIST_ROW_H
#define FORMATS_TABLES_LIST_ROW_H

#include "formats/common/input.h"

typedef struct {
    int first_line; /* counted from the front of the window */
    int line_count;
    int count; /* of fields, some of which may not be stored */
    struct {
        int start; /* in the row's lines, joined by a character each */
        int length;
    } fields[MAX_LIST_COLUMNS];
} ListRow;

/* Whether a line that starts with # is a row, even if its puzzle is lost: it starts like "#2,", or
 * fills several cells of a workbook. */
bool list_row_has_sign(const Input *input, const Line *line, char delimiter);

/* Cuts the row that starts at a line of the window. */
void list_row_cut(Input *input, int index, char delimiter, ListRow *row);

/* The first line of a field, trimmed. It is empty for a column that the row lacks. */
Token list_row_field(Input *input, const ListRow *row, int column);

bool list_row_holds_grid(Input *input, const ListRow *row, int column);

/* Adds a field's value as it was written, with a space for each line end. */
void list_row_copy(Input *input, const ListRow *row, int column, Text *text);

/* Cuts a field into Input.cells, and returns how many it has. */
int list_row_cells(Input *input, const ListRow *row, int column, bool *packed);

#endif
