/* Whether a text looks like a whole grid, before any size or symbols are known. This tells a row of
 * a list from a comment or a header, and a sheet of puzzles from one of notes. */
#ifndef FORMATS_COMMON_GRID_TEXT_H
#define FORMATS_COMMON_GRID_TEXT_H

#include "formats/common/token.h"

/* Whether it has a grid in it, sound or damaged, or a link that holds one. */
bool text_holds_grid(Token text);

/* A field such as 3.05E+80, which is what a spreadsheet makes of a grid's digits. Or length 0. */
Token text_find_rounded(Token text);

/* Whether the # at `sign` is part of a row's name, as in "#2,PUZZLE", and starts no comment. */
bool sign_is_label(const char *line, const char *sign);

#endif
