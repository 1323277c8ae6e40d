/* A network, and what is left of its candidates, to clauses. */
#ifndef ENCODINGS_ENCODE_H
#define ENCODINGS_ENCODE_H

#include "encodings/recipe.h"
#include "encodings/variables.h"
#include "network/network.h"

typedef struct {
    int variables;
    uint64_t clauses;
    uint64_t literals;
} FormulaSize;

/* Sends the clauses to `sink`, until it wants no more. Free `variables` in any case. */
bool encode(const Network *network, const Recipe *recipe, Sink *sink, Variables *variables,
            cluecore_error **error);

/* The same for one constraint, over all placements. Its auxiliary variables follow
 * `*variable_count`, which rises. */
bool encode_alone(const Network *network, const Recipe *recipe, const Constraint *constraint,
                  Sink *sink, int *variable_count, cluecore_error **error);

/* The same for no network, but that at most one of the variables 1 to `count` is true. */
bool encode_at_most_one(const Recipe *recipe, int count, Sink *sink, int *variable_count,
                        cluecore_error **error);

/* Counts the clauses without storing them, and fails as soon as they exceed `max_clauses`. */
bool encode_measure(const Network *network, const Recipe *recipe, uint64_t max_clauses,
                    FormulaSize *size, cluecore_error **error);

#endif
