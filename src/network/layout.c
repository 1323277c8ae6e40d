#include "network/layout.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Layout *layout;
    const Puzzle *puzzle;
    size_t capacity;
} Lister;

static bool is_listed(const Layout *layout, UnitName name, Span span) {
    for (int i = layout->unit_count - 1; i >= 0; i--) {
        const Unit *unit = &layout->units[i];
        if (unit->name.kind != name.kind || unit->name.rule != name.rule)
            return false;
        if (unit->cell_count == span.count &&
            memcmp(unit->cells, span.cells, (size_t)span.count * sizeof(Cell)) == 0)
            return true;
    }
    return false;
}

static void add_unit(Lister *lister, UnitName name, Span span) {
    Layout *layout = lister->layout;
    assert(span.count > 0 &&
           (span.count <= layout->value_count || lister->puzzle->has_uneven_regions));
    /* Lines keep their places, even where grids of one row or column share some. */
    if (name.grid > 0 && name.kind >= UNIT_REGION && is_listed(layout, name, span))
        return;
    const Cell *copy = arena_copy(&layout->arena, span.cells, (size_t)span.count, sizeof(Cell));
    Unit *units = memory_reserve(layout->units, &lister->capacity, (size_t)layout->unit_count + 1,
                                 sizeof *units);
    if (units)
        layout->units = units;
    layout->arena.failed |= !units;
    if (units && copy)
        units[layout->unit_count++] =
            (Unit){name, copy, span.count, span.count == layout->value_count};
}

/* Divides each grid into units of this height and width. */
static void add_rectangles(Lister *lister, UnitKind kind, int height, int width) {
    const Canvas *canvas = &lister->puzzle->canvas;
    const int across = canvas->grid_columns / width;
    for (int grid = 0; grid < canvas->grid_count; grid++) {
        for (int index = 0; index < across * (canvas->grid_rows / height); index++) {
            const Position corner = {index / across * height, index % across * width};
            Cell cells[MAX_VALUES] = {0};
            int count = 0;
            for (int row = 0; row < height; row++)
                for (int column = 0; column < width; column++)
                    cells[count++] =
                        canvas_grid_cell(canvas, grid, corner.row + row, corner.column + column);
            add_unit(lister, (UnitName){.kind = kind, .index = index, .grid = grid},
                     (Span){cells, count});
        }
    }
}

static void add_jigsaw_regions(Lister *lister) {
    const Puzzle *puzzle = lister->puzzle;
    for (int region = 0, found = 0; found < puzzle->region_count; region++) {
        Cell cells[MAX_VALUES] = {0};
        int count = 0;
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            if (puzzle->regions[cell] == region)
                cells[count++] = (Cell)cell;
        if (count)
            add_unit(lister, (UnitName){.kind = UNIT_REGION, .index = region},
                     (Span){cells, count});
        found += count > 0;
    }
}

static void add_units_of_rules(Lister *lister, bool follow_regions) {
    const Puzzle *puzzle = lister->puzzle;
    FOR_EACH_RULE (rule, puzzle->rules) {
        const RuleKind *kind = rule_at(rule);
        if (!kind->unit_cells || kind->follows_regions != follow_regions)
            continue;
        for (int grid = 0; grid < puzzle->canvas.grid_count; grid++) {
            Cell cells[MAX_VALUES] = {0};
            for (int index = 0, count; (count = kind->unit_cells(puzzle, grid, index, cells));
                 index++)
                add_unit(lister, (UnitName){UNIT_OF_RULE, index, grid, rule}, (Span){cells, count});
        }
    }
}

/* A cell's place in each of its units. These lists lie as those of the units do. */
static uint8_t *places_of(const Layout *layout, uint8_t *places, const CellUnits *of_cell) {
    return places + (of_cell->units - layout->of_cell->units);
}

/* Returns the places for places_of(). Check the arena for failure. */
static uint8_t *index_cells(Layout *layout) {
    size_t total = 0;
    layout->of_cell = arena_new(&layout->arena, (size_t)layout->cell_count, sizeof(CellUnits));
    for (int unit = 0; layout->of_cell && unit < layout->unit_count; unit++) {
        total += (size_t)layout->units[unit].cell_count;
        for (int i = 0; i < layout->units[unit].cell_count; i++)
            layout->of_cell[layout->units[unit].cells[i]].count++;
    }
    uint16_t *room = arena_new(&layout->arena, total, sizeof *room);
    uint8_t *places = arena_new(&layout->arena, total, sizeof *places);
    if (!layout->of_cell || !room || !places)
        return NULL;
    for (CellUnits *of_cell = layout->of_cell; of_cell < layout->of_cell + layout->cell_count;
         of_cell++) {
        of_cell->units = room;
        room += of_cell->count;
        of_cell->count = 0;
    }
    assert(layout->unit_count <= UINT16_MAX);
    for (int unit = 0; unit < layout->unit_count; unit++) {
        for (int i = 0; i < layout->units[unit].cell_count; i++) {
            CellUnits *of_cell = &layout->of_cell[layout->units[unit].cells[i]];
            places_of(layout, places, of_cell)[of_cell->count] = (uint8_t)i;
            of_cell->units[of_cell->count++] = (uint16_t)unit;
        }
    }
    return places;
}

/* What a unit has in common with each that is listed before it. */
typedef struct {
    uint64_t own_places;
    uint64_t other_places;
} Overlap;

/* `overlaps` has zeros for each unit, before and after. */
static void add_crossings_of(Layout *layout, int unit, uint8_t *places, Overlap *overlaps,
                             size_t *capacity) {
    const Span span = layout_unit_cells(layout, unit);
    for (int place = 0; place < span.count; place++) {
        const CellUnits *of_cell = &layout->of_cell[span.cells[place]];
        const uint8_t *other_places = places_of(layout, places, of_cell);
        for (int i = 0; of_cell->units[i] < unit; i++) {
            overlaps[of_cell->units[i]].own_places |= (uint64_t)1 << place;
            overlaps[of_cell->units[i]].other_places |= (uint64_t)1 << other_places[i];
        }
    }
    for (int other = 0; other < unit; overlaps[other++] = (Overlap){0}) {
        const Overlap overlap = overlaps[other];
        if (!candidates_drop_lowest(overlap.own_places))
            continue;
        Crossing *crossings = memory_reserve(layout->crossings, capacity,
                                             (size_t)layout->crossing_count + 1, sizeof *crossings);
        layout->arena.failed |= !crossings;
        if (!crossings)
            continue;
        layout->crossings = crossings;
        crossings[layout->crossing_count++] =
            (Crossing){{unit, other}, {overlap.own_places, overlap.other_places}};
    }
}

bool layout_init(Layout *layout, const Puzzle *puzzle, cluecore_error **error) {
    *layout = (Layout){.value_count = puzzle->value_count, .cell_count = puzzle->cell_count};
    Lister lister = {layout, puzzle, 0};
    if (!puzzle->is_raw)
        add_rectangles(&lister, UNIT_ROW, 1, puzzle->canvas.grid_columns);
    layout->row_count = layout->unit_count;
    if (!puzzle->is_raw)
        add_rectangles(&lister, UNIT_COLUMN, puzzle->canvas.grid_rows, 1);
    layout->line_count = layout->unit_count;
    if (puzzle->box_height)
        add_rectangles(&lister, UNIT_REGION, puzzle->box_height, puzzle->box_width);
    else
        add_jigsaw_regions(&lister);
    add_units_of_rules(&lister, true);
    add_units_of_rules(&lister, false);
    uint8_t *places = index_cells(layout);

    Overlap *overlaps = arena_new(&layout->arena, (size_t)layout->unit_count, sizeof *overlaps);
    size_t capacity = 0;
    for (int unit = 0; unit < layout->unit_count && !layout->arena.failed; unit++)
        add_crossings_of(layout, unit, places, overlaps, &capacity);
    return !layout->arena.failed || error_no_memory(error);
}

void layout_free(Layout *layout) {
    free(layout->units);
    free(layout->crossings);
    arena_free(&layout->arena);
    *layout = (Layout){0};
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
    return NO_UNIT;
}
