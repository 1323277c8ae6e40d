/* A formula in memory, so that writing it and solving it can be timed apart. */
#ifndef COMPARISON_FORMULA_H
#define COMPARISON_FORMULA_H

#include "backends/clauses.h"
#include "base/error.h"
#include "base/random.h"

typedef struct {
    Clauses clauses;
    int variable_count;
    int placement_count;
    int *names; /* once shuffled: each variable's new number */
} Formula;

/* A zeroed one may be freed too. */
void formula_free(Formula *formula);

/* Makes an equivalent formula, once: the clauses and their literals in a new order, the placement
 * variables renumbered among themselves, and the others likewise. Signs stay, since which way a
 * solver guesses first is part of what is compared. */
bool formula_shuffle(Formula *formula, Random *random, cluecore_error **error);

/* What a literal of the export is called in the formula. */
Literal formula_literal(const Formula *formula, Literal literal);

#endif
