#include "puzzle/stated.h"

#include <string.h>

enum { USUAL_SIDE = 9 };

int settings_side(const Settings *settings) {
    const StatedGeometry *stated = &settings->geometry;
    if (stated->rows)
        return stated->rows == stated->columns ? stated->rows : 0;
    return settings->symbols[0] ? (int)strlen(settings->symbols)
                                : settings->box_height * settings->box_width;
}

static Position corner_of(const StatedGeometry *stated, int grid) {
    return (Position){stated->corners[grid].row, stated->corners[grid].column};
}

Puzzle *stated_puzzle(const StatedGeometry *stated, int side, cluecore_error **error) {
    if (!side)
        side = stated->highest ? stated_value_count(stated) : USUAL_SIDE;
    Geometry geometry = stated->rows ? geometry_of_grid(stated->rows, stated->columns)
                                     : geometry_of_grid(side, side);
    if (stated->highest) {
        geometry.lowest = stated->lowest;
        geometry.highest = stated->highest;
        geometry.has_usual_values = false;
    }
    geometry.is_raw = stated->is_raw;
    Position corners[MAX_GRIDS];
    for (; geometry.grid_count < stated->grid_count; geometry.grid_count++)
        corners[geometry.grid_count] = corner_of(stated, geometry.grid_count);
    geometry.corners = geometry.grid_count ? corners : NULL;
    return puzzle_new(geometry, error);
}

bool stated_matches(const StatedGeometry *stated, const Puzzle *puzzle) {
    Position corners[MAX_GRIDS];
    Canvas canvas = puzzle->canvas;
    if (stated->rows) {
        canvas.grid_rows = stated->rows;
        canvas.grid_columns = stated->columns;
    }
    for (int grid = 0; grid < stated->grid_count; grid++)
        corners[grid] = corner_of(stated, grid);
    if (stated->grid_count) {
        canvas.corners = corners;
        canvas.grid_count = stated->grid_count;
    }
    return canvas_equal(&canvas, &puzzle->canvas) && (puzzle->is_raw || !stated->is_raw) &&
           (!stated->highest ||
            (stated->lowest == puzzle->lowest && stated->highest == puzzle_highest(puzzle)));
}
