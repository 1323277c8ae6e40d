/* The fields of another program's JSON that bear on the verdict. Each is honoured or refused. */
#ifndef FORMATS_NOTATIONS_JSON_RULES_H
#define FORMATS_NOTATIONS_JSON_RULES_H

#include "formats/notations/json_items.h"

/* Applies the field at index `first` and those that follow from it. */
bool json_apply_fields(Input *input, const JsonField *fields, int first, Puzzle *puzzle,
                       cluecore_error **error);

/* An error, or under the option `ignore_unknown` a warning. A false or empty value passes. */
bool json_refuse_field(const Input *input, const char *name, const json_t *value, Puzzle *puzzle,
                       cluecore_error **error);

#endif
