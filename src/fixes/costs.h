/* A fix is likely when the slip that it undoes is, and when the puzzle that it gives looks like a
 * setter's work. A cost is about minus the logarithm of those odds; docs/fixes.md states them. */
#ifndef FIXES_COSTS_H
#define FIXES_COSTS_H

#include "fixes/fixer.h"

enum { LOWEST_COST = -1000, HIGHEST_COST = 1000 };

double slip_cost(Slip slip);

/* Of a fix whose `symmetric` is set. `has_spare_givens` says that some could go from it. */
double fix_cost(const Fixer *fixer, const Found *found, bool has_spare_givens);

/* The same by the simpler table that orders the repairs. */
double repair_cost(const Fix *fix, bool has_spare_givens);

#endif
