/* What the items of a JSON list are to each other. */
#ifndef FORMATS_NOTATIONS_JSON_LIST_H
#define FORMATS_NOTATIONS_JSON_LIST_H

#include "formats/notations/json_grid.h"

/* Whether an item is a number or words that could name a puzzle, and no puzzle however damaged. */
bool json_is_label(const json_t *item);

/* A list like a row of a table: one puzzle, perhaps its key, and labels. These may be NULL. */
typedef struct {
    const json_t *puzzle;
    const json_t *key;
    const json_t *title;
} JsonRow;

/* Has no puzzle if the list is no such row. */
JsonRow json_list_as_row(Input *input, const json_t *list);

#endif
