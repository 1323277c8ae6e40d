#include "network/diagram.h"

#include <string.h>

bool diagram_mark(const Constraint *constraint, const Candidates *candidates, uint8_t *marks) {
    const Diagram *diagram = &constraint->diagram;
    const Edge *edges = diagram->edges;
    memset(marks, 0, (size_t)diagram->node_count);
    marks[0] = NODE_REACHED;
    for (int layer = 0; layer < constraint->cell_count; layer++) {
        const Candidates open = candidates ? candidates[constraint->cells[layer]] : UINT64_MAX;
        for (int i = diagram->layer_starts[layer]; i < diagram->layer_starts[layer + 1]; i++)
            marks[edges[i].to] |= marks[edges[i].from] && (edges[i].values & open);
    }
    if (!marks[diagram->node_count - 1])
        return false;
    marks[diagram->node_count - 1] = NODE_LIVE;
    for (int layer = constraint->cell_count - 1; layer >= 0; layer--) {
        const Candidates open = candidates ? candidates[constraint->cells[layer]] : UINT64_MAX;
        for (int i = diagram->layer_starts[layer]; i < diagram->layer_starts[layer + 1]; i++)
            if (edge_is_live(&edges[i], marks, open))
                marks[edges[i].from] = NODE_LIVE;
    }
    return true;
}
