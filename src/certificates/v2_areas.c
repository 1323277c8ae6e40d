#include "certificates/v2_areas.h"

#include "base/memory.h"

#include <stdlib.h>

/* A zero is left out of the clause. */
static void state(FrozenEncoder *encoder, Literal a, Literal b, Literal c) {
    const Literal literals[] = {a, b, c};
    for (int i = 0; i < 3; i++)
        if (literals[i])
            frozen_push(encoder, literals[i]);
    frozen_end(encoder);
}

static int *new_room(FrozenEncoder *encoder, int count) {
    int *room = task_require(encoder->task, memory_new((size_t)count, sizeof *room));
    encoder->stopped |= !room;
    return room;
}

/* A sequential counter. Of the variables from the one returned, the first is true, and the one k
 * further on is true just if at least k of the literals are, up to `most` + 1. */
static Literal state_counter(FrozenEncoder *encoder, const Literal *literals, int count, int most) {
    Literal before = frozen_new_variables(encoder, most + 2);
    for (int k = 0; k <= most + 1; k++)
        state(encoder, k ? -(before + k) : before, 0, 0);
    for (int i = 0; i < count && !encoder->stopped; i++) {
        const Literal after = frozen_new_variables(encoder, most + 2);
        state(encoder, after, 0, 0);
        for (int k = 1; k <= most + 1; k++) {
            state(encoder, -(before + k), after + k, 0);
            state(encoder, -(before + k - 1), -literals[i], after + k);
            state(encoder, -(after + k), before + k - 1, 0);
            state(encoder, -(after + k), before + k, literals[i]);
        }
        before = after;
    }
    return before;
}

static void state_exactly(FrozenEncoder *encoder, const Literal *literals, int count, int wanted) {
    const Literal at_least = state_counter(encoder, literals, count, wanted);
    state(encoder, at_least + wanted, 0, 0);
    state(encoder, -(at_least + wanted + 1), 0, 0);
}

/* A new variable that is true just if `otherwise`, which may be 0, or both others are. */
static Literal state_or_both(FrozenEncoder *encoder, Literal otherwise, Literal a, Literal b) {
    const Literal result = frozen_new_variables(encoder, 1);
    if (otherwise)
        state(encoder, -otherwise, result, 0);
    state(encoder, -a, -b, result);
    state(encoder, -result, otherwise, a);
    state(encoder, -result, otherwise, b);
    return result;
}

/* A variable that is true just if the two cells are equal. One that is made outside a choice serves
 * from then on. */
static Literal state_equal(FrozenEncoder *encoder, int a, int b) {
    const int cell_count = encoder->puzzle->cell_count;
    if (!encoder->equalities && !encoder->stopped)
        encoder->equalities = new_room(encoder, cell_count * cell_count);
    Literal *known = encoder->equalities;
    if (!known || known[a * cell_count + b])
        return known ? known[a * cell_count + b] : 0;
    const Literal equal = frozen_new_variables(encoder, 1);
    if (!encoder->guard_count)
        known[a * cell_count + b] = known[b * cell_count + a] = equal;
    for (int value = 1; value <= encoder->value_count; value++) {
        const Literal in_a = frozen_placement(encoder, a, value);
        const Literal in_b = frozen_placement(encoder, b, value);
        state(encoder, -in_a, -in_b, equal);
        state(encoder, -equal, -in_a, in_b);
        state(encoder, -equal, in_a, -in_b);
    }
    return equal;
}

/* links[a * REACH + d] joins cell a to the one d further on, or is 0. No row is longer. */
enum { REACH = MAX_SIDE + 1 };

/* The cell's links to later cells link those to each other. */
static void pass_links_on(FrozenEncoder *encoder, Literal *links) {
    for (int near = 1; near < REACH; near++) {
        for (int far = near + 1; links[near] && far < REACH; far++) {
            if (!links[far])
                continue;
            Literal *link = &links[near * REACH + far - near];
            *link = state_or_both(encoder, *link, links[near], links[far]);
        }
    }
}

static void state_joined(FrozenEncoder *encoder, const Sides *sides, const Literal *inside,
                         int count, Literal *links) {
    for (int cell = 0; cell < count; cell++)
        for (const int16_t *next = sides[cell].at; next < sides[cell].at + SIDE_COUNT; next++)
            if (*next > cell)
                links[cell * REACH + *next - cell] =
                    state_or_both(encoder, 0, inside[cell], inside[*next]);
    const Literal has_more = frozen_new_variables(encoder, count);
    for (int cell = 0; cell + 1 < count && !encoder->stopped; cell++, links += REACH) {
        state(encoder, -inside[cell + 1], has_more + cell, 0);
        state(encoder, -(has_more + cell + 1), has_more + cell, 0);
        frozen_push(encoder, -inside[cell]);
        for (int distance = 1; distance < REACH; distance++)
            if (links[distance])
                frozen_push(encoder, links[distance]);
        state(encoder, -(has_more + cell), 0, 0);
        pass_links_on(encoder, links);
    }
}

void v2_connected(FrozenEncoder *encoder, const Constraint *constraint) {
    const Connected area = constraint->connected;
    const int count = constraint->cell_count;
    Literal *inside = new_room(encoder, count + count * REACH);
    if (!inside)
        return;
    for (int i = 0; i < count; i++) {
        inside[i] = frozen_new_variables(encoder, 1);
        for (int value = 1; value <= encoder->value_count; value++)
            frozen_implies(encoder, frozen_placement(encoder, constraint->cells[i], value),
                           candidates_has(area.values, value) ? inside[i] : -inside[i]);
    }
    for (int i = 0; i < count; i++)
        frozen_push(encoder, inside[i]);
    frozen_end(encoder);
    state_joined(encoder, area.sides, inside, count, inside + count);
    if (area.size)
        state_exactly(encoder, inside, count, area.size);
    free(inside);
}

/* A label is first used after the one below it, and the last is used. None lies beyond. */
static void state_label_order(FrozenEncoder *encoder, const Cell *labels, int count, int last) {
    for (int label = 1; label <= encoder->value_count; label++) {
        for (int cell = 0; label > 1 && cell < count && !encoder->stopped; cell++) {
            for (int before = 0; label <= last && before < cell; before++)
                frozen_push(encoder, frozen_placement(encoder, labels[before], label - 1));
            state(encoder, -frozen_placement(encoder, labels[cell], label), 0, 0);
        }
    }
    for (int cell = 0; cell < count; cell++)
        frozen_push(encoder, frozen_placement(encoder, labels[cell], last));
    frozen_end(encoder);
}

/* What one cell, the anchor, has of each other. A cell that is too far away has zeros. */
typedef struct {
    const Constraint *division;
    const Cell *labels;
    int count;
    int anchor;
    Literal *shared; /* it has the anchor's label */
    Literal *walks;  /* a walk within that label reaches it, of this many steps or fewer */
    int *steps;      /* -1 until it is reached. Neighbours are never reached in the same step */
} Around;

static void state_step(FrozenEncoder *encoder, const Around *around, int cell, int steps) {
    const int16_t *sides = around->division->division.sides[cell].at;
    bool is_reached = false;
    for (int side = 0; side < SIDE_COUNT; side++)
        is_reached |= sides[side] != NO_CELL && around->steps[sides[side]] == steps - 1;
    if (!is_reached || cell == around->anchor)
        return;
    if (!around->shared[cell])
        around->shared[cell] =
            state_equal(encoder, around->labels[around->anchor], around->labels[cell]);
    const Literal walk = frozen_new_variables(encoder, 1);
    state(encoder, -walk, around->shared[cell], 0);
    for (int side = 0; steps > 1 && side < SIDE_COUNT; side++)
        if (sides[side] != NO_CELL && around->walks[sides[side]])
            frozen_push(encoder, around->walks[sides[side]]);
    if (steps > 1)
        state(encoder, around->walks[cell], -walk, 0);
    around->walks[cell] = walk;
    around->steps[cell] = steps;
}

static void state_member(FrozenEncoder *encoder, const Around *around, int cell) {
    const Literal shared = around->shared[cell];
    const Cell *cells = around->division->cells;
    state(encoder, -shared, around->walks[cell], 0);
    for (int value = 1; cell > around->anchor && value <= encoder->value_count; value++)
        state(encoder, -shared, -frozen_placement(encoder, cells[around->anchor], value),
              -frozen_placement(encoder, cells[cell], value));
    for (int side = 0; side < SIDE_COUNT; side++) {
        const int next = around->division->division.sides[cell].at[side];
        if (next == NO_CELL || next == around->anchor)
            continue;
        const Literal edge = state_equal(encoder, around->labels[cell], around->labels[next]);
        state(encoder, -shared, -edge, around->shared[next]);
        if (next > cell && around->shared[next])
            state(encoder, -shared, -around->shared[next], edge);
    }
}

static void state_region(FrozenEncoder *encoder, const Around *around) {
    const int size = around->division->division.size;
    for (int cell = 0; cell < around->count; cell++) {
        around->shared[cell] = around->walks[cell] = 0;
        around->steps[cell] = cell == around->anchor ? 0 : -1;
    }
    for (int steps = 1; steps < size && !encoder->stopped; steps++)
        for (int cell = 0; cell < around->count; cell++)
            state_step(encoder, around, cell, steps);
    for (int cell = 0; cell < around->count; cell++)
        if (around->shared[cell])
            state_member(encoder, around, cell);
    int near = 0;
    for (int cell = 0; cell < around->count; cell++)
        if (around->shared[cell])
            around->shared[near++] = around->shared[cell];
    state_exactly(encoder, around->shared, near, size - 1);
}

void v2_division(FrozenEncoder *encoder, const Constraint *constraint) {
    const int count = constraint->cell_count / 2;
    Literal *room = new_room(encoder, 3 * count);
    if (!room)
        return;
    Around around = {.division = constraint,
                     .labels = constraint->cells + count,
                     .count = count,
                     .shared = room,
                     .walks = room + count,
                     .steps = room + count + count};
    state_label_order(encoder, around.labels, count, count / constraint->division.size);
    for (; around.anchor < count && !encoder->stopped; around.anchor++)
        state_region(encoder, &around);
    free(room);
}

void v2_runs(FrozenEncoder *encoder, const Constraint *constraint) {
    const Runs runs = constraint->runs;
    const Cell *cells = constraint->cells;
    Literal *counted = new_room(encoder, constraint->cell_count);
    if (!counted)
        return;
    int count = 0;
    for (int arm = 0; arm < runs.arm_count; arm++) {
        for (int i = 0; i < runs.lengths[arm]; i++, count++) {
            const Literal equal = state_equal(encoder, cells[1], cells[2 + count]);
            counted[count] = i ? state_or_both(encoder, 0, counted[count - 1], equal) : equal;
        }
    }
    const int highest = encoder->value_count - runs.base;
    const int most = highest < count ? highest : count;
    const Literal at_least = most < 0 ? 0 : state_counter(encoder, counted, count, most);
    for (int value = 1; value <= encoder->value_count; value++) {
        const Literal placed = frozen_placement(encoder, cells[0], value);
        const int wanted = value - runs.base;
        if (wanted < 0 || wanted > most) {
            state(encoder, -placed, 0, 0);
        } else {
            state(encoder, -placed, at_least + wanted, 0);
            state(encoder, -placed, -(at_least + wanted + 1), 0);
        }
    }
    free(counted);
}
