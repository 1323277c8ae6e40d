/* Marks on a cell that is beyond each edge neighbour without a mark of the same kind. */
#ifndef CLUES_COMMON_EXTREME_H
#define CLUES_COMMON_EXTREME_H

#include "network/lower.h"

typedef enum { EXTREME_BELOW = -1, EXTREME_ABOVE = 1 } Extreme;

bool extreme_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid, Extreme extreme);
void extreme_lower(Network *network, const Clue *clue, Extreme extreme);

#endif
