#include "encodings/variables.h"

#include <assert.h>
#include <stdlib.h>

void variables_free(Variables *variables) {
    free(variables->first);
    variables->first = NULL;
}

void variables_decode(const Variables *variables, const bool *model, Value *grid) {
    for (int cell = 0; cell < variables->cell_count; cell++) {
        const Candidates open = variables_candidates(variables, cell);
        Candidates chosen = open;
        if (!candidates_single(open)) {
            const bool *is_true = &model[variables->first[cell]];
            FOR_EACH_VALUE (value, open)
                if (!*is_true++)
                    chosen = candidates_remove(chosen, value);
        }
        grid[cell] = candidates_single(chosen) ? (Value)candidates_lowest(chosen) : 0;
    }
}

int variables_blocking_clause(const Variables *variables, const Value *grid, Literal *clause) {
    int length = 0;
    for (int cell = 0; cell < variables->cell_count; cell++) {
        const Literal placement = variables_placement(variables, cell, grid[cell]);
        assert(placement != LITERAL_FALSE);
        if (placement != LITERAL_TRUE)
            clause[length++] = -placement;
    }
    return length;
}
