/* Raw DEFLATE in the URL-safe base64, in which Sudoku Maker's newer links are written. */
#ifndef FORMATS_SUDOKUMAKER_DEFLATE_H
#define FORMATS_SUDOKUMAKER_DEFLATE_H

#include "base/text.h"

void deflate_compress(const char *string, Text *packed);

/* Data that is damaged, or that expands to more than `limit` bytes, is an error. */
bool deflate_expand(const char *packed, size_t limit, Text *text, cluecore_error **error);

#endif
