#include "fixes/adjacency.h"

#include <stdlib.h>
#include <string.h>

const Position cell_steps[KING_STEPS] = {{-1, 0},  {0, -1}, {0, 1},  {1, 0},
                                         {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

int cell_step(const Puzzle *puzzle, int cell, Position step) {
    return cell >= 0 && cell < puzzle->canvas.cell_count
               ? cell_offset(&puzzle->canvas, cell, step.row, step.column)
               : NO_CELL;
}

bool cells_touch(const Puzzle *puzzle, int a, int b, int step_count) {
    const Canvas *canvas = &puzzle->canvas;
    if (a == b || a >= canvas->cell_count || b >= canvas->cell_count)
        return false;
    const int rows = abs(canvas_position(canvas, a).row - canvas_position(canvas, b).row);
    const int columns = abs(canvas_position(canvas, a).column - canvas_position(canvas, b).column);
    return step_count == EDGE_STEPS ? rows + columns == 1 : rows <= 1 && columns <= 1;
}

int span_find(Span span, int cell) {
    for (int i = 0; i < span.count; i++)
        if (span.cells[i] == cell)
            return i;
    return -1;
}

bool cells_are_connected(const Puzzle *puzzle, Span span) {
    Cell cells[MAX_CLUE_CELLS];
    memcpy(cells, span.cells, (size_t)span.count * sizeof *cells);
    int reached = 1; /* they are moved to the front */
    for (int from = 0; from < reached; from++) {
        for (int i = reached; i < span.count; i++) {
            const Cell cell = cells[i];
            if (cells_touch(puzzle, cells[from], cell, EDGE_STEPS)) {
                cells[i] = cells[reached];
                cells[reached++] = cell;
            }
        }
    }
    return reached >= span.count;
}

bool region_is_connected(const Puzzle *puzzle, const Region *regions, int region) {
    Cell cells[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++)
        if (regions[cell] == region)
            cells[count++] = (Cell)cell;
    return cells_are_connected(puzzle, (Span){cells, count});
}
