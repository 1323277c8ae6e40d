/* Rules by which every square of four cells holds a value of each of three classes. */
#ifndef RULES_SQUARES_H
#define RULES_SQUARES_H

#include "network/lower.h"

enum { CLASSES = 3 };

/* The top left cell of a square that lacks a class, or NO_CELL. */
int squares_broken_at(const Puzzle *puzzle, const Value *grid,
                      int (*class_of)(const Puzzle *puzzle, int value));

void squares_lower(Network *network, const Candidates classes[CLASSES]);

#endif
