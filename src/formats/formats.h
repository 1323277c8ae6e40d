/* What the rest of the library needs to know about the formats. */
#ifndef FORMATS_FORMATS_H
#define FORMATS_FORMATS_H

#include "puzzle/puzzle.h"

/* A value for Settings.from, or NULL past the last. The string is static. */
const char *format_reader_name(size_t index);

/* Reads the puzzle that an export or a certificate holds. Earlier versions wrote no `values` line,
 * so without one the symbols count by their order, as they did then. */
Puzzle *format_parse_embedded(const char *text, cluecore_error **error);

#endif
