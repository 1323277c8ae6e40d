/* Keeps the values that lie on some path of a decision diagram. */
#ifndef PROPAGATE_REVISE_DIAGRAM_H
#define PROPAGATE_REVISE_DIAGRAM_H

#include "network/network.h"

/* Scratch space for a diagram of up to so many layers, nodes and edges. */
typedef struct {
    uint8_t *marks; /* all 0 between revisions */
    int *reached;
    const Edge **taken;
    int *layer_starts; /* within `taken` */
} PathFinder;

/* Check the arena for failure. */
PathFinder path_finder_new(int layers, int nodes, int edges, Arena *arena);

/* `kept` has the candidates of each layer's cell. Returns how many edges it looked at. */
int revise_diagram(const PathFinder *finder, const Diagram *diagram, int layer_count,
                   Candidates *kept);

#endif
