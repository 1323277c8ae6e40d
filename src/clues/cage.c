/* Killer cages and extra regions: no repeat, and the sum if there is one. */
#include "network/lower.h"

static const char *cage_complete(int size, Clue *clue) {
    (void)size;
    if (clue->value == 0)
        clue->value = NO_VALUE;
    return NULL;
}

static Range cage_numbers(int size, const Clue *clue) {
    const int count = clue->cell_count;
    const int least = count * (count + 1) / 2;
    return (Range){least, least + count * (size - count)};
}

static bool cage_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    Candidates seen = 0;
    int sum = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        const int value = grid[clue->cells[i]];
        if (candidates_has(seen, value))
            return false;
        seen |= candidates_of(value);
        sum += value;
    }
    return clue->value == NO_VALUE || sum == clue->value;
}

static void cage_lower(Network *network, const Clue *clue) {
    if (clue->value == NO_VALUE)
        lower_distinct(network, clue_cells(clue));
    else
        lower_distinct_sum(network, clue_cells(clue), clue->value);
}

const ClueKind clue_cage = {
    .key = "killercage",
    .word = "cage",
    .noun = "cage",
    .shape = SHAPE_SET,
    .value_use = VALUE_OPTIONAL,
    .complete = cage_complete,
    .numbers_to_try = cage_numbers,
    .holds = cage_holds,
    .lower = cage_lower,
};

const ClueKind clue_extra_region = {
    .key = "extraregion",
    .word = "extraregion",
    .noun = "extra region",
    .shape = SHAPE_SET,
    .value_use = VALUE_OPTIONAL,
    .complete = cage_complete,
    .numbers_to_try = cage_numbers,
    .holds = cage_holds,
    .lower = cage_lower,
};
