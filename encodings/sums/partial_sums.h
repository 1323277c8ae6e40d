/* Terms that must add up to a target, by a balanced tree of additions. Each term and each partial
 * sum is in the order encoding: a variable for each amount that it can take, true if it is at least
 * that. Amounts from which the target cannot be reached get none. */
#ifndef ENCODINGS_SUMS_PARTIAL_SUMS_H
#define ENCODINGS_SUMS_PARTIAL_SUMS_H

#include "encodings/encoder.h"

typedef struct {
    int64_t amount;
    Literal literal;
} Choice;

/* One of its choices is true, and gives its amount. */
typedef struct {
    Choice *choices;
    int count;
} Term;

typedef struct {
    Encoder *encoder;
    int64_t target;
    Term *terms;
    int count;
    Arena arena;
} Terms;

/* Makes room for a term for each cell. After a failure the encoder is stopped, and the calls below
 * may still be made. */
Terms terms_begin(Encoder *encoder, const Constraint *constraint);

/* Copies the choices, which may be in any order. */
void terms_add(Terms *terms, const Choice *choices, int count);
void terms_add_cell(Terms *terms, int cell, int weight);

/* Writes the clauses, and frees the terms. */
void terms_end(Terms *terms);

#endif
