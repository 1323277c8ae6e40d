#include "network/lower.h"

#include "base/memory.h"

static void append(Network *network, Constraint constraint) {
    Constraint *constraints =
        memory_reserve(network->constraints, &network->constraint_capacity,
                       (size_t)network->constraint_count + 1, sizeof *constraints);
    if (!constraints) {
        network->arena.failed = true;
        return;
    }
    constraint.guards = network->guards;
    constraint.guard_count = network->guard_count;
    constraint.implied = network->implied;
    constraints[network->constraint_count++] = constraint;
    network->constraints = constraints;
}

void lower_add(Network *network, Constraint constraint, Span span) {
    constraint.cells = arena_copy(&network->arena, span.cells, (size_t)span.count, sizeof(Cell));
    constraint.cell_count = span.count;
    if (!network->arena.failed)
        append(network, constraint);
}

void lower_domain(Network *network, const Cell *cell, Candidates allowed) {
    append(network, (Constraint){.kind = CONSTRAINT_DOMAIN,
                                 .cells = cell,
                                 .cell_count = 1,
                                 .allowed = allowed & candidates_up_to(network->puzzle->size)});
}

void lower_contradiction(Network *network, Cell cell) {
    lower_add(network, (Constraint){.kind = CONSTRAINT_DOMAIN}, (Span){&cell, 1});
}

void lower_distinct(Network *network, Span span) {
    /* Left to a solver, more cells than values would be a pigeonhole formula. */
    if (span.count > network->puzzle->size)
        lower_contradiction(network, span.cells[0]);
    else if (span.count > 1)
        lower_add(network, (Constraint){.kind = CONSTRAINT_DISTINCT}, span);
}

Relation lower_relation(Network *network, PairTest *test, int parameter) {
    const int size = network->puzzle->size;
    Candidates *supports = arena_new(&network->arena, 2 * (size_t)size, sizeof *supports);
    if (!supports)
        return (Relation){{NULL, NULL}};
    for (int a = 1; a <= size; a++) {
        for (int b = 1; b <= size; b++) {
            if (test(a, b, parameter)) {
                supports[a - 1] |= candidates_of(b);
                supports[size + b - 1] |= candidates_of(a);
            }
        }
    }
    return (Relation){{supports, supports + size}};
}

void lower_pair(Network *network, Relation relation, Cell a, Cell b) {
    if (!relation.supports[0])
        return;
    const Cell cells[] = {a, b};
    if (a != b) {
        lower_add(network, (Constraint){.kind = CONSTRAINT_RELATION, .relation = relation},
                  (Span){cells, 2});
        return;
    }
    Candidates allowed = 0;
    for (int value = 1; value <= network->puzzle->size; value++)
        allowed |= relation.supports[0][value - 1] & candidates_of(value);
    lower_add(network, (Constraint){.kind = CONSTRAINT_DOMAIN, .allowed = allowed},
              (Span){cells, 1});
}

void lower_sets(Network *network, Span span, const Candidates *sets, int count) {
    if (count == 0) {
        lower_contradiction(network, span.cells[0]);
        return;
    }
    const ValueSets copy = {arena_copy(&network->arena, sets, (size_t)count, sizeof *sets), count};
    lower_add(network, (Constraint){.kind = CONSTRAINT_SETS, .sets = copy}, span);
}
