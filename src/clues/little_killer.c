/* Little killers: the sum of a diagonal, on which values may repeat. */
#include "network/lower.h"

static Range little_killer_numbers(int size, const Clue *clue) {
    return (Range){clue->cell_count, clue->cell_count * size};
}

static bool little_killer_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return clue->value == NO_VALUE || span_sum(clue_cells(clue), grid) == clue->value;
}

static void little_killer_lower(Network *network, const Clue *clue) {
    if (clue->value != NO_VALUE)
        lower_sum(network, clue_cells(clue), NULL, clue->value);
}

const ClueKind clue_little_killer = {
    .key = "littlekillersum",
    .word = "littlekiller",
    .noun = "little killer",
    .shape = SHAPE_DIAGONAL,
    .value_use = VALUE_OPTIONAL,
    .numbers_to_try = little_killer_numbers,
    .holds = little_killer_holds,
    .lower = little_killer_lower,
};
