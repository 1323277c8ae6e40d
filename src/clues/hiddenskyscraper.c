/* A hidden skyscraper: the first number of a row or column that is no higher than one before it. */
#include "network/lower.h"

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){puzzle->lowest, puzzle_highest(puzzle) - !puzzle->is_raw};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    int i = 1;
    while (i < clue->cell_count && grid[clue->cells[i]] > grid[clue->cells[i - 1]])
        i++;
    return clue->value == NO_VALUE ||
           (i < clue->cell_count && puzzle_number(puzzle, grid[clue->cells[i]]) == clue->value);
}

enum { FOUND = -1 };

/* The state is the tallest so far. Where the cells differ, the hidden one is nowhere else. */
static State look_along(const void *context, int position, State tallest, int value) {
    const ClueInPuzzle *of = context;
    const bool is_wanted = puzzle_number(of->puzzle, value) == of->clue->value;
    if (value <= tallest)
        return is_wanted ? FOUND : REJECT;
    if (is_wanted && !of->puzzle->is_raw)
        return REJECT;
    if (tallest == FOUND)
        return FOUND;
    return position < of->clue->cell_count - 1 ? value : REJECT;
}

static void lower(Network *network, const Clue *clue) {
    if (clue->value != NO_VALUE)
        lower_automaton(network, clue_cells(clue), look_along,
                        &(ClueInPuzzle){network->puzzle, clue});
}

const ClueKind clue_hiddenskyscraper = {
    .key = "hiddenskyscraper",
    .word = "hiddenskyscraper",
    .noun = "hidden skyscraper",
    .meaning = "the first value that a higher one before it hides",
    .look = {.glyph = GLYPH_BOXED_NUMBER, .label = "hidden"},
    .shape = SHAPE_OUTSIDE,
    .value_use = VALUE_OPTIONAL,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
