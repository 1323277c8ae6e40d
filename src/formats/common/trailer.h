/* The lines below a grid that still belong to it. */
#ifndef FORMATS_COMMON_TRAILER_H
#define FORMATS_COMMON_TRAILER_H

#include "formats/readers.h"

/* Applies and drops them. With NULL, for a grid that failed, and after an error, it only drops
 * them. Returns whether `puzzle` is still sound. */
bool trailer_read(Input *input, Puzzle *puzzle, RecordLayout layout, cluecore_error **error);

/* States the values of a line among the directives from `index` on, so that the grid above them
 * can be read with those. Any error is left for trailer_read(). */
void trailer_peek_values(Input *input, int index);

#endif
