/* The units of a grid, listed for the encoders and the presolver. A layout depends on the rules
 * alone, so it serves every edit of a puzzle's clues. */
#ifndef NETWORK_LAYOUT_H
#define NETWORK_LAYOUT_H

#include "puzzle/puzzle.h"

/* Rows, columns, regions and disjoint groups; fewer windows than that; two diagonals. */
enum { MAX_UNITS = 5 * MAX_SIZE + 2 };

typedef struct {
    UnitName name;
    const Cell *cells; /* `size` of them, rising */
} Unit;

typedef struct {
    uint16_t count;
    uint16_t units[UNIT_KIND_COUNT];
} CellUnits;

/* Two units that share two cells or more, as a box and a line do. */
typedef struct {
    int units[2];
    uint64_t places[2]; /* for each unit, a bit for each place in it that holds a shared cell */
} Crossing;

typedef struct {
    int size;
    int cell_count;
    int unit_count; /* rows, columns, regions, the rest; certificates rely on this order */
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

/* The first unit that holds both cells, or -1. */
int layout_shared_unit(const Layout *layout, int a, int b);

/* The values left in the cells of a crossing's unit `side` that the other unit lacks. */
static inline Candidates layout_outside(const Layout *layout, const Crossing *crossing, int side,
                                        const Candidates *candidates) {
    const Cell *cells = layout->units[crossing->units[side]].cells;
    Candidates outside = 0;
    for (int i = 0; i < layout->size; i++)
        outside |= crossing->places[side] >> i & 1 ? 0 : candidates[cells[i]];
    return outside;
}

#endif
