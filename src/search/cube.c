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

static bool push_half(const Cube *cube, const Candidates *cells, int cell, Candidates allowed,
                      Cube **stack) {
    const int cell_count = cube->known.cell_count;
    Cube *half = memory_new(1, sizeof *half);
    if (!half)
        return false;
    *half = (Cube){.cells = memory_copy(cells, (size_t)cell_count, sizeof *cells),
                   .known = {.cell_count = cell_count},
                   .splits = cube->splits ? cube->splits - 1 : 0,
                   .setbacks = cube->setbacks,
                   .next = *stack};
    *stack = half;
    if (!half->cells)
        return false;
    half->cells[cell] &= allowed;
    for (int i = 0; i < cube->known.count; i++) {
        const Value *grid = grids_at(&cube->known, i);
        if (candidates_has(allowed, grid[cell]) && !grids_add(&half->known, grid))
            return false;
    }
    return true;
}

bool cube_halve(const Cube *cube, const Candidates *cells, Placement split, Cube **stack) {
    assert(candidates_has(cells[split.cell], split.value) && !candidates_single(cells[split.cell]));
    return push_half(cube, cells, split.cell, ~candidates_of(split.value), stack) &&
           push_half(cube, cells, split.cell, candidates_of(split.value), stack);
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
