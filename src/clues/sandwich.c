/* Sandwiches: the sum of the values that lie between the 1 and the N of a row or column. */
#include "network/lower.h"

static Range sandwich_numbers(int size, const Clue *clue) {
    (void)clue;
    return (Range){0, size * (size - 1) / 2 - 1};
}

static bool sandwich_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    int crusts = 0;
    int sum = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        const int value = grid[clue->cells[i]];
        if (value == 1 || value == puzzle->size)
            crusts++;
        else if (crusts == 1)
            sum += value;
    }
    return clue->value == NO_VALUE || sum == clue->value;
}

enum { BEFORE = 0, AFTER = -1 };

/* Between the crusts the state is the sum so far, plus 1. */
static State read_filling(const void *context, int position, State state, int value) {
    const Clue *clue = context;
    const bool crust = value == 1 || value == clue->cell_count;
    if (state == BEFORE)
        state = crust ? 1 : BEFORE;
    else if (crust)
        state = state == clue->value + 1 ? AFTER : REJECT;
    else if (state != AFTER)
        state = state + value <= clue->value + 1 ? state + value : REJECT;
    return position == clue->cell_count - 1 && state != AFTER ? REJECT : state;
}

static void sandwich_lower(Network *network, const Clue *clue) {
    if (clue->value > sandwich_numbers(network->puzzle->size, clue).highest)
        lower_contradiction(network, clue->cells[0]);
    else if (clue->value != NO_VALUE)
        lower_automaton(network, clue_cells(clue), read_filling, clue);
}

const ClueKind clue_sandwich = {
    .key = "sandwichsum",
    .word = "sandwich",
    .noun = "sandwich",
    .shape = SHAPE_OUTSIDE,
    .value_use = VALUE_OPTIONAL,
    .numbers_to_try = sandwich_numbers,
    .holds = sandwich_holds,
    .lower = sandwich_lower,
};
