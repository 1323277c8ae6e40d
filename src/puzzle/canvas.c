#include "puzzle/canvas.h"

#include <assert.h>

Canvas canvas_of_grid(int rows, int columns) {
    static const Position origin = {0, 0};
    return (Canvas){.rows = rows,
                    .columns = columns,
                    .cell_count = rows * columns,
                    .grid_rows = rows,
                    .grid_columns = columns,
                    .grid_count = 1,
                    .corners = &origin};
}

bool canvas_grid_has(const Canvas *canvas, int grid, Position position) {
    const int row = position.row - canvas->corners[grid].row;
    const int column = position.column - canvas->corners[grid].column;
    return row >= 0 && row < canvas->grid_rows && column >= 0 && column < canvas->grid_columns;
}

static bool is_covered(const Canvas *canvas, Position position) {
    for (int grid = 0; grid < canvas->grid_count; grid++)
        if (canvas_grid_has(canvas, grid, position))
            return true;
    return false;
}

static void number_cells(Canvas *canvas, Arena *arena) {
    const int places = canvas->rows * canvas->columns;
    int16_t *cell_of_place = arena_new(arena, (size_t)places, sizeof *cell_of_place);
    uint16_t *place_of_cell = arena_new(arena, (size_t)places, sizeof *place_of_cell);
    if (arena->failed)
        return;
    canvas->cell_count = 0;
    for (int place = 0; place < places; place++) {
        cell_of_place[place] = NO_CELL;
        if (is_covered(canvas, (Position){place / canvas->columns, place % canvas->columns})) {
            cell_of_place[place] = (int16_t)canvas->cell_count;
            place_of_cell[canvas->cell_count++] = (uint16_t)place;
        }
    }
    if (canvas->cell_count < places) {
        canvas->cell_of_place = cell_of_place;
        canvas->place_of_cell = place_of_cell;
    }
}

Canvas canvas_new(int grid_rows, int grid_columns, const Position *corners, int grid_count,
                  Arena *arena) {
    Canvas canvas = canvas_of_grid(grid_rows, grid_columns);
    if (grid_count == 0 || (grid_count == 1 && corners[0].row == 0 && corners[0].column == 0))
        return canvas;
    canvas.grid_count = grid_count;
    canvas.corners = arena_copy(arena, corners, (size_t)grid_count, sizeof *corners);
    for (const Position *corner = corners; corner < corners + grid_count; corner++) {
        if (corner->row + grid_rows > canvas.rows)
            canvas.rows = corner->row + grid_rows;
        if (corner->column + grid_columns > canvas.columns)
            canvas.columns = corner->column + grid_columns;
    }
    assert(canvas.rows <= MAX_SIDE && canvas.columns <= MAX_SIDE);
    number_cells(&canvas, arena);
    return canvas;
}

static bool has_corner(const Canvas *canvas, Position corner) {
    for (int grid = 0; grid < canvas->grid_count; grid++)
        if (canvas->corners[grid].row == corner.row &&
            canvas->corners[grid].column == corner.column)
            return true;
    return false;
}

bool canvas_equal(const Canvas *a, const Canvas *b) {
    bool equal = a->grid_rows == b->grid_rows && a->grid_columns == b->grid_columns &&
                 a->grid_count == b->grid_count;
    for (int grid = 0; equal && grid < a->grid_count; grid++)
        equal = has_corner(b, a->corners[grid]);
    return equal;
}

int cell_offset(const Canvas *canvas, int cell, int rows, int columns) {
    if (cell >= canvas->cell_count)
        return NO_CELL;
    const Position position = canvas_position(canvas, cell);
    return canvas_cell(canvas, position.row + rows, position.column + columns);
}
