/* Quadruples: the listed values all occur in the cells, counting repeats. */
#include "network/lower.h"

static bool quadruple_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    int spare[MAX_SIZE + 1] = {0};
    for (int i = 0; i < clue->cell_count; i++)
        spare[grid[clue->cells[i]]]++;
    for (int i = 0; i < clue->number_count; i++)
        if (spare[clue->numbers[i]]-- == 0)
            return false;
    return true;
}

/* The state has a bit for each listed value that has been found. */
static State tick_off(const void *context, int position, State found, int value) {
    const Clue *clue = context;
    for (int i = 0; i < clue->number_count; i++) {
        if (clue->numbers[i] == value && !(found >> i & 1)) {
            found |= (State)1 << i;
            break;
        }
    }
    const int missing = clue->number_count - candidates_count((Candidates)found);
    return missing < clue->cell_count - position ? found : REJECT;
}

static const char *quadruple_complete(int size, Clue *clue) {
    (void)size;
    return clue->number_count > 16 ? "lists more than 16 values" : NULL;
}

static void quadruple_lower(Network *network, const Clue *clue) {
    lower_automaton(network, clue_cells(clue), tick_off, clue);
}

const ClueKind clue_quadruple = {
    .key = "quadruple",
    .word = "quadruple",
    .noun = "quadruple",
    .shape = SHAPE_SET,
    .has_numbers = true,
    .complete = quadruple_complete,
    .holds = quadruple_holds,
    .lower = quadruple_lower,
};
