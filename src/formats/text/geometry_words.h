/* What follows `size`, `values` and `grids`, as directives and as options. */
#ifndef FORMATS_TEXT_GEOMETRY_WORDS_H
#define FORMATS_TEXT_GEOMETRY_WORDS_H

#include "base/settings.h"
#include "formats/common/token.h"

/* "2x3", or one number for both. What is no number gives -1. */
void read_sides(Token words, int *height, int *width);

/* Each sets its own part of `stated`, or returns what it expected. */
const char *read_size(Token words, StatedGeometry *stated);   /* "9", "6x9" */
const char *read_values(Token words, StatedGeometry *stated); /* "0-8" */
const char *read_grids(Token words, StatedGeometry *stated);  /* "r1c1 r4c4", "r1c1,r4c4" */

#endif
