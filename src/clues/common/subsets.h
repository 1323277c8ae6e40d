/* Cells that all differ, where only the set of their values matters. */
#ifndef CLUES_COMMON_SUBSETS_H
#define CLUES_COMMON_SUBSETS_H

#include "network/lower.h"

/* With more values than this, a kind that can be stated otherwise should be. It shapes the formulas
 * of version 2 certificates, so it is not in tuning.h. */
enum { MOST_VALUES_FOR_SUBSETS = 12 };

/* Whether the cells may hold these values, and maybe others. It fails for every superset of a set
 * that it fails for. */
typedef bool SubsetTest(const Puzzle *puzzle, const Clue *clue, Candidates values);

void subsets_lower(Network *network, const Clue *clue, Span span, SubsetTest *test);

#endif
