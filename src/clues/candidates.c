/* Pencil marks: the cell holds one of these values. */
#include "network/lower.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    return clue->allowed & ~puzzle_all_values(puzzle) ? "hold a value that the grid lacks" : NULL;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return candidates_has(clue->allowed, grid[clue->cells[0]]);
}

static void lower(Network *network, const Clue *clue) {
    lower_domain(network, clue->cells[0], clue->allowed);
}

const ClueKind clue_candidates = {
    .key = "candidates",
    .word = "candidates",
    .noun = "candidates",
    .look = {.glyph = GLYPH_VALUES},
    .shape = SHAPE_CELL,
    .list = LIST_CANDIDATES,
    .reading = READS_IDENTITY,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};

Clue candidates_clue(int cell, Candidates allowed) {
    return (Clue){.kind = &clue_candidates,
                  .value = NO_VALUE,
                  .cells = cell_alone(cell),
                  .cell_count = 1,
                  .allowed = allowed};
}
