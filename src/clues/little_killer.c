/* A little killer: the sum of a diagonal, on which values may repeat. */
#include "network/lower.h"

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    return (Range){clue->cell_count * puzzle->lowest, clue->cell_count * puzzle_highest(puzzle)};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return clue->value == NO_VALUE || span_sum(puzzle, clue_cells(clue), grid) == clue->value;
}

static void lower(Network *network, const Clue *clue) {
    if (clue->value != NO_VALUE)
        lower_sum(network, clue_cells(clue), NULL, clue->value);
}

const ClueKind clue_little_killer = {
    .key = "littlekillersum",
    .word = "littlekiller",
    .noun = "little killer",
    .meaning = "the sum of the diagonal",
    .look = {.glyph = GLYPH_POINTING_NUMBER},
    .shape = SHAPE_DIAGONAL,
    .value_use = VALUE_OPTIONAL,
    .states_sum = true,
    .is_common = true,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
