/* How much inference short of search a formula needs, as Lynce and Ouaknine asked. */
#ifndef COMPARISON_PROBING_H
#define COMPARISON_PROBING_H

#include "backends/clauses.h"
#include "base/error.h"
#include "base/settings.h"

typedef struct {
    const Clauses *clauses;
    int variable_count;
    int placement_count; /* a formula is decided once these have values, or at a conflict */
    Probing most;
    bool (*stopped)(void *context);
    void *context;
} Probe;

/* Writes the weakest level that decides the formula, where PROBING_NONE is unit propagation alone.
 * That is PROBING_COUNT if none up to `most` does before it is stopped. */
bool probe_formula(const Probe *probe, Probing *level, cluecore_error **error);

#endif
