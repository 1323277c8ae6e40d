/* Lines along which the values run through some classes, again and again in one order. */
#ifndef CLUES_COMMON_CYCLE_H
#define CLUES_COMMON_CYCLE_H

#include "network/lower.h"

/* Cells fewer than `period` apart are related by `differ`, and those that far apart by `agree`. */
void cycle_lower(Network *network, const Clue *clue, int period, Relation differ, Relation agree);

#endif
