/* Puts the fixes in order, and the repairs among them in theirs. */
#ifndef DIAGNOSIS_RANK_H
#define DIAGNOSIS_RANK_H

#include "fixes/fixer.h"

/* Sorts the fixes from `first` on, and puts all in the result. Those before stay as they were
 * ranked, and none of them may be a repair. */
void fixes_rank(Fixer *fixer, int first);

#endif
