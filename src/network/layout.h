/* The units of a puzzle, listed for the encoders and the presolver. A layout depends on the
 * geometry and the rules alone, so it serves every edit of a puzzle's clues. */
#ifndef NETWORK_LAYOUT_H
#define NETWORK_LAYOUT_H

#include "puzzle/puzzle.h"

typedef struct {
    UnitName name;
    const Cell *cells; /* rising */
    int cell_count;
    bool is_full; /* it has as many cells as there are values, and so holds each */
} Unit;

typedef struct {
    int count;
    uint16_t *units; /* rising */
} CellUnits;

/* Two units that share two cells or more, as a box and a line do. */
typedef struct {
    int units[2];
    uint64_t places[2]; /* for each unit, a bit for each place in it that holds a shared cell */
} Crossing;

typedef struct {
    int value_count;
    int cell_count;
    /* The rows grid by grid, likewise the columns, the regions, then those of the rules. A unit
     * that two grids share is listed once. Certificates rely on this order. */
    int unit_count;
    int row_count;
    int line_count; /* the rows and the columns; none in a raw grid */
    Unit *units;
    CellUnits *of_cell;
    int crossing_count;
    Crossing *crossings;
    Arena arena;
} Layout;

/* Free the layout whether or not this succeeds. */
bool layout_init(Layout *layout, const Puzzle *puzzle, cluecore_error **error);
void layout_free(Layout *layout);

bool layout_unit_has(const Layout *layout, int unit, int cell);

/* The first unit that holds both cells, or NO_UNIT. */
int layout_shared_unit(const Layout *layout, int a, int b);

static inline Span layout_unit_cells(const Layout *layout, int unit) {
    return (Span){layout->units[unit].cells, layout->units[unit].cell_count};
}

static inline Candidates layout_all_values(const Layout *layout) {
    return candidates_up_to(layout->value_count);
}

/* The values left in the cells of a crossing's unit `side` that the other unit lacks. */
static inline Candidates layout_outside(const Layout *layout, const Crossing *crossing, int side,
                                        const Candidates *candidates) {
    const Span span = layout_unit_cells(layout, crossing->units[side]);
    Candidates outside = 0;
    for (int i = 0; i < span.count; i++)
        outside |= crossing->places[side] >> i & 1 ? 0 : candidates[span.cells[i]];
    return outside;
}

#endif
