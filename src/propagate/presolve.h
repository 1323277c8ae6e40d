/* The presolver: deductions that shrink a puzzle before it is encoded.
 *
 * The basic level is singles, box-line steps and what each clue rules out by itself. The full one
 * adds probing of the cells that have two values: one whose placement leads, by those, to a
 * contradiction is removed. It never nests a trial within a trial; what needs that is left to the
 * SAT solver. */
#ifndef PROPAGATE_PRESOLVE_H
#define PROPAGATE_PRESOLVE_H

#include "network/network.h"

typedef enum {
    PRESOLVED_OPEN,      /* the candidates are written, and every solution lies within them */
    PRESOLVED_EXHAUSTED, /* there is no solution but those that were shown */
    PRESOLVED_STOPPED,   /* by a callback */
    PRESOLVED_FAILED,
} Presolved;

typedef struct {
    bool probe;
    /* Is shown each solution that turns up, perhaps more than once. Returns false to stop. */
    bool (*found)(void *context, const Value *grid);
    bool (*interrupted)(void *context);
    void *context;
    uint64_t work; /* grows by about one for each nanosecond's worth */
    /* After probing an open puzzle, a good placement to halve it by. Otherwise it has no value. */
    Placement split;
} Presolver;

/* Both start from the clues and from `within`, which may be NULL, and write to `candidates`.
 * Whatever the outcome, this one writes none that leave out a solution. */
Presolved presolve_network(Presolver *presolver, const Network *network, const Candidates *within,
                           Candidates *candidates, cluecore_error **error);
/* This one is for a puzzle that nine_applies() to. */
Presolved presolve_nine(Presolver *presolver, const Puzzle *puzzle, const Candidates *within,
                        Candidates *candidates);

/* The lowest value of the first open cell that has the fewest: a split for want of a better. */
Placement narrowest_placement(const Candidates *cells, int cell_count);

#endif
