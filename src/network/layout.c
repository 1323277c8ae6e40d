#include "network/layout.h"

static void add_unit(Layout *layout, UnitKind kind, int index, const Cell *cells) {
    const Cell *copy = arena_copy(&layout->arena, cells, (size_t)layout->size, sizeof *cells);
    if (!copy)
        return;
    for (int i = 0; i < layout->size; i++) {
        CellUnits *of_cell = &layout->of_cell[cells[i]];
        of_cell->units[of_cell->count++] = (uint16_t)layout->unit_count;
    }
    layout->units[layout->unit_count++] = (Unit){{kind, index}, copy};
}

static void add_straight(Layout *layout, UnitKind kind, int index, int start, int step) {
    Cell cells[MAX_SIZE] = {0};
    for (int i = 0; i < layout->size; i++)
        cells[i] = (Cell)(start + i * step);
    add_unit(layout, kind, index, cells);
}

static void add_regions(Layout *layout, const Puzzle *puzzle) {
    const int size = layout->size;
    Cell regions[MAX_SIZE][MAX_SIZE] = {{0}};
    int filled[MAX_SIZE] = {0};
    for (int cell = 0; cell < layout->cell_count; cell++)
        if (puzzle->regions[cell] != NO_REGION)
            regions[puzzle->regions[cell]][filled[puzzle->regions[cell]]++] = (Cell)cell;
    for (int region = 0; region < size; region++)
        if (filled[region])
            add_unit(layout, UNIT_REGION, region, regions[region]);

    if (!rules_has(puzzle->rules, RULE_DISJOINT) || puzzle->region_count < size)
        return;
    for (int place = 0; place < size; place++) {
        Cell cells[MAX_SIZE] = {0};
        for (int region = 0; region < size; region++) {
            int at = region;
            for (; at > 0 && cells[at - 1] > regions[region][place]; at--)
                cells[at] = cells[at - 1];
            cells[at] = regions[region][place];
        }
        add_unit(layout, UNIT_DISJOINT, place, cells);
    }
}

static void add_windows(Layout *layout) {
    const int size = layout->size;
    const int side = default_box_height(size);
    int index = 0;
    for (int top = 1; top + side < size; top += side + 1) {
        for (int left = 1; left + side < size; left += side + 1) {
            Cell cells[MAX_SIZE] = {0};
            for (int i = 0; i < size; i++)
                cells[i] = (Cell)((top + i / side) * size + left + i % side);
            add_unit(layout, UNIT_WINDOW, index++, cells);
        }
    }
}

/* For every unit, the places within `unit` of the cells that the two share. */
static void find_shared_places(const Layout *layout, int unit, uint64_t *places) {
    for (int place = 0; place < layout->size; place++) {
        const CellUnits *of_cell = &layout->of_cell[layout->units[unit].cells[place]];
        for (int i = 0; i < of_cell->count; i++)
            places[of_cell->units[i]] |= (uint64_t)1 << place;
    }
}

static void add_crossings(Layout *layout) {
    const int count = layout->unit_count;
    Arena scratch = {0};
    uint64_t *places = arena_new(&scratch, (size_t)count * (size_t)count, sizeof *places);
    size_t crossings = 0;
    for (int a = 0; places && a < count; a++) {
        find_shared_places(layout, a, &places[a * count]);
        for (int b = 0; b < a; b++)
            crossings += candidates_drop_lowest(places[a * count + b]) != 0;
    }
    layout->crossings = arena_new(&layout->arena, crossings, sizeof(Crossing));
    for (int a = 0; places && layout->crossings && a < count; a++)
        for (int b = 0; b < a; b++)
            if (candidates_drop_lowest(places[a * count + b]))
                layout->crossings[layout->crossing_count++] =
                    (Crossing){{a, b}, {places[a * count + b], places[b * count + a]}};
    layout->arena.failed |= scratch.failed;
    arena_free(&scratch);
}

bool layout_init(Layout *layout, const Puzzle *puzzle, cluecore_error **error) {
    const int size = puzzle->size;
    *layout = (Layout){.size = size, .cell_count = puzzle->cell_count};
    layout->units = arena_new(&layout->arena, 5 * (size_t)size + 2, sizeof(Unit));
    layout->of_cell = arena_new(&layout->arena, (size_t)puzzle->cell_count, sizeof(CellUnits));
    if (!layout->units || !layout->of_cell)
        return error_no_memory(error);

    for (int row = 0; row < size; row++)
        add_straight(layout, UNIT_ROW, row, row * size, 1);
    for (int column = 0; column < size; column++)
        add_straight(layout, UNIT_COLUMN, column, column, size);
    add_regions(layout, puzzle);
    if (rules_has(puzzle->rules, RULE_DIAGONAL_RISING))
        add_straight(layout, UNIT_RISING, 0, size - 1, size - 1);
    if (rules_has(puzzle->rules, RULE_DIAGONAL_FALLING))
        add_straight(layout, UNIT_FALLING, 0, 0, size + 1);
    if (rules_has(puzzle->rules, RULE_WINDOKU))
        add_windows(layout);
    add_crossings(layout);
    return !layout->arena.failed || error_no_memory(error);
}

void layout_free(Layout *layout) {
    arena_free(&layout->arena);
}

bool layout_unit_has(const Layout *layout, int unit, int cell) {
    const CellUnits *of_cell = &layout->of_cell[cell];
    for (int i = 0; i < of_cell->count; i++)
        if (of_cell->units[i] == unit)
            return true;
    return false;
}

int layout_shared_unit(const Layout *layout, int a, int b) {
    const CellUnits *of_cell = &layout->of_cell[a];
    for (int i = 0; i < of_cell->count; i++)
        if (layout_unit_has(layout, of_cell->units[i], b))
            return of_cell->units[i];
    return -1;
}
