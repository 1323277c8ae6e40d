/* The puzzle under fewer rules, for the case that a rule or a region is the mistake. */
#ifndef DIAGNOSIS_OTHER_RULES_H
#define DIAGNOSIS_OTHER_RULES_H

#include "search/search.h"

/* A view of the puzzle without these rules. It borrows the puzzle and `regions`, which has room for
 * the grid, and is never freed. Rules that are made from the regions go with those. */
Puzzle view_without(const Puzzle *puzzle, Rules dropped, Region *regions);

/* Lists the rules without any one of which an impossible puzzle has a solution. */
void suspect_rules_find(Task *task, Result *result);

#endif
