/* Dropping the clues that a sound puzzle can do without. */
#ifndef MINIMIZE_REDUCTION_H
#define MINIMIZE_REDUCTION_H

#include "puzzle/symmetry.h"
#include "search/task.h"

typedef struct {
    const Puzzle *puzzle; /* it has the rules of the task's */
    const Value *solution;
    Symmetries symmetries; /* givens in one orbit go together */
    int fixed_count;       /* the first so many clues stay */
    int min_givens;
    uint64_t seed;
} Reduction;

/* Writes the clues that are left, in their order, to `kept`, and returns their number. They have
 * the one solution even if the task stops; `*minimal` says whether no more can go. */
int reduce_clues(Task *task, const Reduction *reduction, int *kept, bool *minimal);

#endif
