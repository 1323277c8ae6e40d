/* Results for a spreadsheet. A row has the record's place, title and verdict, then the command's
 * own columns, then a message. */
#ifndef CLI_CSV_ROWS_H
#define CLI_CSV_ROWS_H

#include "command.h"

extern const Flag csv_flags[];

/* `columns` names the command's own, with commas between them. */
void csv_print_header(FILE *out, const char *columns);

/* Begins a row. Each further field brings its own comma. */
void csv_begin_row(FILE *out, const cluecore_result *result);

/* A field that a spreadsheet will not take for a formula. NULL leaves it empty. */
void csv_add_text(FILE *out, const char *text);

/* A grid with a slash between its rows, which a spreadsheet will not round as a number. */
bool csv_add_grid(FILE *out, const cluecore_puzzle *puzzle, const uint8_t *grid,
                  cluecore_error **error);

/* Ends the row with the result's remark, or with "stopped early". */
bool csv_end_row(FILE *out, const cluecore_result *result, cluecore_error **error);

/* A whole row with the verdict "error". `puzzle` is NULL for a record that could not be read. */
void csv_print_failure(FILE *out, const char *columns, const cluecore_puzzle *puzzle,
                       const cluecore_error *error);

#endif
