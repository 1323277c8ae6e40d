/* Unrolls a machine into a diagram as it stands. Making it deterministic first could take
 * exponentially many states, and nothing that reads a diagram needs that. The diagram is built from
 * its end, so that dead ends are never made and nodes with the same edges are one. */
#include "network/machine.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/set.h"
#include "network/lower.h"
#include "network/unrolled.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int first_edge;
    int edge_count;
    int number; /* in the diagram, plus 1 */
} Node;

typedef struct {
    const Machine *machine;
    size_t *transitions;
    int step_count; /* a step reads a cell or a break */
    bool *is_break;
    Set *reached; /* the states before each step, and after the last */

    Node *nodes; /* the first is the accepting one */
    size_t node_capacity;
    int node_count;
    Edge *edges; /* those of the nodes, then those of the node being made */
    size_t edge_capacity;
    int edge_count;
    int *slots; /* a hash table of one step's nodes; 0 is empty */
    size_t mask;
    Arena scratch;
} Unroller;

static bool has_stopped(const Unroller *unroller) {
    return unroller->scratch.failed || *unroller->transitions > MAX_TRANSITIONS;
}

static void reach_forwards(Unroller *unroller) {
    const Machine *machine = unroller->machine;
    for (int step = 0; step <= unroller->step_count && !has_stopped(unroller); step++) {
        const Set states = set_new(&unroller->scratch, machine->state_count);
        unroller->reached[step] = states;
        *unroller->transitions += (size_t)states.words;
        for (int state = 0; states.bits && !step && state < machine->state_count; state++)
            if (machine->is_start[state])
                set_add(states, state);
        if (!states.bits || !step)
            continue;
        FOR_EACH_MEMBER (state, unroller->reached[step - 1]) {
            for (int i = machine->firsts[state]; i < machine->firsts[state + 1]; i++) {
                const Transition *transition = &machine->transitions[i];
                if (unroller->is_break[step - 1] ? transition->on_break : transition->values != 0)
                    set_add(states, transition->to);
            }
            *unroller->transitions += (size_t)(machine->firsts[state + 1] - machine->firsts[state]);
        }
    }
}

static void add_edge(Unroller *unroller, int to, Candidates values) {
    Edge *edges = memory_reserve(unroller->edges, &unroller->edge_capacity,
                                 (size_t)unroller->edge_count + 1, sizeof *edges);
    unroller->scratch.failed |= !edges;
    if (!edges)
        return;
    unroller->edges = edges;
    edges[unroller->edge_count++] = (Edge){.to = to, .values = values};
}

static void add_edges_of(Unroller *unroller, int node) {
    const Node of = unroller->nodes[node];
    *unroller->transitions += (size_t)of.edge_count;
    for (int i = of.first_edge; i < of.first_edge + of.edge_count && !has_stopped(unroller); i++)
        add_edge(unroller, unroller->edges[i].to, unroller->edges[i].values);
}

static int by_target(const void *left, const void *right) {
    return ((const Edge *)left)->to - ((const Edge *)right)->to;
}

/* Leaves one edge to each target, and returns their number. */
static int merge_edges(Edge *edges, int count) {
    qsort(edges, (size_t)count, sizeof *edges, by_target);
    int kept = 1;
    for (int i = 1; i < count; i++)
        if (edges[i].to == edges[kept - 1].to)
            edges[kept - 1].values |= edges[i].values;
        else
            edges[kept++] = edges[i];
    return kept;
}

static int add_node(Unroller *unroller, Node node) {
    Node *nodes = memory_reserve(unroller->nodes, &unroller->node_capacity,
                                 (size_t)unroller->node_count + 1, sizeof *nodes);
    unroller->scratch.failed |= !nodes;
    if (!nodes)
        return NO_NODE;
    unroller->nodes = nodes;
    nodes[unroller->node_count] = node;
    unroller->edge_count = node.first_edge + node.edge_count;
    return unroller->node_count++;
}

/* The node that has the edges from `first` on, or NO_NODE if there are none. */
static int end_node(Unroller *unroller, int first) {
    if (unroller->edge_count == first)
        return NO_NODE;
    Edge *edges = unroller->edges + first;
    const int count = merge_edges(edges, unroller->edge_count - first);
    unroller->edge_count = first;
    uint64_t hash = 0;
    for (int i = 0; i < count; i++)
        hash = hash_mix(hash_mix(hash, (uint64_t)edges[i].to), edges[i].values);
    size_t slot = hash & unroller->mask;
    for (; unroller->slots[slot]; slot = (slot + 1) & unroller->mask) {
        const Node *node = &unroller->nodes[unroller->slots[slot]];
        if (node->edge_count == count &&
            memcmp(unroller->edges + node->first_edge, edges, (size_t)count * sizeof *edges) == 0)
            return unroller->slots[slot];
    }
    const int node = add_node(unroller, (Node){.first_edge = first, .edge_count = count});
    unroller->slots[slot] = node == NO_NODE ? 0 : node;
    return node;
}

/* `after` has the node of each state after the step. A break has no layer of its own: a state
 * before it takes over the edges of the states that it leads to. */
static int node_before(Unroller *unroller, int step, int state, const int *after) {
    const Machine *machine = unroller->machine;
    const int first = unroller->edge_count;
    for (int i = machine->firsts[state]; i < machine->firsts[state + 1]; i++) {
        const Transition *transition = &machine->transitions[i];
        if (unroller->is_break[step] && transition->on_break && after[transition->to] != NO_NODE)
            add_edges_of(unroller, after[transition->to]);
        if (!unroller->is_break[step] && transition->values && after[transition->to] != NO_NODE)
            add_edge(unroller, after[transition->to], transition->values);
    }
    return end_node(unroller, first);
}

static void clear_slots(Unroller *unroller, Set states) {
    unroller->mask = hash_capacity((size_t)set_count(states)) - 1;
    memset(unroller->slots, 0, (unroller->mask + 1) * sizeof *unroller->slots);
}

/* Returns the first node, or NO_NODE. `after` and `before` are room for a node for each state. */
static int build_backwards(Unroller *unroller, int *after, int *before) {
    const int accepting = add_node(unroller, (Node){0});
    FOR_EACH_MEMBER (state, unroller->reached[unroller->step_count])
        after[state] = unroller->machine->is_accepting[state] ? accepting : NO_NODE;
    for (int step = unroller->step_count - 1; step >= 0 && !has_stopped(unroller); step--) {
        clear_slots(unroller, unroller->reached[step]);
        FOR_EACH_MEMBER (state, unroller->reached[step])
            before[state] = node_before(unroller, step, state, after);
        int *spare = after;
        after = before;
        before = spare;
    }
    if (has_stopped(unroller))
        return NO_NODE;
    const int first = unroller->edge_count;
    clear_slots(unroller, unroller->reached[0]);
    FOR_EACH_MEMBER (state, unroller->reached[0])
        if (after[state] != NO_NODE)
            add_edges_of(unroller, after[state]);
    return end_node(unroller, first);
}

/* Numbers the nodes that the first one leads to, layer by layer. */
static Diagram list_edges(Unroller *unroller, int first, int layer_count, Arena *arena) {
    int *order = arena_new(&unroller->scratch, (size_t)unroller->node_count, sizeof *order);
    Edge *edges = arena_new(arena, (size_t)unroller->edge_count, sizeof *edges);
    int *layer_starts = arena_new(arena, (size_t)layer_count + 1, sizeof *layer_starts);
    int *node_starts = arena_new(arena, (size_t)unroller->node_count, sizeof *node_starts);
    if (!order || !edges || !layer_starts || !node_starts)
        return (Diagram){0};
    Diagram diagram = {
        .edges = edges, .layer_starts = layer_starts, .node_starts = node_starts, .node_count = 1};
    order[0] = first;
    for (int layer = 0, from = 0, count = 0; layer < layer_count; layer_starts[++layer] = count) {
        for (const int end = diagram.node_count; from < end; from++) {
            const Node *node = &unroller->nodes[order[from]];
            for (int i = node->first_edge; i < node->first_edge + node->edge_count; i++) {
                Node *to = &unroller->nodes[unroller->edges[i].to];
                if (!to->number) {
                    order[diagram.node_count] = unroller->edges[i].to;
                    to->number = ++diagram.node_count;
                }
                edges[count++] = (Edge){from, to->number - 1, unroller->edges[i].values};
            }
            node_starts[from + 1] = count;
        }
    }
    return diagram;
}

void lower_machine(Network *network, const Machine *machine, Span span, const int *lengths,
                   int line_count) {
    const size_t states = (size_t)machine->state_count;
    Unroller unroller = {.machine = machine,
                         .transitions = &network->transitions,
                         .step_count = span.count + line_count - 1};
    Arena *scratch = &unroller.scratch;
    unroller.is_break = arena_new(scratch, (size_t)unroller.step_count, sizeof(bool));
    unroller.reached = arena_new(scratch, (size_t)unroller.step_count + 1, sizeof(Set));
    unroller.slots = arena_new(scratch, hash_capacity(states), sizeof(int));
    int *nodes_of_states = arena_new(scratch, 2 * states, sizeof *nodes_of_states);
    for (int line = 0, step = 0; unroller.is_break && line < line_count - 1; line++, step++)
        unroller.is_break[step += lengths[line]] = true;

    reach_forwards(&unroller);
    const int first = has_stopped(&unroller)
                          ? NO_NODE
                          : build_backwards(&unroller, nodes_of_states, nodes_of_states + states);
    if (first == NO_NODE || has_stopped(&unroller)) {
        lower_contradiction(network, span.cells[0]);
    } else {
        const Diagram diagram = list_edges(&unroller, first, span.count, &network->arena);
        lower_add(network, (Constraint){.kind = CONSTRAINT_DIAGRAM, .diagram = diagram}, span);
    }
    network->arena.failed |= scratch->failed;
    free(unroller.nodes);
    free(unroller.edges);
    arena_free(scratch);
}
