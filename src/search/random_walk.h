/* One random walk down the backtracking tree: deduce, give the cell with the fewest candidates one
 * of them at random, and repeat until the grid is full or stuck. */
#ifndef SEARCH_RANDOM_WALK_H
#define SEARCH_RANDOM_WALK_H

#include "base/random.h"
#include "propagate/board.h"
#include "search/task.h"

typedef struct {
    Task *task;
    Network network;
    Board board;
    Candidates *root; /* NULL if deduction alone finds the puzzle impossible */

    /* The last walk. */
    Cell *chosen; /* `depth` cells, in order */
    int depth;
    Value *grid;         /* has the values of those; after a hit, all values */
    double log10_weight; /* of the product of the numbers of candidates that were chosen from */
} Probe;

/* For the task's puzzle. Close the probe in any case. */
bool probe_open(Probe *probe, Task *task);
void probe_close(Probe *probe);

/* Returns whether it hit a solution, which has then passed the validator. */
bool probe_walk(Probe *probe, Random *random);

#endif
