/* A user's text, made safe to show. */
#ifndef BASE_PRINTABLE_H
#define BASE_PRINTABLE_H

#include "base/text.h"

/* Reads the UTF-8 character that starts a string. Returns its length, or 0 if it is broken. */
int utf8_decode(const char *string, uint32_t *code);

/* Whether a terminal would obey the character: C0, DEL, C1, or one that reorders the line. */
bool is_control_character(uint32_t code);

/* Adds any bytes, with a control character as \u009b, which JSON reads too, and a byte that is not
 * UTF-8 as \x9b. With `keep_layout`, tabs and line ends stay as they are. */
void text_add_printable(Text *text, const char *string, bool keep_layout);

#endif
