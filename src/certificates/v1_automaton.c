/* An automaton, unrolled over its cells. Each state that it can be in between two cells has a
 * variable, and so has each move, by which a state reads a value. The true ones are its path. */
#include "certificates/v1_encoder.h"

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
static void leave(Plain *plain, Item from, Cell cell, const int64_t *targets, Items *moves) {
    const size_t first = moves->count;
    for (int value = 1; value <= plain->size; value++) {
        if (targets[value - 1] == PLAIN_REJECT)
            continue;
        const Literal move = plain_new_variables(plain, 1);
        moves->items[moves->count++] = (Item){targets[value - 1], move, value};
        plain_implies(plain, move, from.variable);
        plain_implies(plain, move, plain_placement(plain, cell, value));
    }
    plain_push(plain, -from.variable);
    for (size_t i = first; i < moves->count; i++)
        plain_push(plain, moves->items[i].variable);
    plain_end(plain);
}

/* A value needs a move that reads it. */
static void read_cell(Plain *plain, Cell cell, Items moves) {
    for (int value = 1; value <= plain->size; value++) {
        plain_push(plain, -plain_placement(plain, cell, value));
        for (size_t i = 0; i < moves.count; i++)
            if (moves.items[i].value == value)
                plain_push(plain, moves.items[i].variable);
        plain_end(plain);
    }
}

/* A move needs the state that it leads to, and a state needs a move into it. Turns the list of
 * moves into that of their states. */
static void arrive(Plain *plain, Items *moves) {
    Item *items = moves->items;
    qsort(items, moves->count, sizeof *items, by_state_then_variable);
    size_t states = 0;
    for (size_t first = 0, end = 0; first < moves->count; first = end) {
        const Item state = {items[first].state, plain_new_variables(plain, 1), 0};
        for (; end < moves->count && items[end].state == state.state; end++)
            plain_implies(plain, items[end].variable, state.variable);
        plain_push(plain, -state.variable);
        for (size_t i = first; i < end; i++)
            plain_push(plain, items[i].variable);
        plain_end(plain);
        items[states++] = state;
    }
    moves->count = states;
}

void plain_automaton(Plain *plain, Span span, PlainStep *step, const void *context) {
    Item start = {.variable = plain_new_variables(plain, 1)};
    plain_push(plain, start.variable);
    plain_end(plain);
    Items states = {&start, 1};
    Arena arena = {0};
    for (int position = 0; position < span.count && !plain->stopped; position++) {
        Items moves = {
            task_new(plain->task, &arena, states.count * (size_t)plain->size, sizeof(Item)), 0};
        plain->stopped = !moves.items;
        if (!moves.items)
            break;
        for (size_t i = 0; i < states.count && !plain->stopped; i++) {
            int64_t targets[MAX_SIZE] = {0};
            for (int value = 1; value <= plain->size; value++)
                targets[value - 1] = step(context, position, states.items[i].state, value);
            leave(plain, states.items[i], span.cells[position], targets, &moves);
        }
        read_cell(plain, span.cells[position], moves);
        if (position + 1 < span.count)
            arrive(plain, &moves);
        states = moves;
    }
    arena_free(&arena);
}
