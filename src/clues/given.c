/* A value that the setter has filled in. */
#include "network/lower.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    return clue->value < 1 || clue->value > puzzle->value_count
               ? "has a value that the grid does not have"
               : NULL;
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){1, puzzle->value_count};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return grid[clue->cells[0]] == clue->value;
}

static void lower(Network *network, const Clue *clue) {
    lower_domain(network, clue->cells[0], candidates_of(clue->value));
}

const ClueKind clue_given = {
    .key = "given",
    .word = "given",
    .noun = "given",
    .look = {.glyph = GLYPH_VALUES},
    .shape = SHAPE_CELL,
    .value_use = VALUE_REQUIRED,
    .is_given = true,
    .reading = READS_IDENTITY,
    .complete = complete,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};

Clue given_clue(int cell, int value) {
    return (Clue){.kind = &clue_given, .value = value, .cells = cell_alone(cell), .cell_count = 1};
}
