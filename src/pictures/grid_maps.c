#include "pictures/grid_maps.h"

#include "puzzle/names.h"

#include <stdlib.h>

enum { MOST_IN_A_ROW = 8 };

bool grids_are_hard_to_see(const Canvas *canvas) {
    const Position *end = canvas->corners + canvas->grid_count;
    for (const Position *a = canvas->corners; a < end; a++) {
        for (const Position *b = a + 1; b < end; b++) {
            const int rows = canvas->grid_rows - abs(a->row - b->row);
            const int columns = canvas->grid_columns - abs(a->column - b->column);
            if (rows > 0 && 2 * rows * columns > canvas->grid_rows * canvas->grid_columns)
                return true;
        }
    }
    return false;
}

/* Lengths grow with the canvas, since a large one is shown shrunk. */
typedef struct {
    int pitch; /* from one map to the next */
    int cell;
    Font font;
    int row_height;
} Scale;

static Scale scale_of(const Canvas *canvas) {
    const int longer = canvas->rows > canvas->columns ? canvas->rows : canvas->columns;
    Scale scale = {.pitch = canvas->columns * CELL / MOST_IN_A_ROW};
    scale.cell = scale.pitch * 3 / 5 / longer + 1;
    scale.font = (Font){scale.pitch / 6 + 2, QUIET_INK, false};
    scale.row_height = canvas->rows * scale.cell + scale.font.height * 5 / 2;
    return scale;
}

int grid_maps_height(const Canvas *canvas) {
    return (canvas->grid_count + MOST_IN_A_ROW - 1) / MOST_IN_A_ROW * scale_of(canvas).row_height;
}

static void draw_grid(Text *svg, const Canvas *canvas, int grid, Point origin, int cell, Pen pen) {
    const int width = canvas->grid_columns * cell;
    const int height = canvas->grid_rows * cell;
    const Position corner = canvas->corners[grid];
    svg_box(svg,
            point_moved(origin, corner.column * cell + width / 2, corner.row * cell + height / 2),
            width, height, 0, pen);
}

void grid_maps_draw(Text *svg, const Canvas *canvas, int top) {
    const Scale scale = scale_of(canvas);
    const int in_a_row = canvas->grid_count < MOST_IN_A_ROW ? canvas->grid_count : MOST_IN_A_ROW;
    const int left = (canvas->columns * CELL - (in_a_row - 1) * scale.pitch) / 2;
    for (int grid = 0; grid < canvas->grid_count; grid++) {
        const Point head = {left + grid % MOST_IN_A_ROW * scale.pitch,
                            top + grid / MOST_IN_A_ROW * scale.row_height + scale.font.height};
        const Point origin = point_moved(head, -canvas->columns * scale.cell / 2, 0);
        for (int other = 0; other < canvas->grid_count; other++)
            draw_grid(svg, canvas, other, origin, scale.cell, (Pen){.fill = "#dde2ea"});
        draw_grid(svg, canvas, grid, origin, scale.cell, (Pen){.fill = QUIET_INK});
        svg_label(svg, point_moved(head, 0, canvas->rows * scale.cell + scale.font.height * 4 / 5),
                  scale.font, name_printf("grid %d", grid + 1).text);
    }
}
