/* No value repeats on the diagonal from the bottom left of a grid. */
#include "puzzle/geometry.h"

static int unit_at(const Puzzle *puzzle, int grid, int row, int column) {
    (void)grid;
    return row + column == puzzle->canvas.grid_rows - 1 ? 0 : NO_UNIT;
}

static int unit_cells(const Puzzle *puzzle, int grid, int index, Cell *cells) {
    const int side = index == 0 ? puzzle->canvas.grid_rows : 0;
    for (int row = 0; row < side; row++)
        cells[row] = canvas_grid_cell(&puzzle->canvas, grid, row, side - 1 - row);
    return side;
}

static bool fits(const Puzzle *puzzle, cluecore_error **error) {
    return geometry_has_square_grids(puzzle, "a diagonal", error);
}

const RuleKind rule_rising_diagonal = {
    .word = "diagonal+",
    .group_word = "diagonal",
    .phrase = "the rising diagonal",
    .meaning = "no value repeats on it",
    .cues = "sudoku x|x sudoku",
    .is_common = true,
    .reading = READS_IDENTITY,
    .fits = fits,
    .unit_letter = 'u',
    .look = UNITS_AS_LINES,
    .unit_at = unit_at,
    .unit_cells = unit_cells,
};
