/* Depth-first search over the propagator, which can pause and go on. It branches where
 * contradictions have lately been found, after Boussemart, Hemery, Lecoutre and Sais. */
#ifndef PROPAGATE_TREE_H
#define PROPAGATE_TREE_H

#include "propagate/board.h"
#include "propagate/event.h"

/* A placement that is being tried. Its denial comes next. */
typedef struct {
    Placement placement;
    int trail_length; /* before it */
    double rest;      /* the share of the whole tree that its denial is taken to have */
} Branch;

typedef struct {
    Board board;
    Branch *branches;
    int depth;
    bool is_exhausted;
    bool is_consistent; /* so far as narrowing alone has shown */
    float *activity;    /* for each cell: its part in contradictions, of which later count more */
    float value_activity[MAX_VALUES];
    float bump;
    double share;    /* of the whole tree, that lies under the present node */
    double progress; /* the share that is done: a rough guess, from 0 to 1 */
} Tree;

/* Free the tree in any case. */
bool tree_init(Tree *tree, const Network *network, cluecore_error **error);
void tree_free(Tree *tree);

/* Forgets any earlier search. `within` has the candidates of each cell, or is NULL. */
void tree_start(Tree *tree, const Candidates *within, uint64_t *work);

/* Goes on to the next solution, which it writes; or pauses once `*work` has reached `work_limit`.
 * A unit of work is about a nanosecond's worth. */
SearchEvent tree_next(Tree *tree, uint64_t *work, uint64_t work_limit, Value *grid);

/* The disjoint parts that are still unsearched, in the order in which the search would take them.
 * Together they hold exactly the solutions not yet given. Returns false past the last. */
bool tree_remainder(const Tree *tree, int index, Candidates *cells);

#endif
