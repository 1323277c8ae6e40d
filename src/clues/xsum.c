/* X-sums: the first X cells of a row or column add up to the number, X being the first. */
#include "network/lower.h"

static Range xsum_numbers(int size, const Clue *clue) {
    (void)clue;
    return (Range){1, size * (size + 1) / 2};
}

static bool xsum_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    const Span summed = {clue->cells, grid[clue->cells[0]]};
    return clue->value == NO_VALUE || span_sum(summed, grid) == clue->value;
}

/* The state holds what is missing from the sum and the cells left to make it; 0 is done. */
static State count_down(const void *context, int position, State state, int value) {
    const Clue *clue = context;
    if (position > 0 && state == 0)
        return 0;
    const State cells = (position == 0 ? value : state % MAX_SIZE) - 1;
    const State missing = (position == 0 ? clue->value : state / MAX_SIZE) - value;
    const State least = cells * (cells + 1) / 2;
    if (missing < least || missing > least + cells * (clue->cell_count - cells))
        return REJECT;
    return missing * MAX_SIZE + cells;
}

static void xsum_lower(Network *network, const Clue *clue) {
    if (clue->value != NO_VALUE)
        lower_automaton(network, clue_cells(clue), count_down, clue);
}

const ClueKind clue_xsum = {
    .key = "xsum",
    .word = "xsum",
    .noun = "X-sum",
    .shape = SHAPE_OUTSIDE,
    .value_use = VALUE_OPTIONAL,
    .numbers_to_try = xsum_numbers,
    .holds = xsum_holds,
    .lower = xsum_lower,
};
