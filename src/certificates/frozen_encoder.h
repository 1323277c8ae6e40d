/* What the formulas of certificates are built with. A failure is kept in the task.
 *
 * A stored proof speaks of these very clauses and variables, so THEY MUST NEVER CHANGE: a better
 * encoding needs a new version beside the others. That is why none uses encodings/, which is tuned
 * for speed. docs/certificates.md describes them, and the stored certificates in tests/ pin them.
 */
#ifndef CERTIFICATES_FROZEN_ENCODER_H
#define CERTIFICATES_FROZEN_ENCODER_H

#include "backends/clauses.h"
#include "search/task.h"

typedef struct {
    Task *task;
    const Puzzle *puzzle;
    int value_count;
    int variable_count;
    Clauses *clauses;
    Literal *clause; /* the one being built */
    size_t capacity;
    int length;
    int guard_count; /* the first literals of `clause`, which stay for the clauses that follow */
    Literal *equalities; /* for each two cells: the variable that says that they are equal, or 0 */
    bool stopped;
} FrozenEncoder;

static inline Literal frozen_placement(const FrozenEncoder *encoder, int cell, int value) {
    return cell * encoder->value_count + value;
}

/* Returns the first of `count` new variables. */
Literal frozen_new_variables(FrozenEncoder *encoder, int count);

void frozen_push(FrozenEncoder *encoder, Literal literal);
void frozen_end(FrozenEncoder *encoder);
void frozen_implies(FrozenEncoder *encoder, Literal premise, Literal conclusion);

/* No two of the cells have the same value. */
void frozen_distinct(FrozenEncoder *encoder, Span span);

/* Each cell has one value, and each unit has none twice. */
void frozen_grid(FrozenEncoder *encoder, const Layout *layout);

#endif
