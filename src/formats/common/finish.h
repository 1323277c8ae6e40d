/* The start and end of every record, whatever its form. */
#ifndef FORMATS_COMMON_FINISH_H
#define FORMATS_COMMON_FINISH_H

#include "formats/common/input.h"

/* Forgets the last record, and starts from what the options state. */
void record_begin(Input *input);

/* Gives a puzzle the key in Input.solution, if there is one. */
bool record_take_key(Input *input, Puzzle *puzzle, cluecore_error **error);

/* Gives a puzzle what the options and the lines around its grid have stated. */
bool record_finish(Input *input, Puzzle *puzzle, cluecore_error **error);

#endif
