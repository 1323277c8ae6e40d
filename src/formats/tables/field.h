/* Finding the field of a line that holds a whole grid. */
#ifndef FORMATS_TABLES_FIELD_H
#define FORMATS_TABLES_FIELD_H

#include "formats/common/input.h"

/* The field that holds the puzzle, rather than an id or the solution. Length 0 if none. */
Token field_find(const Input *input, const Line *line);

bool field_is_full(const Input *input, Token field);

/* Adds the value of a CSV field as it was written. */
void field_copy(const Input *input, Token field, Text *text);

#define ROUNDED_ADVICE "a spreadsheet has rounded it to a number, so format that column as text"

/* Notes that the key was stored as a number. Returns false only when memory runs out. */
bool field_reject_rounded_key(const Input *input, Token number, Puzzle *puzzle,
                              cluecore_error **error);

/* Notes a name before the puzzle as its title and another field of cells as its key, and warns of
 * any that look like a second puzzle or a rule. */
bool field_take_others(Input *input, const Line *line, Token field, Puzzle *puzzle,
                       cluecore_error **error);

#endif
