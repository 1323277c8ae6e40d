#include "puzzle/symmetry.h"

#include <assert.h>

int symmetry_image(const Canvas *canvas, int symmetry, int cell) {
    if (cell >= canvas->cell_count)
        return cell;
    const Position from = canvas_position(canvas, cell);
    const int row = symmetry & MIRROR_ROWS ? canvas->rows - 1 - from.row : from.row;
    const int column = symmetry & MIRROR_COLUMNS ? canvas->columns - 1 - from.column : from.column;
    const Position to = symmetry & TRANSPOSE ? (Position){column, row} : (Position){row, column};
    return canvas_cell(canvas, to.row, to.column);
}

/* NULL stands for a grid with no cell filled. */
static bool keeps_pattern(const Canvas *canvas, int symmetry, const Value *givens) {
    for (int cell = 0; cell < canvas->cell_count; cell++) {
        const bool is_filled = givens && givens[cell];
        if (!is_filled && !canvas->cell_of_place)
            continue;
        const int image = symmetry_image(canvas, symmetry, cell);
        if (image == NO_CELL || (is_filled && !givens[image]))
            return false;
    }
    return true;
}

Symmetries symmetries_of(const Canvas *canvas, const Value *givens) {
    const int count = canvas->rows == canvas->columns ? SYMMETRY_COUNT : TRANSPOSE;
    Symmetries symmetries = ONLY_IDENTITY;
    for (int symmetry = 1; symmetry < count; symmetry++)
        if (keeps_pattern(canvas, symmetry, givens))
            symmetries |= (Symmetries)(1 << symmetry);
    return symmetries;
}

Symmetries symmetries_of_canvas(const Canvas *canvas) {
    return symmetries_of(canvas, NULL);
}

int symmetry_orbit(const Canvas *canvas, Symmetries symmetries, int cell,
                   Cell orbit[SYMMETRY_COUNT]) {
    int count = 0;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (!(symmetries >> symmetry & 1))
            continue;
        const int image = symmetry_image(canvas, symmetry, cell);
        assert(image != NO_CELL);
        int at = 0;
        while (at < count && orbit[at] != image)
            at++;
        if (at == count)
            orbit[count++] = (Cell)image;
    }
    return count;
}
