#include "network/sum_diagram.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    Cell cell;
    int64_t weight;
    int64_t lowest; /* the totals after this term from which the target can still be reached */
    int64_t highest;
} Term;

static State add_term(const void *context, int position, State total, int value) {
    const Term *term = (const Term *)context + position;
    total += term->weight * value;
    return total < term->lowest || total > term->highest ? REJECT : total;
}

static int by_cell(const void *left, const void *right) {
    return ((const Term *)left)->cell - ((const Term *)right)->cell;
}

Constraint sum_unrolled(const Constraint *constraint, int value_count, size_t *transitions,
                        Arena *arena) {
    Constraint unrolled = *constraint;
    if (constraint->kind != CONSTRAINT_SUM)
        return unrolled;
    Term *terms = memory_new((size_t)constraint->cell_count, sizeof *terms);
    Cell *cells = arena_new(arena, (size_t)constraint->cell_count, sizeof *cells);
    if (!terms || !cells) {
        arena->failed = true;
        free(terms);
        return unrolled;
    }
    int64_t lowest = constraint->sum.target;
    int64_t highest = lowest;
    for (int i = 0, group = 0; group < constraint->sum.group_count; group++)
        for (int left = constraint->sum.groups[group].count; left > 0; left--, i++)
            terms[i] = (Term){.cell = constraint->cells[i],
                              .weight = constraint->sum.groups[group].weight};
    qsort(terms, (size_t)constraint->cell_count, sizeof *terms, by_cell);
    for (int i = constraint->cell_count - 1; i >= 0; i--) {
        const int64_t weight = terms[i].weight;
        cells[i] = terms[i].cell;
        terms[i] = (Term){cells[i], weight, lowest, highest};
        lowest -= weight > 0 ? weight * value_count : weight;
        highest -= weight > 0 ? weight : weight * value_count;
    }
    const Automaton automaton = {add_term, terms, constraint->cell_count, value_count};
    const Diagram diagram = automaton_unroll(automaton, transitions, arena);
    free(terms);
    if (diagram.node_count) {
        unrolled.kind = CONSTRAINT_DIAGRAM;
        unrolled.cells = cells;
        unrolled.diagram = diagram;
    } else if (*transitions <= MAX_TRANSITIONS) {
        unrolled.kind = CONSTRAINT_DOMAIN;
        unrolled.cell_count = 1;
        unrolled.allowed = 0;
    }
    return unrolled;
}

static void unroll_all(Network *network, Constraint *constraints, int count);

static Alternatives choice_unrolled(Network *network, Alternatives choice) {
    Arena *arena = &network->arena;
    Alternative *copies = arena_copy(arena, choice.items, (size_t)choice.count, sizeof *copies);
    for (int i = 0; copies && i < choice.count; i++) {
        Constraint *inner =
            arena_copy(arena, copies[i].constraints, (size_t)copies[i].count, sizeof *inner);
        if (inner)
            unroll_all(network, inner, copies[i].count);
        copies[i].constraints = inner;
    }
    return (Alternatives){copies, choice.count};
}

static void unroll_all(Network *network, Constraint *constraints, int count) {
    for (int i = 0; i < count; i++)
        if (constraints[i].kind == CONSTRAINT_CHOICE)
            constraints[i].choice = choice_unrolled(network, constraints[i].choice);
        else
            constraints[i] = sum_unrolled(&constraints[i], network->layout->value_count,
                                          &network->transitions, &network->arena);
}

bool network_unroll_sums(Network *network, cluecore_error **error) {
    unroll_all(network, network->constraints, network->constraint_count);
    if (network->transitions > MAX_TRANSITIONS)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                         "the sums need more than %d steps of decision diagrams; try shorter lines "
                         "or smaller cages",
                         MAX_TRANSITIONS);
    return !network->arena.failed || error_no_memory(error);
}
