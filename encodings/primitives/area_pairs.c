/* Two areas of the same cells that share no value cannot cross, since the grid is a plane. That
 * rules out a chessboard of two by two cells, and their taking turns along the border. A solver
 * would take very long to find either from the links. */
#include "encodings/primitives/gates.h"
#include "encodings/primitives/primitives.h"

#include <stdlib.h>
#include <string.h>

/* Whether each cell is in either area. */
typedef struct {
    Encoder *encoder;
    const Sides *sides;
    int count;
    const Literal *first;
    const Literal *second;
} AreaPair;

static void forbid_chessboards(const AreaPair *pair) {
    for (int cell = 0; cell < pair->count; cell++) {
        const int right = pair->sides[cell].at[SIDE_RIGHT];
        const int below = pair->sides[cell].at[SIDE_DOWN];
        if (right == NO_CELL || below == NO_CELL || pair->sides[right].at[SIDE_DOWN] == NO_CELL)
            continue;
        encoder_push(pair->encoder, -pair->first[cell]);
        encoder_push(pair->encoder, -pair->first[pair->sides[right].at[SIDE_DOWN]]);
        encoder_binary(pair->encoder, -pair->second[right], -pair->second[below]);
    }
}

static bool is_rectangle(const AreaPair *pair) {
    int width = 1;
    while (pair->sides[width - 1].at[SIDE_RIGHT] != NO_CELL)
        width++;
    for (int cell = 0; cell < pair->count; cell++)
        if (pair->sides[cell].at[SIDE_DOWN] !=
            (cell + width < pair->count ? cell + width : NO_CELL))
            return false;
    return pair->count % width == 0 && width > 1 && width < pair->count;
}

/* Going round once, no cells of the first, second, first and second come in that order. */
static void forbid_turns_on_border(const AreaPair *pair) {
    static const int ways[] = {SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT, SIDE_UP};
    Literal seen[] = {LITERAL_FALSE, LITERAL_FALSE, LITERAL_FALSE};
    for (int way = 0, cell = 0; way < SIDE_COUNT; way++) {
        for (; pair->sides[cell].at[ways[way]] != NO_CELL; cell = pair->sides[cell].at[ways[way]]) {
            encoder_binary(pair->encoder, -seen[2], -pair->second[cell]);
            seen[2] = gate_or_both(pair->encoder, seen[2], seen[1], pair->first[cell]);
            seen[1] = gate_or_both(pair->encoder, seen[1], seen[0], pair->second[cell]);
            seen[0] = gate_either(pair->encoder, seen[0], pair->first[cell]);
        }
    }
}

static void keep_apart(Encoder *encoder, const Constraint *a, const Constraint *b) {
    const int count = a->cell_count;
    Literal *inside = encoder_scratch(encoder, 2 * (size_t)count, sizeof *inside);
    if (!inside)
        return;
    encoder_guard(encoder, (const int[]){a->guards[0], b->guards[0]}, 2);
    for (int i = 0; i < count; i++) {
        inside[i] = gate_holds_any(encoder, a->cells[i], a->connected.values);
        inside[count + i] = gate_holds_any(encoder, a->cells[i], b->connected.values);
    }
    const AreaPair pairs[] = {{encoder, a->connected.sides, count, inside, inside + count},
                              {encoder, a->connected.sides, count, inside + count, inside}};
    for (int i = 0; i < 2; i++) {
        forbid_chessboards(&pairs[i]);
        if (is_rectangle(&pairs[i]))
            forbid_turns_on_border(&pairs[i]);
    }
    free(inside);
}

static bool is_area(const Constraint *constraint) {
    return constraint->kind == CONSTRAINT_CONNECTED && constraint->guard_count == 1;
}

static bool are_apart(const Constraint *a, const Constraint *b) {
    return is_area(b) && !(a->connected.values & b->connected.values) &&
           a->cell_count == b->cell_count &&
           memcmp(a->cells, b->cells, (size_t)a->cell_count * sizeof(Cell)) == 0;
}

/* If this area is the last of one for each value, all of a size, they are like regions. */
static void tile(Encoder *encoder, const Constraint *last) {
    const int size = last->connected.size;
    const int value_count = encoder->variables->value_count;
    if (size < 2 || size > value_count || size * value_count != last->cell_count)
        return;
    int guards[MAX_VALUES];
    int count = 0;
    Candidates covered = 0;
    for (const Constraint *area = encoder->network->constraints; area <= last; area++) {
        if ((area == last || are_apart(last, area)) && area->connected.size == size &&
            candidates_single(area->connected.values) && !(covered & area->connected.values)) {
            covered |= area->connected.values;
            guards[count++] = area->guards[0];
        }
    }
    if (count < value_count)
        return;
    encoder_guard(encoder, guards, count);
    encode_tiling(encoder, (Span){last->cells, last->cell_count}, last->connected.sides, size);
}

void encode_area_pairs(Encoder *encoder) {
    const Constraint *first = encoder->network->constraints;
    for (int i = 0; i < encoder->network->constraint_count && !encoder->stopped; i++) {
        if (!is_area(&first[i]))
            continue;
        for (int j = 0; j < i && !encoder->stopped; j++)
            if (are_apart(&first[i], &first[j]))
                keep_apart(encoder, &first[i], &first[j]);
        tile(encoder, &first[i]);
    }
}
