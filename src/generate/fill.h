/* A random solution. Any may come up, though not all equally often. */
#ifndef GENERATE_FILL_H
#define GENERATE_FILL_H

#include "search/random_walk.h"

/* For the walk's puzzle. Returns false if there is none, which fails the task, or on a limit. */
bool fill_grid(RandomWalk *walk, Random *random, Value *grid);

/* For a square grid of any size that has no clues, no further rules, and boxes or no regions. */
void shuffle_grid(const Puzzle *puzzle, Random *random, Value *grid);

#endif
