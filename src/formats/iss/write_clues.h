/* Clues as the items of an ISS string. */
#ifndef FORMATS_ISS_WRITE_CLUES_H
#define FORMATS_ISS_WRITE_CLUES_H

#include "formats/iss/output.h"

/* A given joins the item before it if that has givens too. */
void iss_write_clue(IssOutput *output, const Clue *clue);

/* Whether ISS has the clue as a dot, which exempts its cells from a strict rule. */
bool iss_has_dot(const Puzzle *puzzle, const Clue *clue);

#endif
