/* A skyscraper: how many values of a row or column exceed all that come before them. */
#include "network/lower.h"

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)puzzle;
    return (Range){1, clue->cell_count};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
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
    const Clue *clue = ((const ClueInPuzzle *)context)->clue;
    const bool cells_differ = !((const ClueInPuzzle *)context)->puzzle->is_raw;
    const State before = state % (MAX_VALUES + 1);
    const State tallest = value > before ? value : before;
    const State visible = state / (MAX_VALUES + 1) + (value > before);
    if ((cells_differ && (value == before || tallest <= position)) || visible > clue->value ||
        (position == clue->cell_count - 1 && visible != clue->value))
        return REJECT;
    return visible * (MAX_VALUES + 1) + tallest;
}

static void lower(Network *network, const Clue *clue) {
    if (clue->value != NO_VALUE)
        lower_automaton(network, clue_cells(clue), look_along,
                        &(ClueInPuzzle){network->puzzle, clue});
}

const ClueKind clue_skyscraper = {
    .key = "skyscraper",
    .word = "skyscraper",
    .noun = "skyscraper",
    .meaning = "how many values are higher than all before them",
    .look = {.glyph = GLYPH_BOXED_NUMBER},
    .shape = SHAPE_OUTSIDE,
    .value_use = VALUE_OPTIONAL,
    .reading = READS_DIFFERENCES,
    .is_common = true,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
