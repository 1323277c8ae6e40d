/* A variable for each node and edge of the diagram, true on the path that the cells spell. An edge
 * needs both of its nodes and one of its values; a node needs an edge in and an edge out; a value
 * needs an edge. Unit propagation then removes every value that is on no path. */
#include "encodings/primitives/primitives.h"

#include "network/diagram.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    Encoder *encoder;
    const Constraint *constraint;
    Literal *nodes; /* 0 for a node or edge that the candidates have cut off */
    Literal *edges;
    int *next;  /* chains the edges that leave, then those that enter, one node */
    int *heads; /* each node's first such edge, plus 1 */
} Path;

static void number_layer(Path *path, int layer, const uint8_t *marks) {
    const Diagram *diagram = &path->constraint->diagram;
    const int cell = path->constraint->cells[layer];
    for (int i = diagram->layer_starts[layer]; i < diagram->layer_starts[layer + 1]; i++) {
        const Edge *edge = &diagram->edges[i];
        if (!edge_is_live(edge, marks, encoder_candidates(path->encoder, cell)))
            continue;
        if (!path->nodes[edge->to])
            path->nodes[edge->to] = encoder_new_variables(path->encoder, 1);
        const Literal taken = path->edges[i] = encoder_new_variables(path->encoder, 1);
        assert(path->nodes[edge->from]);
        encoder_binary(path->encoder, -taken, path->nodes[edge->from]);
        encoder_binary(path->encoder, -taken, path->nodes[edge->to]);
        encoder_push(path->encoder, -taken);
        encoder_push_values(path->encoder, cell, edge->values);
        encoder_end(path->encoder);
    }
}

static void support_values(Path *path, int layer) {
    const Diagram *diagram = &path->constraint->diagram;
    const int cell = path->constraint->cells[layer];
    const Candidates open = encoder_candidates(path->encoder, cell);
    FOR_EACH_VALUE (value, open) {
        encoder_push(path->encoder, -encoder_placement(path->encoder, cell, value));
        for (int i = diagram->layer_starts[layer]; i < diagram->layer_starts[layer + 1]; i++)
            if (path->edges[i] && candidates_has(diagram->edges[i].values, value))
                encoder_push(path->encoder, path->edges[i]);
        encoder_end(path->encoder);
    }
}

static void support_nodes(Path *path, int edge_count, bool entering) {
    const Diagram *diagram = &path->constraint->diagram;
    for (int i = 0; i < edge_count; i++) {
        const int node = entering ? diagram->edges[i].to : diagram->edges[i].from;
        if (path->edges[i]) {
            path->next[i] = path->heads[node];
            path->heads[node] = i + 1;
        }
    }
    for (int node = 0; node < diagram->node_count; node++) {
        if (!path->heads[node])
            continue;
        encoder_push(path->encoder, -path->nodes[node]);
        for (int i = path->heads[node]; i; i = path->next[i - 1])
            encoder_push(path->encoder, path->edges[i - 1]);
        encoder_end(path->encoder);
        path->heads[node] = 0;
    }
}

static void encode_path(Path *path, int edge_count, uint8_t *marks) {
    const Constraint *constraint = path->constraint;
    if (!diagram_mark(constraint, path->encoder->variables->candidates, marks)) {
        encoder_end(path->encoder);
        return;
    }
    path->nodes[0] = path->nodes[constraint->diagram.node_count - 1] = LITERAL_TRUE;
    for (int layer = 0; layer < constraint->cell_count; layer++) {
        number_layer(path, layer, marks);
        support_values(path, layer);
    }
    support_nodes(path, edge_count, false);
    support_nodes(path, edge_count, true);
}

void encode_diagram(Encoder *encoder, const Constraint *constraint) {
    const size_t nodes = (size_t)constraint->diagram.node_count;
    const int edge_count = constraint->diagram.layer_starts[constraint->cell_count];
    const size_t edges = (size_t)edge_count;
    int *numbers = encoder_scratch(encoder, 2 * (nodes + edges), sizeof *numbers);
    uint8_t *marks = encoder_scratch(encoder, nodes, sizeof *marks);
    if (numbers && marks) {
        Path path = {.encoder = encoder,
                     .constraint = constraint,
                     .nodes = numbers,
                     .heads = numbers + nodes,
                     .edges = numbers + 2 * nodes,
                     .next = numbers + 2 * nodes + edges};
        encode_path(&path, edge_count, marks);
    }
    free(numbers);
    free(marks);
}
