/* Disjoint groups: no value repeats among the k-th cells of a grid's regions. */
#include "puzzle/regions.h"

static bool fits(const Puzzle *puzzle, cluecore_error **error) {
    const Canvas *canvas = &puzzle->canvas;
    if (!regions_cover(puzzle))
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "disjoint groups need every cell to be in a region");
    if (canvas->grid_count > 1 && !puzzle->box_height)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "disjoint groups on overlapping grids need boxes");
    return canvas->grid_rows * canvas->grid_columns <= puzzle->region_size * puzzle->value_count ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "disjoint groups need a value for each region, and there are only %d",
                     puzzle->value_count);
}

/* How many cells of its region come before this one. */
static int unit_at(const Puzzle *puzzle, int grid, int row, int column) {
    if (puzzle->box_height)
        return row % puzzle->box_height * puzzle->box_width + column % puzzle->box_width;
    const int cell = canvas_grid_cell(&puzzle->canvas, grid, row, column);
    int place = 0;
    for (int earlier = 0; earlier < cell; earlier++)
        place += puzzle->regions[earlier] == puzzle->regions[cell];
    return place;
}

static int unit_cells(const Puzzle *puzzle, int grid, int index, Cell *cells) {
    const Canvas *canvas = &puzzle->canvas;
    uint8_t passed[MAX_REGIONS] = {0};
    int count = 0;
    for (int row = 0; row < canvas->grid_rows; row++) {
        for (int column = 0; column < canvas->grid_columns; column++) {
            const Cell cell = canvas_grid_cell(canvas, grid, row, column);
            const int region =
                puzzle->box_height ? regions_box_at(puzzle, row, column) : puzzle->regions[cell];
            if (passed[region]++ == index)
                cells[count++] = cell;
        }
    }
    return count;
}

const RuleKind rule_disjoint = {
    .word = "disjoint",
    .phrase = "the disjoint groups",
    .meaning = "no value repeats at the same place in different regions",
    .cues = "offset",
    .is_common = true,
    .reading = READS_IDENTITY,
    .fits = fits,
    .unit_noun = "disjoint group",
    .unit_letter = 'g',
    .follows_regions = true,
    .unit_at = unit_at,
    .unit_cells = unit_cells,
};
