/* Regions are stated by literals that say that two cells share one. Labels only follow from those,
 * so what a solver learns about a region holds whichever label it gets. */
#include "encodings/primitives/gates.h"
#include "encodings/primitives/primitives.h"

#include <stdlib.h>

typedef struct {
    Encoder *encoder;
    const Sides *sides;
    const Cell *labels;
    int count;
    int size;
    Literal *together; /* for each two cells */
    int *distances;    /* likewise; `size` if they are too far apart for one region */
    int *is_white;
    Literal *room; /* a place for each cell */
} Regions;

static Literal together(const Regions *regions, int a, int b) {
    return b == NO_CELL ? LITERAL_FALSE : regions->together[a * regions->count + b];
}

static Literal labelled(const Regions *regions, int cell, int label) {
    return encoder_placement(regions->encoder, regions->labels[cell], label);
}

static void find_near(const Regions *regions, int start) {
    int *distances = regions->distances + (ptrdiff_t)start * regions->count;
    Literal *literals = regions->together + (ptrdiff_t)start * regions->count;
    int *queue = regions->room;
    for (int cell = 0; cell < regions->count; cell++) {
        distances[cell] = regions->size;
        literals[cell] = LITERAL_FALSE;
    }
    distances[queue[0] = start] = 0;
    for (int i = 0, reached = 1; i < reached; i++) {
        const int cell = queue[i];
        literals[cell] = gate_equal(regions->encoder, regions->labels[start], regions->labels[cell],
                                    distances[cell] < 2);
        for (int side = 0; side < SIDE_COUNT; side++) {
            const int next = regions->sides[cell].at[side];
            if (next != NO_CELL && distances[next] > distances[cell] + 1) {
                distances[next] = distances[cell] + 1;
                queue[reached++] = next;
            }
        }
    }
}

/* Of two neighbours, one is with the anchor just if the other is, or else a wall parts them. */
static void close_under_edges(const Regions *regions, int anchor) {
    for (int cell = 0; cell < regions->count; cell++) {
        for (int side = 0; cell != anchor && side < SIDE_COUNT; side++) {
            const int next = regions->sides[cell].at[side];
            if (next == NO_CELL || next == anchor)
                continue;
            const Literal here = together(regions, anchor, cell);
            const Literal there = together(regions, anchor, next);
            const Literal edge = together(regions, cell, next);
            encoder_ternary(regions->encoder, -here, -edge, there);
            if (next > cell)
                encoder_ternary(regions->encoder, -here, -there, edge);
        }
    }
}

/* A cell that is with the anchor is a few steps from it, within their region. On a grid, the
 * lengths of the paths between two cells are all odd or all even. */
static void require_paths(const Regions *regions, int anchor) {
    Encoder *encoder = regions->encoder;
    const int *distances = regions->distances + (ptrdiff_t)anchor * regions->count;
    Literal *within = regions->room;
    for (int cell = 0; cell < regions->count; cell++)
        within[cell] = distances[cell] < 2 ? together(regions, anchor, cell) : LITERAL_FALSE;
    for (int steps = 2; steps < regions->size; steps++) {
        for (int cell = 0; cell < regions->count; cell++) {
            const Literal shared = together(regions, anchor, cell);
            if (distances[cell] < 2 || distances[cell] > steps || (steps - distances[cell]) % 2 ||
                shared == LITERAL_FALSE)
                continue;
            const bool is_last = steps + 2 >= regions->size;
            const Literal near = is_last ? shared : encoder_new_variables(encoder, 1);
            if (!is_last)
                encoder_binary(encoder, -near, shared);
            encoder_binary(encoder, -within[cell], near);
            encoder_push(encoder, -near);
            for (int side = 0; side < SIDE_COUNT; side++)
                if (regions->sides[cell].at[side] != NO_CELL)
                    encoder_push(encoder, within[regions->sides[cell].at[side]]);
            encoder_end(encoder);
            within[cell] = near;
        }
    }
}

/* Only the black cells of a chessboard count their regions. A white one is joined to one. */
static void require_size(const Regions *regions, int anchor) {
    const int16_t *sides = regions->sides[anchor].at;
    regions->is_white[anchor] =
        (sides[SIDE_UP] == NO_CELL || !regions->is_white[sides[SIDE_UP]]) &&
        (sides[SIDE_LEFT] == NO_CELL || !regions->is_white[sides[SIDE_LEFT]]);
    if (regions->is_white[anchor]) {
        for (int side = 0; side < SIDE_COUNT; side++)
            encoder_push(regions->encoder, together(regions, anchor, sides[side]));
        encoder_end(regions->encoder);
        return;
    }
    int count = 0;
    int others = regions->size;
    for (int cell = 0; cell < regions->count; cell++) {
        const Literal shared = together(regions, anchor, cell);
        if (shared == LITERAL_TRUE && others)
            others--;
        else if (shared != LITERAL_FALSE)
            regions->room[count++] = shared;
    }
    const Unary size = unary_count(regions->encoder, regions->room, count, others);
    encoder_unit(regions->encoder, unary_at_least(size, others));
}

static void require_different(const Regions *regions, const Cell *cells, int anchor) {
    Encoder *encoder = regions->encoder;
    const Cell first = cells[anchor];
    for (int cell = anchor + 1; cell < regions->count; cell++) {
        const Cell second = cells[cell];
        if (!encoder_units_can_be_off(encoder) &&
            layout_shared_unit(encoder->network->layout, first, second) != NO_UNIT)
            continue;
        FOR_EACH_VALUE (value, encoder_candidates(encoder, first))
            encoder_ternary(encoder, -together(regions, anchor, cell),
                            -encoder_placement(encoder, first, value),
                            -encoder_placement(encoder, second, value));
    }
}

/* Labels cross the edges within a region. Its first cell takes the lowest that is not yet used. */
static void require_labels(const Regions *regions) {
    Encoder *encoder = regions->encoder;
    const int label_count = regions->count / regions->size;
    Literal used[MAX_VALUES + 1] = {LITERAL_TRUE};
    for (int label = 1; label <= label_count; label++)
        used[label] = LITERAL_FALSE;
    for (int cell = 0; cell < regions->count && !encoder->stopped; cell++) {
        const Literal is_first = encoder_new_variables(encoder, 1);
        for (int before = 0; before < cell; before++)
            encoder_binary(encoder, -is_first, -together(regions, cell, before));
        for (int before = 0; before < cell; before++)
            encoder_push(encoder, together(regions, cell, before));
        encoder_unit(encoder, is_first);
        for (int label = encoder->variables->value_count; label > label_count; label--)
            encoder_unit(encoder, -labelled(regions, cell, label));
        for (int label = label_count; label > 0; label--) {
            const Literal here = labelled(regions, cell, label);
            encoder_binary(encoder, -here, used[label - 1]);
            encoder_ternary(encoder, -here, -is_first, -used[label]);
            used[label] = gate_either(encoder, used[label], here);
            for (int side = 0; side < SIDE_COUNT; side++) {
                const int next = regions->sides[cell].at[side];
                if (next != NO_CELL)
                    encoder_ternary(encoder, -here, -together(regions, cell, next),
                                    labelled(regions, next, label));
            }
        }
    }
}

/* Returns false if memory has run out. Otherwise the caller frees `together`. */
static bool require_shapes(Regions *regions) {
    const size_t count = (size_t)regions->count;
    regions->together = encoder_scratch(regions->encoder, 2 * count * (count + 1), sizeof(int));
    if (!regions->together)
        return false;
    regions->distances = regions->together + count * count;
    regions->is_white = regions->distances + count * count;
    regions->room = regions->is_white + count;
    for (int cell = 0; cell < regions->count; cell++)
        find_near(regions, cell);
    for (int anchor = 0; anchor < regions->count && !regions->encoder->stopped; anchor++) {
        close_under_edges(regions, anchor);
        require_paths(regions, anchor);
        require_size(regions, anchor);
    }
    return true;
}

void encode_division(Encoder *encoder, const Constraint *constraint) {
    const int count = constraint->cell_count / 2;
    Regions regions = {.encoder = encoder,
                       .sides = constraint->division.sides,
                       .labels = constraint->cells + count,
                       .count = count,
                       .size = constraint->division.size};
    if (!require_shapes(&regions))
        return;
    for (int anchor = 0; anchor < count && !encoder->stopped; anchor++)
        require_different(&regions, constraint->cells, anchor);
    require_labels(&regions);
    free(regions.together);
}

void encode_tiling(Encoder *encoder, Span span, const Sides *sides, int size) {
    Regions regions = {.encoder = encoder,
                       .sides = sides,
                       .labels = span.cells,
                       .count = span.count,
                       .size = size};
    if (!require_shapes(&regions))
        return;
    for (int a = 0; a < span.count && !encoder->stopped; a++)
        for (int b = 0; b < a; b++)
            FOR_EACH_VALUE (value, encoder_candidates(encoder, span.cells[a]))
                encoder_ternary(encoder, -labelled(&regions, a, value),
                                -labelled(&regions, b, value), together(&regions, a, b));
    free(regions.together);
}
