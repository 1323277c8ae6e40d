/* Symmetries of the pattern of givens. */
#ifndef PUZZLE_SYMMETRY_H
#define PUZZLE_SYMMETRY_H

#include "puzzle/canvas.h"

/* The eight symmetries of a square are the combinations of these; 0 is the identity. */
enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4, SYMMETRY_COUNT = 8 };

/* Bit s stands for symmetry s. */
typedef uint8_t Symmetries;
enum { ONLY_IDENTITY = 1 };

/* Where a cell goes, or NO_CELL. A variable off the grid stays. */
int symmetry_image(const Canvas *canvas, int symmetry, int cell);

/* Those that map the canvas onto itself. */
Symmetries symmetries_of_canvas(const Canvas *canvas);

/* Those of them that map the filled cells onto each other. */
Symmetries symmetries_of(const Canvas *canvas, const Value *givens);

/* Writes the different images of a cell, the cell itself first, and returns their number. The
 * symmetries must be some of the canvas. */
int symmetry_orbit(const Canvas *canvas, Symmetries symmetries, int cell,
                   Cell orbit[SYMMETRY_COUNT]);

#endif
