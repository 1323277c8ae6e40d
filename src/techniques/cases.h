/* Case analysis, for where the techniques stall.
 *
 * Each candidate is tried, and so is its absence, to see how much follows: the look-ahead of SAT
 * solvers such as Heule's march. A candidate that fails by itself goes first. Only if none does is
 * one assumed, and the analysis repeated within that assumption. */
#ifndef TECHNIQUES_CASES_H
#define TECHNIQUES_CASES_H

#include "techniques/chain.h"

enum { ANY_DEPTH = INT_MAX };

/* What came of taking one step and following its consequences. */
typedef struct {
    int size;    /* of the chain to a contradiction, or 0 for none */
    int removed; /* how many times a cell was narrowed */
} Hypothesis;

/* All of these but the last are for a trail that allows no step, and leave it as it was. */
Hypothesis cases_try(Chain *chain, const Step *step, Reach reach);

typedef struct {
    Cell cell;
    Value value;
    bool fails;
    int64_t promise;
} Case;

typedef struct {
    Case *items; /* for free() */
    int count;
} Cases;

/* The candidates of the empty cells, the most promising to refute first. `spared` is a grid whose
 * values are left out, or NULL. None are listed once the chain has stopped. */
Cases cases_list(Chain *chain, const Value *spared);

/* A proof that the value is wrong, no deeper than `depth`; or NULL. */
const Proof *cases_refute(Chain *chain, int cell, int value, int depth);

/* A proof that the trail has no solution, no deeper than `depth`; or NULL. */
const Proof *cases_prove(Chain *chain, Moment since, int depth);

#endif
