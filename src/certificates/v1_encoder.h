/* What the plain formula is built with. A failure is kept in the task. */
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
} Plain;

static inline Literal plain_placement(const Plain *plain, int cell, int value) {
    return cell * plain->size + value;
}

/* Returns the first of `count` new variables. */
Literal plain_new_variables(Plain *plain, int count);

void plain_push(Plain *plain, Literal literal);
void plain_end(Plain *plain);
void plain_implies(Plain *plain, Literal premise, Literal conclusion);

/* No two of the cells have the same value. */
void plain_distinct(Plain *plain, Span span);

/* Two cells meet a clue of this kind and value on just those two; unless `wanted`, they break it.
 */
void plain_pair(Plain *plain, const ClueKind *kind, int value, Cell a, Cell b, bool wanted);

/* The cells' values are accepted by an automaton that starts in state 0. A step gives the next
 * state or PLAIN_REJECT, and the last must make the final test. */
#define PLAIN_REJECT INT64_MIN
typedef int64_t PlainStep(const void *context, int position, int64_t state, int value);
void plain_automaton(Plain *plain, Span span, PlainStep *step, const void *context);

void plain_rules(Plain *plain);
void plain_clue(Plain *plain, const Clue *clue);

/* The clues that plain_clue() hands on. */
void plain_cage(Plain *plain, const Clue *clue);
void plain_renban(Plain *plain, const Clue *clue);
void plain_little_killer(Plain *plain, const Clue *clue);
void plain_arrow(Plain *plain, const Clue *clue);
void plain_region_sum(Plain *plain, const Clue *clue);

#endif
