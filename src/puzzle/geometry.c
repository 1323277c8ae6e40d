#include "puzzle/geometry.h"

#include "base/memory.h"
#include "puzzle/box.h"
#include "puzzle/variables.h"

#include <stdlib.h>

Geometry geometry_of_grid(int rows, int columns) {
    return (Geometry){.rows = rows,
                      .columns = columns,
                      .lowest = 1,
                      .highest = rows > columns ? rows : columns,
                      .has_usual_values = true};
}

Geometry geometry_of(const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    return (Geometry){.rows = canvas->grid_rows,
                      .columns = canvas->grid_columns,
                      .corners = canvas->corners,
                      .grid_count = canvas->grid_count,
                      .lowest = puzzle->lowest,
                      .highest = puzzle_highest(puzzle),
                      .is_raw = puzzle->is_raw,
                      .groups = puzzle->groups,
                      .group_count = puzzle->group_count};
}

bool geometry_has_same_cells(const Puzzle *a, const Puzzle *b) {
    return canvas_equal(&a->canvas, &b->canvas) && a->value_count == b->value_count &&
           a->lowest == b->lowest;
}

bool geometry_equal(const Puzzle *a, const Puzzle *b) {
    return geometry_has_same_cells(a, b) && a->is_raw == b->is_raw && variables_equal(a, b);
}

bool geometry_has_usual_values(const Puzzle *puzzle) {
    const Geometry usual = geometry_of_grid(puzzle->canvas.grid_rows, puzzle->canvas.grid_columns);
    return puzzle->lowest == usual.lowest && puzzle_highest(puzzle) == usual.highest &&
           usual.highest >= MIN_VALUES;
}

bool geometry_has_square_grids(const Puzzle *puzzle, const char *needy, cluecore_error **error) {
    const Canvas *canvas = &puzzle->canvas;
    return canvas->grid_rows == canvas->grid_columns ||
           error_set(error, CLUECORE_ERROR_INPUT, "%s needs a square grid, and this one is %dx%d",
                     needy, canvas->grid_rows, canvas->grid_columns);
}

static bool check_sides(Geometry geometry, cluecore_error **error) {
    const int longer = geometry.rows > geometry.columns ? geometry.rows : geometry.columns;
    const cluecore_error_code kind =
        longer > MAX_SIDE ? CLUECORE_ERROR_TOO_LARGE : CLUECORE_ERROR_INPUT;
    if (geometry.rows >= 1 && geometry.columns >= 1 && longer <= MAX_SIDE &&
        (longer >= MIN_VALUES || !geometry.has_usual_values))
        return true;
    if (geometry.rows == geometry.columns)
        return error_set(error, kind, "the grid has size %d, expected %d to %d", longer, MIN_VALUES,
                         MAX_SIDE);
    return error_set(error, kind, "the grid is %dx%d, expected a longer side of %d to %d",
                     geometry.rows, geometry.columns, MIN_VALUES, MAX_SIDE);
}

static bool check_numbers(Geometry geometry, cluecore_error **error) {
    if (geometry.lowest < 0 || geometry.highest > MAX_NUMBER || geometry.highest < geometry.lowest)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the values run from %d to %d, expected a rising range within 0 to %d",
                         geometry.lowest, geometry.highest, MAX_NUMBER);
    const int count = geometry.highest - geometry.lowest + 1;
    if (count < MIN_STATED_VALUES || count > MAX_VALUES)
        return error_set(error,
                         count > MAX_VALUES ? CLUECORE_ERROR_TOO_LARGE : CLUECORE_ERROR_INPUT,
                         "%d to %d are %d values, expected %d to %d of them", geometry.lowest,
                         geometry.highest, count, MIN_STATED_VALUES, MAX_VALUES);
    return geometry.is_raw || (count >= geometry.rows && count >= geometry.columns) ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "%d to %d are %d values, too few to fill a line of a %dx%d grid",
                     geometry.lowest, geometry.highest, count, geometry.rows, geometry.columns);
}

static bool check_corners(Geometry geometry, cluecore_error **error) {
    if (geometry.grid_count > MAX_GRIDS)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE, "there are more than %d grids",
                         MAX_GRIDS);
    for (int grid = 0; grid < geometry.grid_count; grid++) {
        const Position corner = geometry.corners[grid];
        if (corner.row < 0 || corner.column < 0 || corner.row > MAX_SIDE - geometry.rows ||
            corner.column > MAX_SIDE - geometry.columns)
            return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                             "the grid at r%dc%d does not fit on a canvas of %d rows and columns",
                             corner.row + 1, corner.column + 1, MAX_SIDE);
        for (const Position *other = geometry.corners; other < geometry.corners + grid; other++)
            if (other->row == corner.row && other->column == corner.column)
                return error_set(error, CLUECORE_ERROR_INPUT, "the grid at r%dc%d is listed twice",
                                 corner.row + 1, corner.column + 1);
    }
    return true;
}

static bool lay_out(Puzzle *puzzle, Geometry geometry, cluecore_error **error) {
    puzzle->canvas = canvas_new(geometry.rows, geometry.columns, geometry.corners,
                                geometry.grid_count, &puzzle->arena);
    puzzle->cell_count = puzzle->canvas.cell_count;
    puzzle->is_raw = geometry.is_raw;
    puzzle->value_count = geometry.highest - geometry.lowest + 1;
    puzzle->lowest = geometry.lowest;
    puzzle->regions = arena_new(&puzzle->arena, (size_t)puzzle->cell_count, sizeof(Region));
    if (puzzle->arena.failed)
        return error_no_memory(error);
    for (int i = 0; i < geometry.group_count; i++)
        if (!puzzle_add_variables(puzzle, &geometry.groups[i], error))
            return false;
    const Box box = default_box(geometry.rows, geometry.columns);
    return box.height && !geometry.is_raw
               ? cluecore_puzzle_set_boxes(puzzle, box.height, box.width, error)
               : cluecore_puzzle_set_regions(puzzle, NULL, error);
}

Puzzle *puzzle_new(Geometry geometry, cluecore_error **error) {
    if (!check_sides(geometry, error) || !check_numbers(geometry, error) ||
        !check_corners(geometry, error))
        return NULL;
    Puzzle *puzzle = memory_new(1, sizeof *puzzle);
    if (!puzzle) {
        error_no_memory(error);
        return NULL;
    }
    puzzle->source = "";
    if (lay_out(puzzle, geometry, error))
        return puzzle;
    cluecore_puzzle_free(puzzle);
    return NULL;
}

Puzzle *cluecore_puzzle_new(int size, cluecore_error **error) {
    return puzzle_new(geometry_of_grid(size, size), error);
}

int cluecore_puzzle_size(const Puzzle *puzzle) {
    return geometry_is_square(puzzle) ? puzzle->value_count : 0;
}

int cluecore_puzzle_rows(const Puzzle *puzzle) {
    return puzzle->canvas.rows;
}

int cluecore_puzzle_columns(const Puzzle *puzzle) {
    return puzzle->canvas.columns;
}

int cluecore_puzzle_cell_count(const Puzzle *puzzle) {
    return puzzle->cell_count;
}

int cluecore_puzzle_cell_at(const Puzzle *puzzle, int row, int column) {
    return canvas_cell(&puzzle->canvas, row, column);
}

int cluecore_puzzle_value_count(const Puzzle *puzzle) {
    return puzzle->value_count;
}

int cluecore_puzzle_number(const Puzzle *puzzle, int value) {
    return value >= 1 && value <= puzzle->value_count ? puzzle_number(puzzle, value) : -1;
}
