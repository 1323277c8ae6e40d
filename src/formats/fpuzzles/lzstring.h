/* The base64 form of lz-string, Pieroxy's variant of LZW, in which f-puzzles links are written. */
#ifndef FORMATS_FPUZZLES_LZSTRING_H
#define FORMATS_FPUZZLES_LZSTRING_H

#include "base/text.h"

/* Adds the compressed form of a UTF-8 string. */
void lzstring_compress(const char *string, Text *packed);

/* Adds the text as UTF-8. Whatever follows the end mark is ignored. Data that is damaged, or that
 * expands to more than `limit` characters, is an error. */
bool lzstring_expand(const char *packed, size_t limit, Text *text, cluecore_error **error);

#endif
