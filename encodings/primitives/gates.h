/* Literals that stand for functions of others. Constants are folded away. */
#ifndef ENCODINGS_PRIMITIVES_GATES_H
#define ENCODINGS_PRIMITIVES_GATES_H

#include "encodings/encoder.h"

/* Numbers the pairs of different indices. Those below n come to less than n * n / 2. */
static inline int pair_index(int a, int b) {
    return a > b ? a * (a - 1) / 2 + b : b * (b - 1) / 2 + a;
}

/* `otherwise`, or both `a` and `b`. */
Literal gate_or_both(Encoder *encoder, Literal otherwise, Literal a, Literal b);

static inline Literal gate_both(Encoder *encoder, Literal a, Literal b) {
    return gate_or_both(encoder, LITERAL_FALSE, a, b);
}

static inline Literal gate_either(Encoder *encoder, Literal a, Literal b) {
    return -gate_both(encoder, -a, -b);
}

/* The cell has one of the values. */
Literal gate_holds_any(Encoder *encoder, int cell, Candidates values);

/* A number in unary: `literals[i]` says that it is more than i. */
typedef struct {
    Literal *literals;
    int length;
} Unary;

static inline Literal unary_at_least(Unary number, int least) {
    return least <= 0              ? LITERAL_TRUE
           : least > number.length ? LITERAL_FALSE
                                   : number.literals[least - 1];
}

/* Their sum, which may not exceed `most`. It overwrites them: `b` lies after `a` in one array. */
Unary unary_add(Encoder *encoder, Unary a, Unary b, int most);

/* How many are true, likewise: the totalizer of Bailleux and Boufkhad. */
Unary unary_count(Encoder *encoder, Literal *literals, int count, int most);

/* The literal that stands for two cells being equal, the same for all who ask. It is the caller's
 * to state what that follows from, unless `is_defined`: then it is tied to the cells' values, by
 * clauses that no switch guards. */
Literal gate_equal(Encoder *encoder, int a, int b, bool is_defined);

#endif
