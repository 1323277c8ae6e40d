/* A sandwich: the sum of the numbers that lie between the lowest and the highest value in a row or
 * column, which must hold both. */
#include "network/lower.h"

/* Where the crusts may repeat, there is no telling which two are meant. */
static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)clue;
    return puzzle->is_raw ? "needs a row or column whose values differ, and the grid is raw" : NULL;
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    const int inner = clue->cell_count > 2 ? clue->cell_count - 2 : 0;
    return (Range){0, puzzle_distinct_sums(puzzle, inner + 1).highest - puzzle_highest(puzzle)};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    int crusts = 0;
    int sum = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        const int value = grid[clue->cells[i]];
        if (value == 1 || value == puzzle->value_count)
            crusts++;
        else if (crusts == 1)
            sum += puzzle_number(puzzle, value);
    }
    return clue->value == NO_VALUE || (crusts >= 2 && sum == clue->value);
}

enum { BEFORE = 0, AFTER = -1 };

/* Between the crusts the state is the sum so far, plus 1. */
static State read_filling(const void *context, int position, State state, int value) {
    const Puzzle *puzzle = ((const ClueInPuzzle *)context)->puzzle;
    const Clue *clue = ((const ClueInPuzzle *)context)->clue;
    const bool crust = value == 1 || value == puzzle->value_count;
    const State filled = state + puzzle_number(puzzle, value);
    if (state == BEFORE)
        state = crust ? 1 : BEFORE;
    else if (crust)
        state = state == clue->value + 1 ? AFTER : REJECT;
    else if (state != AFTER)
        state = filled <= clue->value + 1 ? filled : REJECT;
    return position == clue->cell_count - 1 && state != AFTER ? REJECT : state;
}

static void lower(Network *network, const Clue *clue) {
    if (clue->value > numbers_to_try(network->puzzle, clue).highest)
        lower_contradiction(network, clue->cells[0]);
    else if (clue->value != NO_VALUE)
        lower_automaton(network, clue_cells(clue), read_filling,
                        &(ClueInPuzzle){network->puzzle, clue});
}

const ClueKind clue_sandwich = {
    .key = "sandwichsum",
    .word = "sandwich",
    .noun = "sandwich",
    .meaning = "the sum between the lowest and the highest value",
    .look = {.glyph = GLYPH_NUMBER},
    .shape = SHAPE_OUTSIDE,
    .value_use = VALUE_OPTIONAL,
    .is_common = true,
    .complete = complete,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
