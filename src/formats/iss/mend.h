/* Mending an ISS string or link. */
#ifndef FORMATS_ISS_MEND_H
#define FORMATS_ISS_MEND_H

#include "puzzle/puzzle.h"

bool iss_is_document(const Puzzle *puzzle);

/* The puzzle's document, in which just those items are written anew that do not give its present
 * clues, rules and regions. The caller should read it back, since items may bear on each other. */
char *iss_mend(const Puzzle *puzzle, cluecore_error **error);

#endif
