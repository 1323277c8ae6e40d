/* An automaton, unrolled over its cells. Each state that it can be in between two cells has a
 * variable, and so has each move, by which a state reads a value. The true ones are its path. */
#include "certificates/v1.h"

#include <stdlib.h>

typedef struct {
    int64_t state; /* for a move, the one that it leads to */
    Literal variable;
    int value; /* that a move reads */
} Item;

typedef struct {
    Item *items;
    size_t count;
} Items;

static int by_state_then_variable(const void *left, const void *right) {
    const Item *a = left;
    const Item *b = right;
    if (a->state != b->state)
        return a->state < b->state ? -1 : 1;
    return a->variable - b->variable;
}

/* A move needs its state and its value, and a state needs a move out of it. */
static void leave(FrozenEncoder *encoder, Item from, Cell cell, const int64_t *targets,
                  Items *moves) {
    const size_t first = moves->count;
    for (int value = 1; value <= encoder->value_count; value++) {
        if (targets[value - 1] == V1_REJECT)
            continue;
        const Literal move = frozen_new_variables(encoder, 1);
        moves->items[moves->count++] = (Item){targets[value - 1], move, value};
        frozen_implies(encoder, move, from.variable);
        frozen_implies(encoder, move, frozen_placement(encoder, cell, value));
    }
    frozen_push(encoder, -from.variable);
    for (size_t i = first; i < moves->count; i++)
        frozen_push(encoder, moves->items[i].variable);
    frozen_end(encoder);
}

/* A value needs a move that reads it. */
static void read_cell(FrozenEncoder *encoder, Cell cell, Items moves) {
    for (int value = 1; value <= encoder->value_count; value++) {
        frozen_push(encoder, -frozen_placement(encoder, cell, value));
        for (size_t i = 0; i < moves.count; i++)
            if (moves.items[i].value == value)
                frozen_push(encoder, moves.items[i].variable);
        frozen_end(encoder);
    }
}

/* A move needs the state that it leads to, and a state needs a move into it. Turns the list of
 * moves into that of their states. */
static void arrive(FrozenEncoder *encoder, Items *moves) {
    Item *items = moves->items;
    qsort(items, moves->count, sizeof *items, by_state_then_variable);
    size_t states = 0;
    for (size_t first = 0, end = 0; first < moves->count; first = end) {
        const Item state = {items[first].state, frozen_new_variables(encoder, 1), 0};
        for (; end < moves->count && items[end].state == state.state; end++)
            frozen_implies(encoder, items[end].variable, state.variable);
        frozen_push(encoder, -state.variable);
        for (size_t i = first; i < end; i++)
            frozen_push(encoder, items[i].variable);
        frozen_end(encoder);
        items[states++] = state;
    }
    moves->count = states;
}

void v1_automaton(FrozenEncoder *encoder, Span span, V1Step *step, const void *context) {
    Item start = {.variable = frozen_new_variables(encoder, 1)};
    frozen_push(encoder, start.variable);
    frozen_end(encoder);
    Items states = {&start, 1};
    Arena arena = {0};
    for (int position = 0; position < span.count && !encoder->stopped; position++) {
        Items moves = {task_new(encoder->task, &arena, states.count * (size_t)encoder->value_count,
                                sizeof(Item)),
                       0};
        encoder->stopped = !moves.items;
        if (!moves.items)
            break;
        for (size_t i = 0; i < states.count && !encoder->stopped; i++) {
            int64_t targets[MAX_VALUES] = {0};
            for (int value = 1; value <= encoder->value_count; value++)
                targets[value - 1] = step(context, position, states.items[i].state, value);
            leave(encoder, states.items[i], span.cells[position], targets, &moves);
        }
        read_cell(encoder, span.cells[position], moves);
        if (position + 1 < span.count)
            arrive(encoder, &moves);
        states = moves;
    }
    arena_free(&arena);
}
