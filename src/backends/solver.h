/* One solver instance, made safe. The real ones abort if a model or a failed assumption is read
 * at the wrong moment, so this copies both as soon as they exist. */
#ifndef BACKENDS_SOLVER_H
#define BACKENDS_SOLVER_H

#include "backends/backend.h"

typedef struct {
    Sink sink; /* takes the clauses */
    const Backend *backend;
    void *state;
    int max_variable;
    uint64_t clause_count;

    /* After SAT, the values of the variables up to `model_size`, indexed by variable. */
    bool *model;
    int model_size;
    /* After UNSAT, whether each assumption, in the order given, was needed. */
    bool *failed;
    size_t model_capacity;
    size_t failed_capacity;
} Solver;

/* Close the solver whether or not this succeeds. A zeroed one may be closed too. */
bool solver_open(Solver *solver, const Backend *backend, const SolverSetup *setup,
                 cluecore_error **error);
void solver_close(Solver *solver);

void solver_add(Solver *solver, const Literal *literals, int count);

/* Returns false on a failure. A limit is none: it gives ANSWER_UNKNOWN, and the solver can go on.
 */
bool solver_solve(Solver *solver, const Literal *assumptions, int count, const Limits *limits,
                  Answer *answer, cluecore_error **error);

Counters solver_counters(const Solver *solver);

#endif
