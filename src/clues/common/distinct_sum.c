#include "clues/common/distinct_sum.h"

/* Editors write 0 for no sum. Where a cell can hold 0, it is a sum like any other. */
const char *distinct_sum_complete(const Puzzle *puzzle, Clue *clue) {
    if (clue->value == 0 && puzzle->lowest > 0)
        clue->value = NO_VALUE;
    return NULL;
}

Range distinct_sum_range(const Puzzle *puzzle, const Clue *clue) {
    return puzzle_distinct_sums(puzzle, clue->cell_count);
}

bool distinct_sum_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    Candidates seen = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        if (candidates_has(seen, grid[clue->cells[i]]))
            return false;
        seen |= candidates_of(grid[clue->cells[i]]);
    }
    return clue->value == NO_VALUE || span_sum(puzzle, clue_cells(clue), grid) == clue->value;
}

void distinct_sum_lower(Network *network, const Clue *clue) {
    if (clue->value == NO_VALUE)
        lower_distinct(network, clue_cells(clue));
    else
        lower_distinct_sum(network, clue_cells(clue), clue->value);
}
