/* How a Database holds its clauses, their watches and the literals that are true. */
#ifndef CERTIFICATES_CLAUSE_STORE_H
#define CERTIFICATES_CLAUSE_STORE_H

#include "base/sink.h"

#include <stddef.h>
#include <stdint.h>

/* Where a clause starts in the store; 0 is none. */
typedef uint32_t Place;

typedef struct {
    Place clause;
    Literal blocker; /* another of its literals: while that is true, the clause needs no look */
} Watch;

typedef struct {
    Watch *watches;
    size_t watch_count;
    size_t watch_capacity;
} Watches;

/* A zeroed one is empty. When memory runs out it sets `failed`, and its answers mean nothing. */
typedef struct {
    int *store; /* for each clause, a header and then its literals */
    size_t store_length;
    size_t store_capacity;
    int *buckets; /* finds a clause by its literals */
    size_t bucket_count;
    size_t clause_count;

    int variable_count;
    Watches *watching; /* these three are indexed by literal_index() */
    bool *is_true;
    bool *is_marked;
    Literal *trail;
    int trail_length;
    int propagated;

    bool refuted; /* unit propagation alone reaches a conflict */
    bool failed;
} Database;

/* The header of a stored clause. */
enum { CLAUSE_LENGTH, CLAUSE_NEXT_IN_BUCKET, CLAUSE_IS_DELETED, CLAUSE_LITERALS };

static inline size_t literal_index(Literal literal) {
    return literal < 0 ? 2 * (size_t)-literal + 1 : 2 * (size_t)literal;
}

static inline bool literal_is_true(const Database *database, Literal literal) {
    return database->is_true[literal_index(literal)];
}

#endif
