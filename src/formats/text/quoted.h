/* A user's text within a directive, where \\ is a backslash, \" a quote, and \xNN an ASCII or
 * control character. */
#ifndef FORMATS_TEXT_QUOTED_H
#define FORMATS_TEXT_QUOTED_H

#include "formats/common/input.h"

/* Adds the text that `written` stands for. Only one that was in quotes has any escaped. */
void text_add_unescaped(Text *text, Token written, bool was_quoted);
void text_add_escaped(Text *text, Token prose, bool is_quoted);

/* Reads the text in quotes at `*cursor`, in the first line, into the arena. Returns NULL after
 * setting the error. */
const char *quoted_read(const Input *input, const char **cursor, Arena *arena,
                        cluecore_error **error);

/* Adds a space and the string in quotes. */
void quoted_write(Text *text, const char *string);

#endif
