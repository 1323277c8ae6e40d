/* Conditions that a person takes in together. */
#ifndef TECHNIQUES_JOINTS_H
#define TECHNIQUES_JOINTS_H

#include "techniques/trail.h"

/* Joins each clue to the units that hold two of its cells, and to the clues that it meets. Without
 * this there are no such steps. Check the arena for failure. */
void joints_add(Trail *trail, Arena *arena);

#endif
