/* Sets of cells that have one sum, which is not given. */
#ifndef CLUES_COMMON_EQUAL_SUMS_H
#define CLUES_COMMON_EQUAL_SUMS_H

#include "network/lower.h"

void equal_sums_lower(Network *network, const Span *parts, int count);

#endif
