#include "clues/common/extreme.h"

#include <stdlib.h>

static bool is_marked(const Puzzle *puzzle, const ClueKind *kind, int cell) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind == kind && puzzle->clues[i].cells[0] == cell)
            return true;
    return false;
}

bool extreme_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid, Extreme extreme) {
    const int cell = clue->cells[0];
    for (int rows = -1; rows <= 1; rows++) {
        for (int columns = -1; columns <= 1; columns++) {
            const int other = cell_offset(&puzzle->canvas, cell, rows, columns);
            if (abs(rows) + abs(columns) != 1 || other == NO_CELL ||
                is_marked(puzzle, clue->kind, other))
                continue;
            if (extreme == EXTREME_BELOW ? grid[cell] >= grid[other] : grid[cell] <= grid[other])
                return false;
        }
    }
    return true;
}

static bool is_beyond(int own, int other, int direction) {
    return (own - other) * direction > 0;
}

/* This strikes out the marked neighbours by itself, so that the tests can hold it to the above. */
void extreme_lower(Network *network, const Clue *clue, Extreme extreme) {
    enum { SIDES = 4 };
    static const Move moves[SIDES] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    const Puzzle *puzzle = network->puzzle;
    int neighbours[SIDES];
    for (int i = 0; i < SIDES; i++)
        neighbours[i] =
            cell_offset(&puzzle->canvas, clue->cells[0], moves[i].rows, moves[i].columns);
    for (const Clue *mark = puzzle->clues; mark < puzzle->clues + puzzle->clue_count; mark++)
        for (int i = 0; mark->kind == clue->kind && i < SIDES; i++)
            neighbours[i] = neighbours[i] == mark->cells[0] ? NO_CELL : neighbours[i];
    const Relation beyond = lower_relation(network, is_beyond, extreme);
    for (int i = 0; i < SIDES; i++)
        if (neighbours[i] != NO_CELL)
            lower_pair(network, beyond, clue->cells[0], (Cell)neighbours[i]);
}
