/* A network, and what is left of its candidates, to clauses. */
#ifndef ENCODINGS_ENCODE_H
#define ENCODINGS_ENCODE_H

#include "base/sink.h"
#include "network/network.h"

#include <limits.h>

/* What the candidates have already decided has no variable. Negation swaps these two. */
enum { LITERAL_TRUE = INT_MAX, LITERAL_FALSE = -INT_MAX };

typedef struct AtMostOne AtMostOne;
typedef struct GridModel GridModel;

typedef struct {
    const AtMostOne *amo;
    const GridModel *model;
    bool dedupe;
    /* Only these placements get a variable. NULL gives one to each, in the standard numbering. */
    const Candidates *candidates;
    /* The network's first so many switches get a selector. The others are always on. */
    int selector_count;
} Recipe;

/* The numbering: placements cell by cell, then selectors, then auxiliary variables. */
typedef struct {
    int size;
    const Candidates *candidates; /* the recipe's, borrowed */
    int *first;                   /* each cell's first variable */
    int placement_count;
    int count;
} Variables;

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

void variables_free(Variables *variables);

static inline Candidates variables_candidates(const Variables *variables, int cell) {
    return variables->candidates ? variables->candidates[cell] : candidates_up_to(variables->size);
}

static inline Literal variables_placement(const Variables *variables, int cell, int value) {
    if (!variables->candidates)
        return variables->first[cell] + value - 1;
    const Candidates set = variables->candidates[cell];
    if (!candidates_has(set, value))
        return LITERAL_FALSE;
    if (candidates_single(set))
        return LITERAL_TRUE;
    return variables->first[cell] + candidates_count(set & candidates_up_to(value - 1));
}

static inline Literal variables_selector(const Variables *variables, int switch_index) {
    return variables->placement_count + 1 + switch_index;
}

/* Reads a grid from a model, which is indexed by variable. A cell that has no value, or several,
 * becomes blank, which the validator rejects. */
void variables_decode(const Variables *variables, const bool *model, Value *grid);

/* Writes the clause that only `grid` falsifies, and returns its length. It has placement
 * variables alone, since auxiliary ones can take several values in one solution. */
int variables_blocking_clause(const Variables *variables, const Value *grid, Literal *clause);

/* The tables. A name is NULL past the last row; NULL or an unknown name finds the default. */
const char *amo_name(size_t index);
const AtMostOne *amo_find(const char *name);
const char *model_name(size_t index);
const GridModel *model_find(const char *name);

#endif
