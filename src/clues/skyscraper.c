/* Skyscrapers: how many values of a row or column exceed all that come before them. */
#include "network/lower.h"

static Range skyscraper_numbers(int size, const Clue *clue) {
    (void)clue;
    return (Range){1, size};
}

static bool skyscraper_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    int visible = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        int taller = 0;
        for (int before = 0; before < i; before++)
            taller += grid[clue->cells[before]] >= grid[clue->cells[i]];
        visible += taller == 0;
    }
    return clue->value == NO_VALUE || visible == clue->value;
}

/* The state holds the number seen and the tallest so far. Distinct values make the tallest of k
 * at least k, which keeps the diagram small. */
static State look_along(const void *context, int position, State state, int value) {
    const Clue *clue = context;
    const State before = state % (MAX_SIZE + 1);
    const State tallest = value > before ? value : before;
    const State visible = state / (MAX_SIZE + 1) + (value > before);
    if (value == before || tallest <= position || visible > clue->value ||
        (position == clue->cell_count - 1 && visible != clue->value))
        return REJECT;
    return visible * (MAX_SIZE + 1) + tallest;
}

static void skyscraper_lower(Network *network, const Clue *clue) {
    if (clue->value != NO_VALUE)
        lower_automaton(network, clue_cells(clue), look_along, clue);
}

const ClueKind clue_skyscraper = {
    .key = "skyscraper",
    .word = "skyscraper",
    .noun = "skyscraper",
    .shape = SHAPE_OUTSIDE,
    .value_use = VALUE_OPTIONAL,
    .numbers_to_try = skyscraper_numbers,
    .holds = skyscraper_holds,
    .lower = skyscraper_lower,
};
