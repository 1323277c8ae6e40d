/* Where values are in the text of JSON, sound or damaged. Jansson gives no places. */
#ifndef FORMATS_NOTATIONS_JSON_TEXT_H
#define FORMATS_NOTATIONS_JSON_TEXT_H

#include "formats/common/token.h"

/* The end of the value that starts at `text`. */
const char *json_skip_value(const char *text);

/* The next value or name in a list or an object. */
Token json_next_text(const char **cursor);

#endif
