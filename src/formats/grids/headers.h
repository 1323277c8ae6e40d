/* The header lines of an .sdk file: #A for the author, #D for a description, and others. */
#ifndef FORMATS_GRIDS_HEADERS_H
#define FORMATS_GRIDS_HEADERS_H

#include "formats/common/input.h"

/* Adds a comment to `headers` if it is one of them, and notes any title or author in it. */
void headers_take(Input *input, const Line *line, Text *headers);

/* Whether a title or author fits on a header line. NULL does. */
bool headers_can_hold(const char *prose);

/* Adds a puzzle's headers, and a line for a title or author that they do not give. */
void headers_write(Text *text, const Puzzle *puzzle);

#endif
