/* An X-sum: the first X cells of a row or column add up to its number, X being the first. */
#include "network/lower.h"

static Range sums_of(const Puzzle *puzzle, int cells) {
    return puzzle->is_raw ? (Range){cells * puzzle->lowest, cells * puzzle_highest(puzzle)}
                          : puzzle_distinct_sums(puzzle, cells);
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    return (Range){puzzle->lowest, sums_of(puzzle, clue->cell_count).highest};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const Span summed = {clue->cells, puzzle_number(puzzle, grid[clue->cells[0]])};
    return clue->value == NO_VALUE ||
           (summed.count <= clue->cell_count && span_sum(puzzle, summed, grid) == clue->value);
}

/* The state holds what is missing from the sum and the cells left to make it; 0 is done. */
static State count_down(const void *context, int position, State state, int value) {
    const Puzzle *puzzle = ((const ClueInPuzzle *)context)->puzzle;
    const Clue *clue = ((const ClueInPuzzle *)context)->clue;
    const int number = puzzle_number(puzzle, value);
    if (position > 0 && state == 0)
        return 0;
    if (position == 0 && number == 0)
        return clue->value == 0 ? 0 : REJECT;
    const int cells = (position == 0 ? number : (int)(state % MAX_SIDE)) - 1;
    const State missing = (position == 0 ? clue->value : state / MAX_SIDE) - number;
    const Range reach = sums_of(puzzle, cells);
    if (position + cells >= clue->cell_count || missing < reach.lowest || missing > reach.highest)
        return REJECT;
    return missing * MAX_SIDE + cells;
}

static void lower(Network *network, const Clue *clue) {
    if (clue->value != NO_VALUE)
        lower_automaton(network, clue_cells(clue), count_down,
                        &(ClueInPuzzle){network->puzzle, clue});
}

const ClueKind clue_xsum = {
    .key = "xsum",
    .word = "xsum",
    .noun = "X-sum",
    .meaning = "the sum of the first X values, where X is the first",
    .look = {.glyph = GLYPH_CIRCLED_NUMBER},
    .shape = SHAPE_OUTSIDE,
    .value_use = VALUE_OPTIONAL,
    .is_common = true,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
