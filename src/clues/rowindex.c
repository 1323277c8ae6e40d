/* A row indexer: in row K, it says in which row its own column has the number K. */
#include "clues/common/indexing.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const Position at = canvas_position(&puzzle->canvas, clue->cells[0]);
    const int row = puzzle_number(puzzle, grid[clue->cells[0]]);
    const int target = canvas_cell(&puzzle->canvas, row - 1, at.column);
    return target != NO_CELL && puzzle_number(puzzle, grid[target]) == at.row + 1;
}

static void lower(Network *network, const Clue *clue) {
    const Canvas *canvas = &network->puzzle->canvas;
    const Position at = canvas_position(canvas, clue->cells[0]);
    Cell cells[MAX_SIDE];
    for (int row = 0; row < canvas->rows; row++)
        cells[row] = canvas_grid_cell(canvas, 0, row, at.column);
    indexing_lower(network, clue->cells[0], (Span){cells, canvas->rows}, at.row + 1,
                   !network->puzzle->is_raw);
}

const ClueKind clue_rowindex = {
    .key = "rowindexer",
    .word = "rowindex",
    .noun = "row indexer",
    .meaning = "says in which row its column has the number of its own row",
    .look = {.glyph = GLYPH_TINTED, .label = "R", .colour = "#cfe3fa"},
    .shape = SHAPE_CELL,
    .complete = indexer_complete,
    .holds = holds,
    .lower = lower,
};
