/* The search that needs no solver: the path for a classic 9x9 where it applies, else the tree. */
#ifndef SEARCH_DESCENT_H
#define SEARCH_DESCENT_H

#include "propagate/nine/search.h"
#include "propagate/tree.h"
#include "search/task.h"

typedef struct {
    Task *task;
    const Puzzle *puzzle;
    bool is_nine;
    bool has_tree; /* it and its network are made when first needed */
    Network network;
    Tree tree;
    NineSearch nine;
} Descent;

/* For the task's puzzle, or an edit of it. This allocates nothing yet. */
void descent_init(Descent *descent, Task *task, const Puzzle *puzzle);
void descent_free(Descent *descent);

/* Takes a network over, for the tree to search in place of the puzzle's own. */
void descent_adopt(Descent *descent, Network network);

/* Forgets any earlier search. `within` may be NULL. Returns false after failing the task. */
bool descent_start(Descent *descent, const Candidates *within);

/* Goes on to the next solution, which the caller must validate. It pauses when the task's effort
 * reaches `until`, or the task has stopped. */
SearchEvent descent_next(Descent *descent, uint64_t until, Value *grid);

/* The disjoint parts that are still unsearched, in order. Returns false past the last. */
bool descent_remainder(const Descent *descent, int index, Candidates *cells);

#endif
