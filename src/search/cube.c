#include "search/cube.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

Placement cube_middle(const Cube *cube, int value_count) {
    const Grids *known = &cube->known;
    Placement best = {0, 1};
    int best_gap = INT32_MAX;
    for (int cell = 0; cell < known->cell_count; cell++) {
        int counts[MAX_VALUES + 1] = {0};
        for (int i = 0; i < known->count; i++)
            counts[grids_at(known, i)[cell]]++;
        for (int value = 1; value <= value_count; value++) {
            const int gap = abs(2 * counts[value] - known->count);
            if (gap < best_gap) {
                best = (Placement){(Cell)cell, (Value)value};
                best_gap = gap;
            }
        }
    }
    return best;
}

static bool lies_within(const Value *grid, const Candidates *cells, int cell_count) {
    for (int cell = 0; cell < cell_count; cell++)
        if (!candidates_has(cells[cell], grid[cell]))
            return false;
    return true;
}

bool cube_push_part(const Cube *cube, const Candidates *cells, Cube **stack) {
    const int cell_count = cube->known.cell_count;
    Cube *part = memory_new(1, sizeof *part);
    if (!part)
        return false;
    *part = (Cube){.cells = memory_copy(cells, (size_t)cell_count, sizeof *cells),
                   .known = {.cell_count = cell_count},
                   .splits = cube->splits ? cube->splits - 1 : 0,
                   .setbacks = cube->setbacks,
                   .next = *stack};
    *stack = part;
    for (int i = 0; i < cube->known.count; i++) {
        const Value *grid = grids_at(&cube->known, i);
        if (lies_within(grid, cells, cell_count) && !grids_add(&part->known, grid))
            return false;
    }
    return part->cells != NULL;
}

bool cube_halve(const Cube *cube, Candidates *cells, Placement split, Cube **stack) {
    assert(candidates_has(cells[split.cell], split.value) && !candidates_single(cells[split.cell]));
    cells[split.cell] &= ~candidates_of(split.value);
    if (!cube_push_part(cube, cells, stack))
        return false;
    cells[split.cell] = candidates_of(split.value);
    return cube_push_part(cube, cells, stack);
}

void cubes_free(Cube *cube) {
    while (cube) {
        Cube *next = cube->next;
        free(cube->cells);
        grids_free(&cube->known);
        free(cube);
        cube = next;
    }
}
