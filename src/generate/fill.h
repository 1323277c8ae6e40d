/* A random solution. Any may come up, though not all equally often. */
#ifndef GENERATE_FILL_H
#define GENERATE_FILL_H

#include "search/random_walk.h"

/* For the probe's puzzle. Returns false if there is none, which fails the task, or on a limit. */
bool fill_grid(Probe *probe, Random *random, Value *grid);

/* For a puzzle of any size that has no clues, no further rules, and boxes or no regions. */
void stir_grid(const Puzzle *puzzle, Random *random, Value *grid);

#endif
