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
    bool has_root; /* false if deduction alone finds the puzzle impossible */
    int root;      /* the length of the trail there */

    /* The last walk. */
    Cell *chosen; /* `depth` cells, in order */
    int depth;
    Value *grid;         /* has the values of those; after a hit, all values */
    double log10_weight; /* of the product of the numbers of candidates that were chosen from */
} RandomWalk;

/* For the task's puzzle. Close the walk in any case. */
bool random_walk_open(RandomWalk *walk, Task *task);
void random_walk_close(RandomWalk *walk);

/* Returns whether it hit a solution, which has then passed the validator. */
bool random_walk_take(RandomWalk *walk, Random *random);

#endif
