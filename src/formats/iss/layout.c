#include "formats/iss/layout.h"

Box iss_box(const Canvas *canvas, int size) {
    Box box = {0, 0};
    for (int small = 2; small <= size / small; small++) {
        const Box wide = {small, size / small};
        const Box tall = {size / small, small};
        if (size % small == 0 && box_tiles(wide, canvas->rows, canvas->columns))
            box = wide;
        else if (size % small == 0 && box_tiles(tall, canvas->rows, canvas->columns))
            box = tall;
    }
    return box;
}

Box iss_window(const Puzzle *puzzle, int region_size) {
    return iss_box(&puzzle->canvas, region_size ? region_size : puzzle->value_count);
}

bool iss_has_usual_windows(const Puzzle *puzzle, int region_size) {
    const Box window = iss_window(puzzle, region_size);
    return window.height == window.width && window.height * window.width == puzzle->canvas.rows;
}

bool iss_pill_goes_on(const Puzzle *puzzle, int cell, int next) {
    return next == variable_offset(puzzle, cell, 0, 1) ||
           next == variable_offset(puzzle, cell, 1, 0) ||
           next == variable_offset(puzzle, cell, 1, 1);
}

VariableGroup iss_doppelganger_group(const Canvas *canvas, int index) {
    const Box box = iss_box(canvas, iss_longer_side(canvas));
    const VariableGroup groups[ISS_DOPPELGANGER_GROUPS] = {
        {.name = "DGR", .label = "what the columns lack", .count = canvas->columns},
        {.name = "DGC", .label = "what the rows lack", .count = canvas->rows},
        {.name = "DGB",
         .label = "what the boxes lack",
         .count = box.height * box.width,
         .columns = box.width},
        {.name = "DGZ", .count = 1},
    };
    return groups[index];
}

/* The sides are asked in the order left, right, top, bottom, and each takes the diagonals of two
 * cells or more that no earlier one has. */
const Direction *iss_diagonal_from(const Canvas *canvas, int cell) {
    const Position at = canvas_position(canvas, cell);
    const int bottom = canvas->rows - 1;
    const int right = canvas->columns - 1;
    if (!bottom || !right)
        return NULL;
    if (at.column == 0)
        return at.row < bottom ? direction_of(1, 1) : NULL;
    if (at.row == 0)
        return direction_of(1, -1);
    if (at.column == right)
        return at.row < bottom && at.row < right ? direction_of(-1, -1) : NULL;
    return at.row == bottom && at.column + bottom > right ? direction_of(-1, 1) : NULL;
}
