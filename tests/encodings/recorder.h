/* A sink that keeps a formula, to ask a solver or unit propagation about it. */
#ifndef ENCODINGS_RECORDER_H
#define ENCODINGS_RECORDER_H

#include "backends/clauses.h"
#include "backends/solver.h"
#include "encodings/encode.h"
#include "support/support.h"

typedef struct {
    Sink sink;
    Clauses clauses;
    Variables variables;
    size_t backend; /* its row in the table */
    Solver solver;  /* opened when first asked */
} Recorder;

Recorder recorder_new(void);
void recorder_free(Recorder *recorder);

bool recorder_satisfiable(Recorder *recorder, const Literal *assumptions, int count);

/* Each variable's value, as 1, -1 or 0, after propagating from the assumptions; the caller frees
 * them. NULL after a conflict. */
int8_t *recorder_propagate(Recorder *recorder, const Literal *assumptions, int count);

#endif
