#include "formats/notations/cages.h"

#include "clues/kinds.h"

const ClueKind *cage_kind(void) {
    return &clue_cage;
}

static bool add_cage(const Cages *cages, int first, Puzzle *puzzle, cluecore_error **error) {
    const int label = cages->labels[first];
    const int sum = cages->sums[label];
    Cell cells[MAX_CELLS];
    Clue cage = {.kind = cage_kind(), .value = sum ? sum : NO_VALUE, .cells = cells};
    for (int cell = first; cell < puzzle->cell_count; cell++)
        if (cages->labels[cell] == label)
            cells[cage.cell_count++] = (Cell)cell;
    return (!sum && cage.cell_count == 1) || puzzle_add_clue(puzzle, &cage, error);
}

bool cages_add(const Cages *cages, Puzzle *puzzle, cluecore_error **error) {
    bool added[CAGE_LABELS] = {false};
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const int label = cages->labels[cell];
        if (label == NO_CAGE || added[label])
            continue;
        added[label] = true;
        if (!add_cage(cages, cell, puzzle, error))
            return false;
    }
    return true;
}
