/* What at-most-one encodings, grid models and primitives are written with. */
#ifndef ENCODINGS_ENCODER_H
#define ENCODINGS_ENCODER_H

#include "encodings/recipe.h"
#include "encodings/variables.h"
#include "network/network.h"

typedef struct {
    const Network *network;
    const Recipe *recipe;
    Variables *variables;
    Sink *sink;
    bool stopped; /* the sink wants no more, or memory ran out */
    bool no_memory;
    bool misused;        /* by an at-most-one of the caller's own */
    size_t transitions;  /* the steps of the sums' diagrams and additions */
    Literal *equalities; /* for each two cells, by gate_equal(): negated until it is defined */

    /* The clause being built. Its first `guard_count` literals are negated selectors. */
    Literal *clause;
    size_t capacity;
    int length;
    int guard_count;
    bool satisfied;
} Encoder;

struct AtMostOne {
    const char *name;
    /* Gets two literals or more, and at most MAX_VALUES unless it is used bare. None is constant.
     */
    void (*encode)(Encoder *encoder, const Literal *literals, int count);
};

struct GridModel {
    const char *name;
    void (*encode)(Encoder *encoder);
};

struct SumEncoding {
    const char *name;
    void (*encode)(Encoder *encoder, const Constraint *constraint);
};

/* Returns the first of `count` new variables. */
Literal encoder_new_variables(Encoder *encoder, int count);

/* Makes the clauses that follow bind only while these switches are on. */
void encoder_guard(Encoder *encoder, const int *switches, int count);

/* Builds a clause a literal at a time. Constants are folded away. */
void encoder_push(Encoder *encoder, Literal literal);
void encoder_push_values(Encoder *encoder, int cell, Candidates values);
void encoder_end(Encoder *encoder);

void encoder_unit(Encoder *encoder, Literal a);
void encoder_binary(Encoder *encoder, Literal a, Literal b);
void encoder_ternary(Encoder *encoder, Literal a, Literal b, Literal c);
void encoder_at_least_one(Encoder *encoder, const Literal *literals, int count);

/* Takes at most MAX_VALUES literals, constants allowed, and uses the recipe's encoding. */
void encoder_at_most_one(Encoder *encoder, const Literal *literals, int count);

/* A literal that is true exactly when one of at most MAX_VALUES `literals` is. */
Literal encoder_any(Encoder *encoder, const Literal *literals, int count);

/* Writes the literals that put `value` in each of the cells. */
void encoder_placements(const Encoder *encoder, Span span, int value, Literal *literals);

static inline Literal encoder_placement(const Encoder *encoder, int cell, int value) {
    return variables_placement(encoder->variables, cell, value);
}

static inline Candidates encoder_candidates(const Encoder *encoder, int cell) {
    return variables_candidates(encoder->variables, cell);
}

static inline bool encoder_units_can_be_off(const Encoder *encoder) {
    return encoder->recipe->selector_count > network_unit_switch(encoder->network, 0);
}

/* Zeroed scratch space for free(), or NULL after stopping the encoder. */
void *encoder_scratch(Encoder *encoder, size_t count, size_t size);

#endif
