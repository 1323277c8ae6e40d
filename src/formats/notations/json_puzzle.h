/* From one item of another program's JSON to a puzzle. */
#ifndef FORMATS_NOTATIONS_JSON_PUZZLE_H
#define FORMATS_NOTATIONS_JSON_PUZZLE_H

#include "formats/notations/json_items.h"

/* Also states the record's title, author, rules and key. */
Puzzle *json_read_item(Input *input, const JsonItems *found, const JsonItem *item,
                       cluecore_error **error);

#endif
