/* What a choice among sets of values rules out. */
#ifndef PROPAGATE_REVISE_SETS_H
#define PROPAGATE_REVISE_SETS_H

#include "network/network.h"

enum { MAX_VALUES_TO_FIT = 16 };

/* Takes each decided value from the other cells. Returns the decided values. */
Candidates exclude_decided(Candidates *kept, int count);

/* Keeps the values of the sets that meet every cell. A contradiction leaves some cell empty. */
void revise_sets(ValueSets sets, Candidates *kept, int count);

/* Fits each set to the cells with a round of naked and hidden singles, which halves a search. It
 * writes the open values that every such set has, and returns false if there is no such set. */
bool fit_sets(ValueSets sets, Candidates *kept, int count, Candidates *required);

#endif
