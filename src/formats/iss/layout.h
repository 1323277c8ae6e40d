/* Where ISS puts boxes, windows, pills, little killers and its own variables. */
#ifndef FORMATS_ISS_LAYOUT_H
#define FORMATS_ISS_LAYOUT_H

#include "formats/common/clue_builder.h"
#include "puzzle/box.h"
#include "puzzle/variables.h"

static inline int iss_longer_side(const Canvas *canvas) {
    return canvas->rows > canvas->columns ? canvas->rows : canvas->columns;
}

static inline bool iss_is_closed(Span line) {
    return line.count > 1 && line.cells[0] == line.cells[line.count - 1];
}

/* The boxes of so many cells that tile a grid. The height is 0 if there are none. */
Box iss_box(const Canvas *canvas, int size);

/* The shape of a window, under a RegionSize or with 0 for none; and whether ours have it too. */
Box iss_window(const Puzzle *puzzle, int region_size);
bool iss_has_usual_windows(const Puzzle *puzzle, int region_size);

/* Whether a pill may have these cells in turn: to the right, below, or both. */
bool iss_pill_goes_on(const Puzzle *puzzle, int cell, int next);

/* The variables of Doppelganger: what the columns, rows and boxes lack, and a 0. */
enum { GROUP_OF_BOXES = 2, GROUP_OF_ZERO, ISS_DOPPELGANGER_GROUPS };
VariableGroup iss_doppelganger_group(const Canvas *canvas, int index);

/* ISS names a diagonal by one of its ends alone. Gives the way that it runs from this cell, or NULL
 * if the cell names none. */
const Direction *iss_diagonal_from(const Canvas *canvas, int cell);

#endif
