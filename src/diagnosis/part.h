/* Some of a puzzle's clues, taken from its network with nothing lowered again. A clue that is left
 * out binds nothing and changes no other, as with a solver's selectors. */
#ifndef DIAGNOSIS_PART_H
#define DIAGNOSIS_PART_H

#include "base/set.h"
#include "search/descent.h"
#include "search/session.h"

/* Starts a new descent, whose puzzle has only those clues. If `ordered`, values that they do not
 * tell apart are put in order, which keeps a solution if there is one. Returns false after failing
 * the task. */
bool part_descend(Descent *descent, const Network *whole, Set clues, bool ordered);

/* Asks a solver of their own whether the clues can hold, within the task's effort. */
Answer part_solve(Task *task, const Network *whole, Set clues);

#endif
