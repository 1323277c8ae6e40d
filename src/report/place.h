/* How a report for the terminal names its puzzle. The place opens the first line and the label
 * ends it, so that scripts always find the verdict after "file:3: ". */
#ifndef REPORT_PLACE_H
#define REPORT_PLACE_H

#include "base/text.h"
#include "puzzle/puzzle.h"

/* Adds "file:3: ", if the puzzle came from an input. */
void place_begin(Text *text, const Puzzle *puzzle);

/* As text_finish(), after putting the puzzle's title and sheet at the end of the first line. */
char *place_finish(Text *text, const Puzzle *puzzle, cluecore_error **error);

#endif
