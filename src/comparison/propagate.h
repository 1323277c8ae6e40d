/* Unit propagation and nothing else, to measure an encoding apart from any solver. */
#ifndef COMPARISON_PROPAGATE_H
#define COMPARISON_PROPAGATE_H

#include "backends/clauses.h"
#include "base/arena.h"

#include <stdlib.h>

typedef struct {
    const Literal *literals;
    int open; /* those that have not been counted as false */
} CountedClause;

/* The literals that one implies, by binary clauses that were learned. */
typedef struct {
    Literal *items;
    size_t count;
    size_t capacity;
} Implications;

typedef struct {
    int variable_count;
    int8_t *values; /* 1, -1 or 0 for each variable */
    Literal *trail; /* the true literals, in order */
    int trail_length;
    int counted; /* so many of those have reached their clauses */
    CountedClause *clauses;
    size_t *starts; /* each literal's range of `occurrences` */
    CountedClause **occurrences;
    Implications *learned; /* for each literal */
    Arena arena;           /* shows any lack of memory */
} UnitPropagator;

/* Takes the clauses, which it borrows, and propagates their units. Returns false after a conflict,
 * and if memory runs out. Free it in any case. */
bool units_init(UnitPropagator *units, const Clauses *clauses, int variable_count);
void units_free(UnitPropagator *units);

/* Makes a literal true, with all that follows. Returns false after a conflict. */
bool units_assume(UnitPropagator *units, Literal literal);

/* Goes back to an earlier length of the trail. */
void units_undo(UnitPropagator *units, int trail_length);

/* Adds a clause, which acts when either literal next becomes false. */
void units_learn(UnitPropagator *units, Literal a, Literal b);

static inline int units_value(const UnitPropagator *units, Literal literal) {
    return literal > 0 ? units->values[literal] : -units->values[-literal];
}

/* Literals as indices: from 2, each beside its negation. */
static inline size_t literal_slot(Literal literal) {
    return 2 * (size_t)abs(literal) + (literal < 0);
}

#endif
