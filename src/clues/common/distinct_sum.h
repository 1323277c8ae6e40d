/* Clues on cells that all differ, and that add up to the clue's number if it has one. */
#ifndef CLUES_COMMON_DISTINCT_SUM_H
#define CLUES_COMMON_DISTINCT_SUM_H

#include "network/lower.h"

const char *distinct_sum_complete(const Puzzle *puzzle, Clue *clue);
Range distinct_sum_range(const Puzzle *puzzle, const Clue *clue);
bool distinct_sum_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid);
void distinct_sum_lower(Network *network, const Clue *clue);

#endif
