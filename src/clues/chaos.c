/* A chaos construction: the grid is to be divided into regions whose size is the clue's number.
 * Each is joined by edges, and no value repeats in it. */
#include "clues/common/areas.h"
#include "network/lower.h"
#include "puzzle/variables.h"

static int usual_number(const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    return canvas->grid_rows > canvas->grid_columns ? canvas->grid_rows : canvas->grid_columns;
}

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    const int count = puzzle->canvas.cell_count;
    if (!clue_covers_grid(puzzle, clue))
        return "lists cells, and takes none";
    if (!region_variables(puzzle))
        return "needs the variables CC to be one for each cell of the grid";
    if (clue->value < 2 || clue->value > puzzle->value_count || count % clue->value)
        return "needs a size from 2 to the number of values that divides the number of cells";
    return count / clue->value > puzzle->value_count ? "has more regions than there are values"
                                                     : NULL;
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){2, puzzle->value_count};
}

static bool is_region(const Puzzle *puzzle, const Value *grid, int first, int size) {
    bool is_in[MAX_CELLS] = {false};
    Candidates seen = 0;
    int count = 0;
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        is_in[cell] = cells_share_region(puzzle, grid, first, cell);
        seen |= is_in[cell] ? candidates_of(grid[cell]) : 0;
        count += is_in[cell];
    }
    return count == size && candidates_count(seen) == size &&
           area_take(puzzle, is_in, first) == size;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const Value *labels = grid + region_variables(puzzle)->first;
    for (int cell = 0, found = 0; cell < puzzle->canvas.cell_count; cell++)
        if (labels[cell] > found &&
            (labels[cell] != ++found || !is_region(puzzle, grid, cell, clue->value)))
            return false;
    return true;
}

static void lower(Network *network, const Clue *clue) {
    lower_division(network, clue->value);
}

const ClueKind clue_chaos = {
    .key = "chaosconstruction",
    .word = "chaos",
    .noun = "chaos construction",
    .is_named_without_number = true,
    .meaning = "the regions are to be found: each is connected, and no value repeats in it",
    .look = {.glyph = GLYPH_OUTLINE},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .value_use = VALUE_OPTIONAL,
    .covers_grid = true,
    .finds_regions = true,
    .usual_number = usual_number,
    .complete = complete,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
