/* Finishes a puzzle that is far from unique, with more of the clues that it has already. */
#ifndef FIXES_FINISHING_H
#define FIXES_FINISHING_H

#include "fixes/fixer.h"

/* Finds at most one fix, within the task's effort. It leads to `target` unless that is NULL. */
void finishing_try(Fixer *fixer, const Value *target);

#endif
