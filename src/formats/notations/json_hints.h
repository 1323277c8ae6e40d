/* A JSON value that is the name of a variant, in a field whose own name says nothing of rules. */
#ifndef FORMATS_NOTATIONS_JSON_HINTS_H
#define FORMATS_NOTATIONS_JSON_HINTS_H

#include "formats/tables/rule_words.h"

#include <jansson.h>

/* Whether a value is such a name, or a list with one in it. */
bool json_is_hint(const json_t *value);

/* The variant that a string names and says no more than, or else a classic. */
Variant json_hinted_variant(const json_t *value);

/* Whether a string such as "Thermo Sudoku" names a variant whose notation we do not know. */
bool json_hint_is_foreign(const json_t *value);

#endif
