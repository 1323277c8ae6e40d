/* Connectivity by vertex elimination, as Rankooh and Rintanen encode acyclicity. A link says that
 * two cells of the area are joined, directly or through cells that have been eliminated. A cell of
 * the area needs a link to a cell that is left, unless the area has no such cell. The links follow
 * from the cells, so there is no spanning tree for a solver to choose. */
#include "encodings/primitives/gates.h"
#include "encodings/primitives/primitives.h"

#include <stdlib.h>

enum { ELIMINATED = INT_MAX };

typedef struct {
    Encoder *encoder;
    int count;
    Literal *inside;
    Literal *links; /* for each two cells; 0 if they have none */
    int *degrees;
    int *neighbours; /* of the cell that is being eliminated */
} Graph;

static Literal *link_of(const Graph *graph, int a, int b) {
    return &graph->links[pair_index(a, b)];
}

/* Two cells are also linked if both of these are true. */
static void add_link(Graph *graph, int a, int b, Literal first, Literal second) {
    Literal *link = link_of(graph, a, b);
    if (first == LITERAL_FALSE || second == LITERAL_FALSE)
        return;
    graph->degrees[a] += !*link;
    graph->degrees[b] += !*link;
    const bool is_new = !*link;
    *link = gate_or_both(graph->encoder, is_new ? LITERAL_FALSE : *link, first, second);
    if (!is_new) {
        encoder_binary(graph->encoder, -*link, graph->inside[a]);
        encoder_binary(graph->encoder, -*link, graph->inside[b]);
    }
}

/* The fewer its links, the fewer take their place. */
static int least_linked(const Graph *graph) {
    int best = 0;
    for (int cell = 1; cell < graph->count; cell++)
        best = graph->degrees[cell] < graph->degrees[best] ? cell : best;
    return best;
}

/* `has_more` is true if a cell that is left after this one is in the area. */
static void eliminate(Graph *graph, int cell, Literal has_more) {
    int count = 0;
    graph->degrees[cell] = ELIMINATED;
    encoder_push(graph->encoder, -graph->inside[cell]);
    encoder_push(graph->encoder, -has_more);
    for (int other = 0; other < graph->count; other++) {
        if (graph->degrees[other] != ELIMINATED && *link_of(graph, cell, other)) {
            encoder_push(graph->encoder, *link_of(graph, cell, other));
            graph->neighbours[count++] = other;
            graph->degrees[other]--;
        }
    }
    encoder_end(graph->encoder);
    for (const int *a = graph->neighbours; a < graph->neighbours + count; a++)
        for (const int *b = graph->neighbours; b < a; b++)
            add_link(graph, *a, *b, *link_of(graph, cell, *a), *link_of(graph, cell, *b));
}

static void join(Graph *graph, const Sides *sides) {
    Encoder *encoder = graph->encoder;
    for (int cell = 0; cell < graph->count; cell++)
        for (const int16_t *other = sides[cell].at; other < sides[cell].at + SIDE_COUNT; other++)
            if (*other > cell)
                add_link(graph, cell, *other, graph->inside[cell], graph->inside[*other]);
    Literal has_any = LITERAL_TRUE;
    for (int left = graph->count - 1; left >= 0 && !encoder->stopped; left--) {
        const int cell = least_linked(graph);
        const Literal has_more = left ? encoder_new_variables(encoder, 1) : LITERAL_FALSE;
        encoder_binary(encoder, -graph->inside[cell], has_any);
        encoder_binary(encoder, -has_more, has_any);
        encoder_ternary(encoder, -has_any, graph->inside[cell], has_more);
        eliminate(graph, cell, has_more);
        has_any = has_more;
    }
}

void encode_connected(Encoder *encoder, const Constraint *constraint) {
    const Connected area = constraint->connected;
    const size_t count = (size_t)constraint->cell_count;
    int *room = encoder_scratch(encoder, 3 * count + count * count / 2, sizeof *room);
    if (!room)
        return;
    Graph graph = {.encoder = encoder,
                   .count = constraint->cell_count,
                   .inside = room,
                   .degrees = room + count,
                   .neighbours = room + 2 * count,
                   .links = room + 3 * count};
    for (int cell = 0; cell < graph.count; cell++)
        graph.inside[cell] = gate_holds_any(encoder, constraint->cells[cell], area.values);
    join(&graph, area.sides);
    if (area.size) {
        const Unary size = unary_count(encoder, graph.inside, graph.count, area.size);
        encoder_unit(encoder, unary_at_least(size, area.size));
    }
    free(room);
}
