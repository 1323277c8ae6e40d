#include "comparison/formula.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>

void formula_free(Formula *formula) {
    free(formula->clauses.literals);
    free(formula->names);
}

Literal formula_literal(const Formula *formula, Literal literal) {
    if (!formula->names)
        return literal;
    return literal < 0 ? -formula->names[-literal] : formula->names[literal];
}

static void renumber(Formula *formula, Random *random) {
    const int placements = formula->placement_count;
    for (int variable = 1; variable <= formula->variable_count; variable++)
        formula->names[variable] = variable;
    random_shuffle(random, formula->names + 1, placements);
    random_shuffle(random, formula->names + 1 + placements, formula->variable_count - placements);
    for (size_t i = 0; i < formula->clauses.length; i++)
        formula->clauses.literals[i] = formula_literal(formula, formula->clauses.literals[i]);
}

/* `starts` has room for each clause. */
static Clauses reorder(Clauses *clauses, int *starts, Random *random) {
    const int count = (int)clauses->count;
    for (int i = 1; i < count; i++)
        starts[i] = starts[i - 1] + clause_length(&clauses->literals[starts[i - 1]]) + 1;
    random_shuffle(random, starts, count);
    Clauses reordered = {0};
    for (int i = 0; i < count; i++) {
        Literal *clause = &clauses->literals[starts[i]];
        const int length = clause_length(clause);
        random_shuffle(random, clause, length);
        clauses_add(&reordered, clause, length);
    }
    return reordered;
}

bool formula_shuffle(Formula *formula, Random *random, cluecore_error **error) {
    if (formula->clauses.length > INT_MAX)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE, "the formula is too large to shuffle");
    formula->names = memory_new((size_t)formula->variable_count + 1, sizeof *formula->names);
    int *starts =
        formula->names ? memory_new((size_t)formula->clauses.count, sizeof *starts) : NULL;
    if (!starts)
        return error_no_memory(error);
    renumber(formula, random);
    const Clauses reordered = reorder(&formula->clauses, starts, random);
    free(starts);
    free(formula->clauses.literals);
    formula->clauses = reordered;
    return !reordered.failed || error_no_memory(error);
}
