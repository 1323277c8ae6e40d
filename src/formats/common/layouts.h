/* The overlapping 9x9 grids that are commonly printed. A Samurai is read as one without `grids`.
 * The others are known only so that none is taken for another puzzle. */
#ifndef FORMATS_COMMON_LAYOUTS_H
#define FORMATS_COMMON_LAYOUTS_H

#include "formats/common/input.h"

typedef struct {
    const char *name;
    int rows; /* of the canvas */
    int columns;
    const char *grids; /* as in the directive */
} Layout;

/* NULL past the last. */
const Layout *layout_at(size_t index);

/* Whether nothing that the record states rules a layout out. */
bool layout_may_apply(const Input *input);

/* An empty puzzle. */
Puzzle *layout_puzzle(const Layout *layout, cluecore_error **error);

/* Whether the first `count` of Input.cells look like a canvas and not like one large grid. */
bool layout_is_likely(const Input *input, int count);

/* For such cells: the layout that has none of their values in a hole, or NULL. */
const Layout *layout_find(const Input *input, int count, cluecore_error **error);

/* States a Samurai for the record. For another layout or NULL, fails and asks for `grids`. */
bool layout_adopt(Input *input, const Layout *layout, const char *place, cluecore_error **error);

/* Whether a puzzle's values alone would be read as that puzzle's geometry. */
bool layout_is_evident(const Puzzle *puzzle);

#endif
