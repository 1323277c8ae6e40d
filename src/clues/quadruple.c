/* A quadruple: the listed values all occur in its cells, counting repeats. */
#include "network/lower.h"

enum { MAX_LISTED = 16 };

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return clue->listed_count > MAX_LISTED ? "lists more than 16 values" : NULL;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    int spare[MAX_VALUES + 1] = {0};
    for (int i = 0; i < clue->cell_count; i++)
        spare[grid[clue->cells[i]]]++;
    for (int i = 0; i < clue->listed_count; i++)
        if (spare[clue->listed[i]]-- == 0)
            return false;
    return true;
}

/* The state has a bit for each listed value that has been found. */
static State tick_off(const void *context, int position, State found, int value) {
    const Clue *clue = context;
    for (int i = 0; i < clue->listed_count; i++) {
        if (clue->listed[i] == value && !(found >> i & 1)) {
            found |= (State)1 << i;
            break;
        }
    }
    const int missing = clue->listed_count - candidates_count((Candidates)found);
    return missing < clue->cell_count - position ? found : REJECT;
}

static void lower(Network *network, const Clue *clue) {
    lower_automaton(network, clue_cells(clue), tick_off, clue);
}

const ClueKind clue_quadruple = {
    .key = "quadruple",
    .word = "quadruple",
    .noun = "quadruple",
    .meaning = "these values are among its cells",
    .look = {.glyph = GLYPH_LISTED},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .list = LIST_VALUES,
    .reading = READS_IDENTITY,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
