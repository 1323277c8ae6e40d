/* A box indexer: as the K-th cell of its region, it says which cell of that has the number K. They
 * count in reading order. Where the regions are set aside, it binds nothing. */
#include "clues/common/indexing.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    const char *problem = indexer_complete(puzzle, clue);
    return problem || puzzle->regions[clue->cells[0]] != NO_REGION ? problem : "is in no region";
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const Cell own = clue->cells[0];
    int place = 0;
    int own_place = 0;
    int found = NO_VALUE;
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        if (puzzle->regions[cell] != puzzle->regions[own])
            continue;
        if (++place == puzzle_number(puzzle, grid[own]))
            found = puzzle_number(puzzle, grid[cell]);
        own_place = cell == own ? place : own_place;
    }
    return puzzle->regions[own] == NO_REGION || found == own_place;
}

static void lower(Network *network, const Clue *clue) {
    const CellUnits *of_cell = &network->layout->of_cell[clue->cells[0]];
    for (int i = 0; i < of_cell->count; i++) {
        if (network->layout->units[of_cell->units[i]].name.kind != UNIT_REGION)
            continue;
        const Span region = layout_unit_cells(network->layout, of_cell->units[i]);
        int index = 0;
        while (region.cells[index] != clue->cells[0])
            index++;
        indexing_lower(network, clue->cells[0], region, index + 1, true);
    }
}

const ClueKind clue_boxindex = {
    .key = "boxindexer",
    .word = "boxindex",
    .noun = "box indexer",
    .meaning = "says which cell of its box has the number of its own place there",
    .look = {.glyph = GLYPH_TINTED, .label = "B", .colour = "#d3f0d0"},
    .shape = SHAPE_CELL,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
