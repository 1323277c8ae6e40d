/* What the clues and rules that count values are stated with. */
#ifndef NETWORK_LOWER_COUNTS_H
#define NETWORK_LOWER_COUNTS_H

#include "network/lower.h"

/* So many cells hold one of these values, or more if it is not exact. */
typedef struct {
    Candidates values;
    int count;
    bool is_exact;
} Quota;

/* No two of the quotas may share a value. */
void lower_quotas(Network *network, Span span, const Quota *quotas, int quota_count);

/* One diagram for them all, whose width is the product of their counts. */
Diagram lower_unroll_quotas(Network *network, int length, const Quota *quotas, int quota_count);

/* Each run of `length` cells holds the same values, equally often. */
void lower_same_values(Network *network, Span span, int length);

/* Some cells, put in an order in which those of each run share a unit and so differ. */
typedef struct {
    Cell cells[MAX_CLUE_CELLS];
    bool starts_run[MAX_CLUE_CELLS];
    int run_count; /* no value can occur more often */
} DistinctRuns;

/* It goes by the units of one kind. A cell that is in none of them is a run by itself. */
void distinct_runs_find(const Layout *layout, Span span, UnitKind kind, DistinctRuns *runs);

#endif
