/* What the other formats need of ISS strings and links. */
#ifndef FORMATS_ISS_ISS_H
#define FORMATS_ISS_ISS_H

#include "puzzle/names.h"

/* Adds a line, or returns what ISS cannot hold. Otherwise the result is "". */
Name iss_write(Text *text, const Puzzle *puzzle, bool as_link);

/* Whether one of the clues has a name that ISS has no place for. */
bool iss_drops_names(const Clue *clues, int count);

bool iss_is_document(const Puzzle *puzzle);

/* The puzzle's document, in which just those items are written anew that do not give its present
 * clues, rules and regions. The caller should read it back, since items may bear on each other. */
char *iss_mend(const Puzzle *puzzle, cluecore_error **error);

/* Whether a clue may depend on how the regions to be found are numbered, which differs in ISS. */
bool iss_renumbers(const Puzzle *puzzle, const Clue *clues, int count);

#endif
