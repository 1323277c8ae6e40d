#include "certificates/v2.h"

#include "base/memory.h"
#include "certificates/v2_areas.h"

#include <assert.h>
#include <stdlib.h>

static void push_values(FrozenEncoder *encoder, int cell, Candidates values) {
    FOR_EACH_VALUE (value, values)
        frozen_push(encoder, frozen_placement(encoder, cell, value));
}

static void state_domain(FrozenEncoder *encoder, const Constraint *constraint) {
    push_values(encoder, constraint->cells[0], constraint->allowed);
    frozen_end(encoder);
}

/* A value in either cell needs one of its partners in the other. */
static void state_relation(FrozenEncoder *encoder, const Constraint *constraint) {
    for (int side = 0; side < 2; side++) {
        for (int value = 1; value <= encoder->value_count; value++) {
            frozen_push(encoder, -frozen_placement(encoder, constraint->cells[side], value));
            push_values(encoder, constraint->cells[1 - side],
                        constraint->relation.supports[side][value - 1]);
            frozen_end(encoder);
        }
    }
}

/* The variables from `first_set` on choose a set. A value is in a cell just if that set has it. */
static void tie_value(FrozenEncoder *encoder, const Constraint *constraint, Literal first_set,
                      int value) {
    const Literal present = frozen_new_variables(encoder, 1);
    for (int i = 0; i < constraint->cell_count; i++)
        frozen_implies(encoder, frozen_placement(encoder, constraint->cells[i], value), present);
    frozen_push(encoder, -present);
    for (int i = 0; i < constraint->cell_count; i++)
        frozen_push(encoder, frozen_placement(encoder, constraint->cells[i], value));
    frozen_end(encoder);
    for (int i = 0; i < constraint->sets.count; i++)
        frozen_implies(encoder, first_set + i,
                       candidates_has(constraint->sets.items[i], value) ? present : -present);
    frozen_push(encoder, -present);
    for (int i = 0; i < constraint->sets.count; i++)
        if (candidates_has(constraint->sets.items[i], value))
            frozen_push(encoder, first_set + i);
    frozen_end(encoder);
}

static void state_sets(FrozenEncoder *encoder, const Constraint *constraint) {
    frozen_distinct(encoder, (Span){constraint->cells, constraint->cell_count});
    const Literal first_set = frozen_new_variables(encoder, constraint->sets.count);
    for (int i = 0; i < constraint->sets.count; i++)
        frozen_push(encoder, first_set + i);
    frozen_end(encoder);
    for (int value = 1; value <= encoder->value_count; value++)
        tie_value(encoder, constraint, first_set, value);
}

typedef struct {
    const Diagram *diagram;
    Literal first_node;
    Literal first_edge;
    int edge_count;
} PathVariables;

/* An edge needs its nodes and one of its values, and a value needs an edge. */
static void state_layer(FrozenEncoder *encoder, const PathVariables *path, int layer, int cell) {
    const Edge *edges = path->diagram->edges;
    const int start = path->diagram->layer_starts[layer];
    const int end = path->diagram->layer_starts[layer + 1];
    for (int i = start; i < end && !encoder->stopped; i++) {
        frozen_implies(encoder, path->first_edge + i, path->first_node + edges[i].from);
        frozen_implies(encoder, path->first_edge + i, path->first_node + edges[i].to);
        frozen_push(encoder, -(path->first_edge + i));
        push_values(encoder, cell, edges[i].values);
        frozen_end(encoder);
    }
    for (int value = 1; value <= encoder->value_count && !encoder->stopped; value++) {
        frozen_push(encoder, -frozen_placement(encoder, cell, value));
        for (int i = start; i < end; i++)
            if (candidates_has(edges[i].values, value))
                frozen_push(encoder, path->first_edge + i);
        frozen_end(encoder);
    }
}

/* Each node but the first needs an edge in, or each but the last an edge out. */
static void support_nodes(FrozenEncoder *encoder, const PathVariables *path, bool entering) {
    const Diagram *diagram = path->diagram;
    /* Each node chains its edges, by their numbers plus 1. */
    int *heads = task_require(
        encoder->task,
        memory_new((size_t)diagram->node_count + (size_t)path->edge_count, sizeof *heads));
    encoder->stopped |= !heads;
    if (!heads)
        return;
    int *next = heads + diagram->node_count;
    for (int i = path->edge_count - 1; i >= 0; i--) {
        int *head = &heads[entering ? diagram->edges[i].to : diagram->edges[i].from];
        next[i] = *head;
        *head = i + 1;
    }
    for (int node = entering; node < diagram->node_count - !entering && !encoder->stopped; node++) {
        frozen_push(encoder, -(path->first_node + node));
        for (int i = heads[node]; i; i = next[i - 1])
            frozen_push(encoder, path->first_edge + i - 1);
        frozen_end(encoder);
    }
    free(heads);
}

/* A variable for each node and each edge is true along the path that the cells spell. */
static void state_diagram(FrozenEncoder *encoder, const Constraint *constraint) {
    const Diagram *diagram = &constraint->diagram;
    PathVariables path = {.diagram = diagram,
                          .edge_count = diagram->layer_starts[constraint->cell_count]};
    path.first_node = frozen_new_variables(encoder, diagram->node_count);
    path.first_edge = frozen_new_variables(encoder, path.edge_count);
    frozen_push(encoder, path.first_node);
    frozen_end(encoder);
    for (int layer = 0; layer < constraint->cell_count; layer++)
        state_layer(encoder, &path, layer, constraint->cells[layer]);
    support_nodes(encoder, &path, false);
    support_nodes(encoder, &path, true);
}

/* A variable for each alternative is in each of its clauses, negated. One of them is true. */
static void state_choice(FrozenEncoder *encoder, Alternatives choice) {
    const Literal first = frozen_new_variables(encoder, choice.count);
    for (int i = 0; i < choice.count; i++)
        frozen_push(encoder, first + i);
    frozen_end(encoder);
    const int outer_guards = encoder->guard_count;
    for (int index = 0; index < choice.count && !encoder->stopped; index++) {
        frozen_push(encoder, -(first + index));
        encoder->guard_count = encoder->length;
        for (int i = 0; i < choice.items[index].count && !encoder->stopped; i++)
            v2_constraint(encoder, &choice.items[index].constraints[i]);
        encoder->length = encoder->guard_count = outer_guards;
    }
}

void v2_constraint(FrozenEncoder *encoder, const Constraint *constraint) {
    switch (constraint->kind) {
    case CONSTRAINT_DOMAIN:
        state_domain(encoder, constraint);
        break;
    case CONSTRAINT_DISTINCT:
        frozen_distinct(encoder, (Span){constraint->cells, constraint->cell_count});
        break;
    case CONSTRAINT_RELATION:
        state_relation(encoder, constraint);
        break;
    case CONSTRAINT_SETS:
        state_sets(encoder, constraint);
        break;
    case CONSTRAINT_CHOICE:
        state_choice(encoder, constraint->choice);
        break;
    case CONSTRAINT_CONNECTED:
        v2_connected(encoder, constraint);
        break;
    case CONSTRAINT_DIVISION:
        v2_division(encoder, constraint);
        break;
    case CONSTRAINT_RUNS:
        v2_runs(encoder, constraint);
        break;
    default:
        assert(constraint->kind == CONSTRAINT_DIAGRAM);
        state_diagram(encoder, constraint);
    }
}
