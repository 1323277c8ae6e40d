/* Runs an automaton over its cells, with a node for each state that a prefix reaches. */
#include "network/automaton.h"

#include "base/hash.h"
#include "base/memory.h"
#include "network/unrolled.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    NextState *step;
    const void *context;
    Unrolled table;
    size_t successor_capacity;
    State *states; /* of each node */
    size_t state_capacity;
    int node_count;
    int *slots; /* a hash table of the newest layer's nodes; 0 is empty, being the first node */
    size_t slot_capacity;
    size_t mask;
} Unroller;

/* For the rows of all nodes so far, and for `most` more nodes. */
static bool make_room(Unroller *unroller, size_t most) {
    const size_t nodes = (size_t)unroller->node_count;
    int *successors =
        memory_reserve(unroller->table.successors, &unroller->successor_capacity,
                       nodes * (size_t)unroller->table.value_count, sizeof *successors);
    if (successors)
        unroller->table.successors = successors;
    State *states =
        memory_reserve(unroller->states, &unroller->state_capacity, nodes + most, sizeof *states);
    if (states)
        unroller->states = states;
    unroller->mask = hash_capacity(most) - 1;
    int *slots = memory_reserve(unroller->slots, &unroller->slot_capacity, unroller->mask + 1,
                                sizeof *slots);
    if (slots)
        unroller->slots = memset(slots, 0, (unroller->mask + 1) * sizeof *slots);
    return successors && states && slots;
}

static int node_of(Unroller *unroller, State state) {
    size_t slot = hash_mix(0, (uint64_t)state) & unroller->mask;
    while (unroller->slots[slot] && unroller->states[unroller->slots[slot]] != state)
        slot = (slot + 1) & unroller->mask;
    if (!unroller->slots[slot]) {
        unroller->states[unroller->node_count] = state;
        unroller->slots[slot] = unroller->node_count++;
    }
    return unroller->slots[slot];
}

static void add_layer(Unroller *unroller, int position) {
    const Unrolled *table = &unroller->table;
    const bool is_last = position == table->layer_count - 1;
    const int end = table->first_nodes[position + 1] = unroller->node_count;
    for (int node = table->first_nodes[position]; node < end; node++) {
        const State state = position == 0 ? 0 : unroller->states[node];
        int *row = unrolled_row(table, node);
        for (int value = 1; value <= table->value_count; value++) {
            const State next = unroller->step(unroller->context, position, state, value);
            row[value - 1] = next == REJECT ? NO_NODE : node_of(unroller, is_last ? 0 : next);
        }
    }
}

static bool unroll(Unroller *unroller, size_t *transitions, Arena *arena) {
    const Unrolled *table = &unroller->table;
    for (int position = 0; position < table->layer_count; position++) {
        const size_t most = (size_t)(unroller->node_count - table->first_nodes[position]) *
                            (size_t)table->value_count;
        *transitions += most;
        if (*transitions > MAX_TRANSITIONS)
            return false;
        if (!make_room(unroller, most)) {
            arena->failed = true;
            return false;
        }
        add_layer(unroller, position);
    }
    return true;
}

Diagram automaton_unroll(Automaton automaton, size_t *transitions, Arena *arena) {
    Unroller unroller = {
        .step = automaton.step,
        .context = automaton.context,
        .table = {.value_count = automaton.value_count,
                  .layer_count = automaton.length,
                  .first_nodes = memory_new((size_t)automaton.length + 1, sizeof(int))},
        .node_count = 1};
    Diagram diagram = {0};
    arena->failed |= !unroller.table.first_nodes;
    if (unroller.table.first_nodes && unroll(&unroller, transitions, arena))
        diagram = unrolled_reduce(&unroller.table, arena);
    free(unroller.table.first_nodes);
    free(unroller.table.successors);
    free(unroller.states);
    free(unroller.slots);
    return diagram;
}
