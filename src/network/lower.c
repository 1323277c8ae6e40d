#include "network/lower.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

void lower_add(Network *network, Constraint constraint, Span span) {
    assert(span.count > 0);
    constraint.cells =
        span.count == 1 ? cell_alone(span.cells[0])
                        : arena_copy(&network->arena, span.cells, (size_t)span.count, sizeof(Cell));
    constraint.cell_count = span.count;
    constraint.guards = network->guards;
    constraint.guard_count = network->guard_count;
    constraint.implied = network->implied;
    if (network->arena.failed)
        return;
    Constraint *constraints =
        memory_reserve(network->constraints, &network->constraint_capacity,
                       (size_t)network->constraint_count + 1, sizeof *constraints);
    if (!constraints) {
        network->arena.failed = true;
        return;
    }
    constraints[network->constraint_count++] = constraint;
    network->constraints = constraints;
}

void lower_domain(Network *network, Cell cell, Candidates allowed) {
    allowed &= puzzle_all_values(network->puzzle);
    lower_add(network, (Constraint){.kind = CONSTRAINT_DOMAIN, .allowed = allowed},
              (Span){&cell, 1});
}

void lower_contradiction(Network *network, Cell cell) {
    lower_domain(network, cell, 0);
}

void lower_distinct(Network *network, Span span) {
    /* Left to a solver, more cells than values would be a pigeonhole formula. */
    if (span.count > network->puzzle->value_count)
        lower_contradiction(network, span.cells[0]);
    else if (span.count > 1)
        lower_add(network, (Constraint){.kind = CONSTRAINT_DISTINCT}, span);
}

Candidates lower_congruent(const Network *network, int remainder, int divisor) {
    Candidates values = 0;
    for (int number = remainder; number <= puzzle_highest(network->puzzle); number += divisor)
        if (number >= network->puzzle->lowest)
            values |= candidates_of(puzzle_value(network->puzzle, number));
    return values;
}

Candidates lower_third(const Network *network, int third) {
    const int count = network->puzzle->value_count;
    const int outer = (count + 1) / 3;
    const int ends[] = {0, outer, count - outer, count};
    return candidates_up_to(ends[third + 1]) & ~candidates_up_to(ends[third]);
}

bool pair_differs_by(int a, int b, int difference) {
    return abs(a - b) == difference;
}

bool pair_avoids_difference(int a, int b, int difference) {
    return abs(a - b) != difference;
}

bool pair_rises_by(int a, int b, int least) {
    return b >= a + least;
}

bool pair_lies_apart(int a, int b, int least) {
    return pair_rises_by(a, b, least) || pair_rises_by(b, a, least);
}

Relation lower_relation(Network *network, PairTest *test, int parameter) {
    const Puzzle *puzzle = network->puzzle;
    const int count = puzzle->value_count;
    Candidates *supports = arena_new(&network->arena, 2 * (size_t)count, sizeof *supports);
    if (!supports)
        return (Relation){{NULL, NULL}};
    for (int a = 1; a <= count; a++) {
        for (int b = 1; b <= count; b++) {
            if (test(puzzle_number(puzzle, a), puzzle_number(puzzle, b), parameter)) {
                supports[a - 1] |= candidates_of(b);
                supports[count + b - 1] |= candidates_of(a);
            }
        }
    }
    return (Relation){{supports, supports + count}};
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
    for (int value = 1; value <= network->puzzle->value_count; value++)
        allowed |= relation.supports[0][value - 1] & candidates_of(value);
    lower_domain(network, a, allowed);
}

void lower_sets(Network *network, Span span, const Candidates *sets, int count) {
    if (count == 0) {
        lower_contradiction(network, span.cells[0]);
        return;
    }
    for (int i = 0; i < count; i++)
        assert(candidates_count(sets[i]) == span.count);
    const ValueSets copy = {arena_copy(&network->arena, sets, (size_t)count, sizeof *sets), count};
    lower_add(network, (Constraint){.kind = CONSTRAINT_SETS, .sets = copy}, span);
}

bool lower_charge(Network *network, size_t steps) {
    network->transitions += network->transitions > MAX_TRANSITIONS ? 0 : steps;
    return network->transitions <= MAX_TRANSITIONS;
}

Diagram lower_unroll(Network *network, int length, NextState *step, const void *context) {
    const Automaton automaton = {step, context, length, network->puzzle->value_count};
    return automaton_unroll(automaton, &network->transitions, &network->arena);
}

static void add_diagram(Network *network, Diagram diagram, Span span) {
    if (diagram.node_count)
        lower_add(network, (Constraint){.kind = CONSTRAINT_DIAGRAM, .diagram = diagram}, span);
    else
        lower_contradiction(network, span.cells[0]);
}

void lower_automaton(Network *network, Span span, NextState *step, const void *context) {
    add_diagram(network, lower_unroll(network, span.count, step, context), span);
}

void lower_diagram(Network *network, Diagram diagram, Span span) {
    if (network->arena.failed)
        return;
    const int edges = diagram.node_count ? diagram.layer_starts[span.count] : 0;
    if (lower_charge(network, (size_t)edges + (size_t)(span.count * network->puzzle->value_count)))
        add_diagram(network, diagram, span);
}
