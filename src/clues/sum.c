/* A sum of cells in which values may repeat. */
#include "network/lower.h"

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    return (Range){clue->cell_count * puzzle->lowest, clue->cell_count * puzzle_highest(puzzle)};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return span_sum(puzzle, clue_cells(clue), grid) == clue->value;
}

static void lower(Network *network, const Clue *clue) {
    lower_sum(network, clue_cells(clue), NULL, clue->value);
}

const ClueKind clue_sum = {
    .key = "sum",
    .word = "sum",
    .noun = "sum",
    .meaning = "values with this sum, which may repeat",
    .look = {.glyph = GLYPH_CAGE, .label = "sum"},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .value_use = VALUE_REQUIRED,
    .states_sum = true,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
