/* Finding the field of a line that holds a whole grid. */
#ifndef FORMATS_TABLES_FIELD_H
#define FORMATS_TABLES_FIELD_H

#include "formats/common/input.h"

/* The field that holds the puzzle, rather than an id or the solution. Length 0 if none. */
Token field_find(const Input *input, const Line *line);

/* Notes another field of as many cells as the intended solution, and warns of any that look like
 * a second puzzle or a rule. */
bool field_take_others(Input *input, const Line *line, Token field, Puzzle *puzzle,
                       cluecore_error **error);

#endif
