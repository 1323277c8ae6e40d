/* Cells that hold each listed value as often as it is listed, or more often. */
#ifndef CLUES_COMMON_LISTED_H
#define CLUES_COMMON_LISTED_H

#include "network/lower.h"

const char *listed_complete(const Puzzle *puzzle, Clue *clue);
bool listed_hold(const Clue *clue, const Value *grid, bool exactly);
void listed_lower(Network *network, const Clue *clue, bool exactly);

#endif
