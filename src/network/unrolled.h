/* An automaton that has been run over some cells, as a table with a row for each state that a
 * prefix reaches. */
#ifndef NETWORK_UNROLLED_H
#define NETWORK_UNROLLED_H

#include "network/network.h"

enum { NO_NODE = -1 };

typedef struct {
    int value_count;
    int layer_count;
    int *first_nodes; /* of each layer, and then the one accepting node */
    int *successors;  /* for each node but that, and each value: a node of the next layer or NO_NODE
                       */
} Unrolled;

static inline int *unrolled_row(const Unrolled *unrolled, int node) {
    return unrolled->successors + (size_t)node * (size_t)unrolled->value_count;
}

/* The smallest diagram with the same paths, which has no nodes if there are none. It overwrites the
 * table. Check the arena for failure. */
Diagram unrolled_reduce(const Unrolled *unrolled, Arena *arena);

#endif
