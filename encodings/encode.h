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

/* Counts the clauses without storing them, and fails as soon as they exceed `max_clauses`. */
bool encode_measure(const Network *network, const Recipe *recipe, uint64_t max_clauses,
                    FormulaSize *size, cluecore_error **error);

#endif
