/* Forwards from the first node over the edges that the candidates allow, then backwards over just
 * those. Deep in a search most of a diagram is out of reach, and is never looked at. */
#include "propagate/revise_diagram.h"

#include "network/diagram.h"

PathFinder path_finder_new(int layers, int nodes, int edges, Arena *arena) {
    /* The lists are written one past their ends, to save a branch. */
    return (PathFinder){.marks = arena_new(arena, (size_t)nodes, sizeof(uint8_t)),
                        .reached = arena_new(arena, (size_t)nodes + 1, sizeof(int)),
                        .taken = arena_new(arena, (size_t)edges + 1, sizeof(const Edge *)),
                        .layer_starts = arena_new(arena, (size_t)layers + 1, sizeof(int))};
}

int revise_diagram(const PathFinder *finder, const Diagram *diagram, int layer_count,
                   Candidates *kept) {
    uint8_t *restrict marks = finder->marks;
    int *restrict reached = finder->reached;
    const Edge **restrict taken = finder->taken;
    int reached_count = 1;
    int taken_count = 0;
    int work = 0;
    reached[0] = 0;
    for (int layer = 0, next = 0; layer < layer_count; layer++) {
        const Candidates open = kept[layer];
        const int first = finder->layer_starts[layer] = taken_count;
        for (; next < reached_count; next++) {
            const Edge *edge = diagram->edges + diagram->node_starts[reached[next]];
            const Edge *end = diagram->edges + diagram->node_starts[reached[next] + 1];
            for (work += (int)(end - edge); edge < end; edge++) {
                taken[taken_count] = edge;
                taken_count += (edge->values & open) != 0;
            }
        }
        for (int i = first; i < taken_count; i++) {
            const int to = reached[reached_count] = taken[i]->to;
            reached_count += !marks[to];
            marks[to] = NODE_REACHED;
        }
    }
    work += 2 * taken_count;

    marks[diagram->node_count - 1] *= NODE_LIVE;
    for (int layer = layer_count - 1; layer >= 0; layer--) {
        Candidates on_a_path = 0;
        for (const int first = finder->layer_starts[layer]; taken_count > first;) {
            const Edge *edge = taken[--taken_count];
            const uint8_t live = marks[edge->to] & NODE_LIVE;
            marks[edge->from] |= live;
            on_a_path |= edge->values & -(Candidates)(live / NODE_LIVE);
        }
        kept[layer] &= on_a_path;
    }
    for (int i = 0; i < reached_count; i++)
        marks[reached[i]] = 0;
    return work;
}
