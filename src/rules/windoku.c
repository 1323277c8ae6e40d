/* No value repeats in a window: a square of as many cells as a row. Windows lie one cell in from
 * the edge of a grid, and one cell apart. */
#include "puzzle/geometry.h"

static int window_side(const Puzzle *puzzle) {
    int side = 1;
    while (side * side < puzzle->canvas.grid_rows)
        side++;
    return side;
}

static bool fits(const Puzzle *puzzle, cluecore_error **error) {
    const int side = window_side(puzzle);
    return geometry_has_square_grids(puzzle, "windoku", error) &&
           (side * side == puzzle->canvas.grid_rows ||
            error_set(error, CLUECORE_ERROR_INPUT,
                      "windoku needs a square size such as 4, 9 or 16, and this grid has %d",
                      puzzle->canvas.grid_rows));
}

static int unit_at(const Puzzle *puzzle, int grid, int row, int column) {
    (void)grid;
    const int side = window_side(puzzle);
    const int pitch = side + 1;
    if (row % pitch == 0 || column % pitch == 0)
        return NO_UNIT;
    return row / pitch * (side - 1) + column / pitch;
}

static int unit_cells(const Puzzle *puzzle, int grid, int index, Cell *cells) {
    const int side = window_side(puzzle);
    const int across = side - 1;
    if (across < 1 || index >= across * across)
        return 0;
    const int top = 1 + index / across * (side + 1);
    const int left = 1 + index % across * (side + 1);
    for (int i = 0; i < side * side; i++)
        cells[i] = canvas_grid_cell(&puzzle->canvas, grid, top + i / side, left + i % side);
    return side * side;
}

const RuleKind rule_windoku = {
    .word = "windoku",
    .phrase = "the windows",
    .meaning = "no value repeats in a shaded square",
    .cues = "window|hyper",
    .is_common = true,
    .reading = READS_IDENTITY,
    .fits = fits,
    .unit_noun = "window",
    .unit_letter = 'w',
    .look = UNITS_AS_SHADING,
    .unit_at = unit_at,
    .unit_cells = unit_cells,
};
