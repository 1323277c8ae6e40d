#include "formats/sudokumaker/places.h"

#include <stdlib.h>

static int by_number(const void *left, const void *right) {
    return *(const Cell *)left - *(const Cell *)right;
}

void cells_sort(Cell *cells, int count) {
    qsort(cells, (size_t)count, sizeof *cells, by_number);
}

bool edge_cells(const Canvas *canvas, int edge, Cell *cells) {
    if (edge < 0)
        return false;
    const int row = edge / (2 * canvas->columns);
    const int column = edge % canvas->columns;
    const bool is_lower_edge = edge / canvas->columns % 2;
    const int first = canvas_cell(canvas, row, column - !is_lower_edge);
    const int second = canvas_cell(canvas, row + is_lower_edge, column);
    cells[0] = (Cell)first;
    cells[1] = (Cell)second;
    return first != NO_CELL && second != NO_CELL;
}

int edge_between(const Canvas *canvas, int cell, int other) {
    const int first = cell < other ? cell : other;
    const int second = cell + other - first;
    const Position at = canvas_position(canvas, first);
    const int left = 2 * at.row * canvas->columns + at.column;
    if (second == cell_offset(canvas, first, 0, 1))
        return left + 1;
    return second == cell_offset(canvas, first, 1, 0) ? left + canvas->columns : NO_PLACE;
}

int corner_cells(const Canvas *canvas, int corner, Cell *cells) {
    int count = 0;
    for (int i = 0; corner >= 0 && i < 4; i++) {
        const int cell = canvas_cell(canvas, corner / (canvas->columns + 1) - 1 + i / 2,
                                     corner % (canvas->columns + 1) - 1 + i % 2);
        if (cell != NO_CELL)
            cells[count++] = (Cell)cell;
    }
    return count;
}

int corner_among(const Canvas *canvas, Span rising) {
    const Position at = canvas_position(canvas, rising.cells[0]);
    for (int i = 0; i < 4; i++) {
        const int corner = (at.row + i / 2) * (canvas->columns + 1) + at.column + i % 2;
        Cell cells[4];
        if (corner_cells(canvas, corner, cells) == rising.count &&
            memcmp(cells, rising.cells, (size_t)rising.count * sizeof *cells) == 0)
            return corner;
    }
    return NO_PLACE;
}

Place outer_place(const Canvas *canvas, int number) {
    return (Place){number / (canvas->columns + 2), number % (canvas->columns + 2)};
}

int outer_number(const Canvas *canvas, const Clue *ray) {
    const Position first = canvas_position(canvas, ray->cells[0]);
    return (first.row + 1 - ray->row_step) * (canvas->columns + 2) + first.column + 1 -
           ray->column_step;
}
