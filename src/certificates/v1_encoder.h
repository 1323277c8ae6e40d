/* What the formula of version 1 is built with. A failure is kept in the task. */
#ifndef CERTIFICATES_V1_ENCODER_H
#define CERTIFICATES_V1_ENCODER_H

#include "certificates/v1_formula.h"

typedef struct {
    Task *task;
    const Puzzle *puzzle;
    int size;
    int variable_count;
    Clauses *clauses;
    Literal *clause; /* the one being built */
    size_t capacity;
    int length;
    bool stopped;
} V1Encoder;

static inline Literal v1_placement(const V1Encoder *encoder, int cell, int value) {
    return cell * encoder->size + value;
}

/* Returns the first of `count` new variables. */
Literal v1_new_variables(V1Encoder *encoder, int count);

void v1_push(V1Encoder *encoder, Literal literal);
void v1_end(V1Encoder *encoder);
void v1_implies(V1Encoder *encoder, Literal premise, Literal conclusion);

/* No two of the cells have the same value. */
void v1_distinct(V1Encoder *encoder, Span span);

/* Two cells meet a clue of this kind and value on just those two; unless `wanted`, they break it.
 */
void v1_pair(V1Encoder *encoder, const ClueKind *kind, int value, Cell a, Cell b, bool wanted);

/* The cells' values are accepted by an automaton that starts in state 0. A step gives the next
 * state or V1_REJECT, and the last must make the final test. */
#define V1_REJECT INT64_MIN
typedef int64_t V1Step(const void *context, int position, int64_t state, int value);
void v1_automaton(V1Encoder *encoder, Span span, V1Step *step, const void *context);

void v1_rules(V1Encoder *encoder);
void v1_clue(V1Encoder *encoder, const Clue *clue);

/* The clues that v1_clue() hands on. */
void v1_cage(V1Encoder *encoder, const Clue *clue);
void v1_renban(V1Encoder *encoder, const Clue *clue);
void v1_little_killer(V1Encoder *encoder, const Clue *clue);
void v1_arrow(V1Encoder *encoder, const Clue *clue);
void v1_region_sum(V1Encoder *encoder, const Clue *clue);

#endif
