/* Minimum and maximum marks: below or above each edge neighbour that lacks the same mark. */
#include "network/lower.h"

#include <stdlib.h>

static bool is_marked(const Puzzle *puzzle, const ClueKind *kind, int cell) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind == kind && puzzle->clues[i].cells[0] == cell)
            return true;
    return false;
}

static bool extreme_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const int cell = clue->cells[0];
    for (int rows = -1; rows <= 1; rows++) {
        for (int columns = -1; columns <= 1; columns++) {
            const int other = cell_offset(puzzle->size, cell, rows, columns);
            if (abs(rows) + abs(columns) != 1 || other < 0 || is_marked(puzzle, clue->kind, other))
                continue;
            if (clue->kind == &clue_minimum ? grid[cell] >= grid[other] : grid[cell] <= grid[other])
                return false;
        }
    }
    return true;
}

static bool is_beyond(int own, int other, int direction) {
    return (own - other) * direction > 0;
}

static void extreme_lower(Network *network, const Clue *clue) {
    static const int moves[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    const Puzzle *puzzle = network->puzzle;
    const Relation beyond =
        lower_relation(network, is_beyond, clue->kind == &clue_maximum ? 1 : -1);
    for (int i = 0; i < 4; i++) {
        const int other = cell_offset(puzzle->size, clue->cells[0], moves[i][0], moves[i][1]);
        if (other >= 0 && !is_marked(puzzle, clue->kind, other))
            lower_pair(network, beyond, clue->cells[0], (Cell)other);
    }
}

const ClueKind clue_minimum = {
    .key = "minimum",
    .word = "minimum",
    .noun = "minimum mark",
    .shape = SHAPE_CELL,
    .shapes_others = true,
    .holds = extreme_holds,
    .lower = extreme_lower,
};

const ClueKind clue_maximum = {
    .key = "maximum",
    .word = "maximum",
    .noun = "maximum mark",
    .shape = SHAPE_CELL,
    .shapes_others = true,
    .holds = extreme_holds,
    .lower = extreme_lower,
};
