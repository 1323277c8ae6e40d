/* A numbered room: its number is in the X-th cell of a row or column, X being the first. */
#include "clues/common/indexing.h"

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){puzzle->lowest, puzzle_highest(puzzle)};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const int place = puzzle_number(puzzle, grid[clue->cells[0]]);
    return clue->value == NO_VALUE ||
           (place >= 1 && place <= clue->cell_count &&
            puzzle_number(puzzle, grid[clue->cells[place - 1]]) == clue->value);
}

static void lower(Network *network, const Clue *clue) {
    if (clue->value != NO_VALUE)
        indexing_lower(network, clue->cells[0], clue_cells(clue), clue->value,
                       !network->puzzle->is_raw);
}

const ClueKind clue_numberedroom = {
    .key = "numberedroom",
    .word = "numberedroom",
    .noun = "numbered room",
    .meaning = "the value in the X-th cell, where X is the first",
    .look = {.glyph = GLYPH_NUMBER, .label = "room"},
    .shape = SHAPE_OUTSIDE,
    .value_use = VALUE_OPTIONAL,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
