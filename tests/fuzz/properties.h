/* What must hold for every input and every puzzle. Each check returns what is wrong, or NULL. */
#ifndef FUZZ_PROPERTIES_H
#define FUZZ_PROPERTIES_H

#include "puzzle/puzzle.h"

/* Writing in `format` either fails as a usage error or reads back as the same puzzle. `*held`
 * says which. */
const char *check_round_trip(const Puzzle *puzzle, const char *format, bool *held);

/* Reading as `from`, which may be NULL, ends. Each error is one line of UTF-8 that names its
 * source, and each puzzle survives every format that holds it. For xlsx and ods the bytes are also
 * read as the XML within a workbook. */
const char *check_input(const uint8_t *bytes, size_t length, const char *from);

#endif
