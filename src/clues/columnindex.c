/* A column indexer: in column K, it says in which column its own row has the number K. */
#include "clues/common/indexing.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const Position at = canvas_position(&puzzle->canvas, clue->cells[0]);
    const int column = puzzle_number(puzzle, grid[clue->cells[0]]);
    const int target = canvas_cell(&puzzle->canvas, at.row, column - 1);
    return target != NO_CELL && puzzle_number(puzzle, grid[target]) == at.column + 1;
}

static void lower(Network *network, const Clue *clue) {
    const Canvas *canvas = &network->puzzle->canvas;
    const Position at = canvas_position(canvas, clue->cells[0]);
    Cell cells[MAX_SIDE];
    for (int column = 0; column < canvas->columns; column++)
        cells[column] = canvas_grid_cell(canvas, 0, at.row, column);
    indexing_lower(network, clue->cells[0], (Span){cells, canvas->columns}, at.column + 1,
                   !network->puzzle->is_raw);
}

const ClueKind clue_columnindex = {
    .key = "columnindexer",
    .word = "columnindex",
    .noun = "column indexer",
    .meaning = "says in which column its row has the number of its own column",
    .look = {.glyph = GLYPH_TINTED, .label = "C", .colour = "#fad4d4"},
    .shape = SHAPE_CELL,
    .complete = indexer_complete,
    .holds = holds,
    .lower = lower,
};
