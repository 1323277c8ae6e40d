/* Bryant's reduction: from the last layer up, nodes that lead to the same nodes on the same values
 * become one, and those that lead nowhere go. */
#include "network/unrolled.h"

#include "base/hash.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const Unrolled *unrolled;
    int *merged;  /* for each node, the one that stands for it, or NO_NODE */
    int *slots;   /* a hash table of one layer's nodes, each plus 1 */
    int *numbers; /* in the diagram, plus 1 */
    int *order;   /* the nodes by those numbers */
    int *edge_to; /* for each number, the last edge to it, plus 1 */
    int *node_starts;
    Edge *edges;
    int edge_count;
    int node_count;
} Reducer;

static void merge_layer(Reducer *reducer, int first, int end) {
    const Unrolled *unrolled = reducer->unrolled;
    const size_t row_bytes = (size_t)unrolled->value_count * sizeof(int);
    const size_t mask = hash_capacity((size_t)(end - first)) - 1;
    memset(reducer->slots, 0, (mask + 1) * sizeof(int));
    for (int node = first; node < end; node++) {
        int *row = unrolled_row(unrolled, node);
        uint64_t hash = 0;
        bool is_live = false;
        for (int i = 0; i < unrolled->value_count; i++) {
            row[i] = row[i] == NO_NODE ? NO_NODE : reducer->merged[row[i]];
            is_live |= row[i] != NO_NODE;
            hash = hash_mix(hash, (uint64_t)row[i]);
        }
        size_t slot = hash & mask;
        while (reducer->slots[slot] &&
               memcmp(row, unrolled_row(unrolled, reducer->slots[slot] - 1), row_bytes) != 0)
            slot = (slot + 1) & mask;
        if (is_live && !reducer->slots[slot])
            reducer->slots[slot] = node + 1;
        reducer->merged[node] = is_live ? reducer->slots[slot] - 1 : NO_NODE;
    }
}

static int number_of(Reducer *reducer, int node) {
    if (!reducer->numbers[node]) {
        reducer->order[reducer->node_count] = node;
        reducer->numbers[node] = ++reducer->node_count;
    }
    return reducer->numbers[node] - 1;
}

static void add_edges(Reducer *reducer, int from) {
    const int *row = unrolled_row(reducer->unrolled, reducer->order[from]);
    const int first = reducer->edge_count;
    for (int value = 1; value <= reducer->unrolled->value_count; value++) {
        if (row[value - 1] == NO_NODE)
            continue;
        const int to = number_of(reducer, row[value - 1]);
        if (reducer->edge_to[to] <= first) {
            reducer->edges[reducer->edge_count++] = (Edge){from, to, 0};
            reducer->edge_to[to] = reducer->edge_count;
        }
        reducer->edges[reducer->edge_to[to] - 1].values |= candidates_of(value);
    }
    assert(reducer->edge_count > first);
}

static Diagram list_edges(Reducer *reducer, Arena *arena) {
    const int layer_count = reducer->unrolled->layer_count;
    int *layer_starts = arena_new(arena, (size_t)layer_count + 1, sizeof *layer_starts);
    int from = number_of(reducer, 0);
    for (int layer = 0; layer_starts && layer < layer_count; layer++) {
        for (const int end = reducer->node_count; from < end; from++) {
            add_edges(reducer, from);
            reducer->node_starts[from + 1] = reducer->edge_count;
        }
        layer_starts[layer + 1] = reducer->edge_count;
    }
    assert(!layer_starts || from == reducer->node_count - 1);
    return (Diagram){
        arena_copy(arena, reducer->edges, (size_t)reducer->edge_count, sizeof(Edge)), layer_starts,
        arena_copy(arena, reducer->node_starts, (size_t)reducer->node_count, sizeof(int)),
        reducer->node_count};
}

Diagram unrolled_reduce(const Unrolled *unrolled, Arena *arena) {
    const int *first_nodes = unrolled->first_nodes;
    const int accepting = first_nodes[unrolled->layer_count];
    const size_t nodes = (size_t)accepting + 1;
    Arena scratch = {0};
    int *room = arena_new(&scratch, 5 * nodes + hash_capacity(nodes), sizeof *room);
    Edge *edges = arena_new(&scratch, nodes * (size_t)unrolled->value_count, sizeof *edges);
    Diagram diagram = {0};
    if (room && edges) {
        Reducer reducer = {.unrolled = unrolled,
                           .merged = room,
                           .numbers = room + nodes,
                           .order = room + 2 * nodes,
                           .edge_to = room + 3 * nodes,
                           .node_starts = room + 4 * nodes,
                           .slots = room + 5 * nodes,
                           .edges = edges};
        reducer.merged[accepting] = accepting;
        for (int layer = unrolled->layer_count - 1; layer >= 0; layer--)
            merge_layer(&reducer, first_nodes[layer], first_nodes[layer + 1]);
        if (reducer.merged[0] != NO_NODE)
            diagram = list_edges(&reducer, arena);
    }
    arena->failed |= scratch.failed;
    arena_free(&scratch);
    return diagram;
}
