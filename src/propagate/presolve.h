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

/* Starts from the clues and from `within`, which may be NULL, and writes to `candidates`. Whatever
 * the outcome, it writes none that leave out a solution. */
Presolved presolve_network(Presolver *presolver, const Network *network, const Candidates *within,
                           Candidates *candidates, cluecore_error **error);

#endif
