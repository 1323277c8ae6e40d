/* Unrolls an automaton over its cells into a layered decision diagram: a node for each state that
 * a prefix reaches, less those from which nothing is accepted. */
#include "network/lower.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    State state;
    int from;
    int value;
} Transition;

typedef struct {
    NextState *step;
    const void *context;
    int size;
    State *states; /* of the nodes in the newest layer */
    size_t state_count;
    size_t state_capacity;
    Transition *transitions;
    size_t transition_capacity;
    Edge *edges;
    size_t edge_capacity;
    int edge_count;
    int node_count;
} Unroller;

static int by_state(const void *left, const void *right) {
    const Transition *a = left;
    const Transition *b = right;
    if (a->state != b->state)
        return a->state < b->state ? -1 : 1;
    return a->from - b->from;
}

static bool make_room(Unroller *unroller, size_t most) {
    Transition *transitions = memory_reserve(unroller->transitions, &unroller->transition_capacity,
                                             most, sizeof *transitions);
    if (transitions)
        unroller->transitions = transitions;
    Edge *edges = memory_reserve(unroller->edges, &unroller->edge_capacity,
                                 (size_t)unroller->edge_count + most, sizeof *edges);
    if (edges)
        unroller->edges = edges;
    State *states =
        memory_reserve(unroller->states, &unroller->state_capacity, most, sizeof *states);
    if (states)
        unroller->states = states;
    return transitions && edges && states;
}

static void add_layer(Unroller *unroller, int position, bool last) {
    Transition *transitions = unroller->transitions;
    const int first_node = unroller->node_count - (int)unroller->state_count;
    size_t count = 0;
    for (size_t i = 0; i < unroller->state_count; i++) {
        const State state = position == 0 ? 0 : unroller->states[i];
        for (int value = 1; value <= unroller->size; value++) {
            const State next = unroller->step(unroller->context, position, state, value);
            if (next != REJECT)
                transitions[count++] = (Transition){last ? 0 : next, first_node + (int)i, value};
        }
    }
    qsort(transitions, count, sizeof *transitions, by_state);

    unroller->state_count = 0;
    for (size_t i = 0; i < count; i++) {
        const bool new_node = i == 0 || transitions[i].state != transitions[i - 1].state;
        if (new_node) {
            unroller->states[unroller->state_count++] = transitions[i].state;
            unroller->node_count++;
        }
        if (new_node || transitions[i].from != transitions[i - 1].from)
            unroller->edges[unroller->edge_count++] =
                (Edge){transitions[i].from, unroller->node_count - 1, 0};
        unroller->edges[unroller->edge_count - 1].values |= candidates_of(transitions[i].value);
    }
}

/* Drops the dead ends, numbers the other nodes afresh, and adds the constraint. */
static void finish(Network *network, Span span, Unroller *unroller, int *layer_starts) {
    Edge *edges = unroller->edges;
    int *numbers = memory_new((size_t)unroller->node_count, sizeof *numbers);
    if (!numbers) {
        network->arena.failed = true;
        return;
    }
    numbers[unroller->node_count - 1] = 1;
    for (int i = unroller->edge_count - 1; i >= 0; i--)
        numbers[edges[i].from] |= numbers[edges[i].to];
    int live = 0;
    for (int node = 0; node < unroller->node_count; node++)
        numbers[node] = numbers[node] ? live++ : -1;

    int kept = 0;
    for (int layer = 0, i = 0; layer < span.count; layer++) {
        for (; i < layer_starts[layer + 1]; i++)
            if (numbers[edges[i].to] >= 0)
                edges[kept++] =
                    (Edge){numbers[edges[i].from], numbers[edges[i].to], edges[i].values};
        layer_starts[layer + 1] = kept;
    }
    free(numbers);
    const Diagram diagram = {arena_copy(&network->arena, edges, (size_t)kept, sizeof *edges),
                             layer_starts, live};
    lower_add(network, (Constraint){.kind = CONSTRAINT_DIAGRAM, .diagram = diagram}, span);
}

void lower_automaton(Network *network, Span span, NextState *step, const void *context) {
    Unroller unroller = {.step = step,
                         .context = context,
                         .size = network->puzzle->size,
                         .state_count = 1,
                         .node_count = 1};
    int *layer_starts = arena_new(&network->arena, (size_t)span.count + 1, sizeof *layer_starts);
    int position = 0;
    for (; layer_starts && position < span.count; position++) {
        const size_t most = unroller.state_count * (size_t)unroller.size;
        network->transitions += most;
        network->too_large |= network->transitions > MAX_TRANSITIONS;
        if (network->too_large)
            break;
        if (!make_room(&unroller, most)) {
            network->arena.failed = true;
            break;
        }
        add_layer(&unroller, position, position == span.count - 1);
        layer_starts[position + 1] = unroller.edge_count;
    }
    if (unroller.state_count == 0)
        lower_contradiction(network, span.cells[0]);
    else if (position > 0 && position == span.count)
        finish(network, span, &unroller, layer_starts);
    free(unroller.states);
    free(unroller.transitions);
    free(unroller.edges);
}
