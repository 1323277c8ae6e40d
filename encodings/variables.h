/* Which variable of a formula stands for what. */
#ifndef ENCODINGS_VARIABLES_H
#define ENCODINGS_VARIABLES_H

#include "base/sink.h"
#include "puzzle/candidates.h"

#include <limits.h>

/* What the candidates have already decided has no variable. Negation swaps these two. */
enum { LITERAL_TRUE = INT_MAX, LITERAL_FALSE = -INT_MAX };

/* The numbering: placements cell by cell, then selectors, then auxiliary variables. */
typedef struct {
    int cell_count;
    int value_count;
    const Candidates *candidates; /* the recipe's, borrowed */
    int *first;                   /* each cell's first variable */
    int placement_count;
    int count;
} Variables;

void variables_free(Variables *variables);

static inline Candidates variables_candidates(const Variables *variables, int cell) {
    return variables->candidates ? variables->candidates[cell]
                                 : candidates_up_to(variables->value_count);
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

#endif
