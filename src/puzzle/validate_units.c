/* Finds a value that is twice in a unit, by asking of each cell which unit it is in. */
#include "puzzle/regions.h"
#include "puzzle/validate_rules.h"

#include <assert.h>
#include <string.h>

/* The unit of this family that holds a row and column of the family's grid, or NO_UNIT. */
static inline int unit_at(const Puzzle *puzzle, UnitName family, int row, int column) {
    switch (family.kind) {
    case UNIT_ROW:
        return row;
    case UNIT_COLUMN:
        return column;
    case UNIT_REGION:
        return regions_box_at(puzzle, row, column);
    default:
        return rule_at(family.rule)->unit_at(puzzle, family.grid, row, column);
    }
}

static Fault repeat_of(UnitName unit, const Value *grid, int first, int second) {
    return (Fault){.kind = FAULT_REPEAT,
                   .unit = unit,
                   .cells = {(Cell)first, (Cell)second},
                   .values = {grid[first], grid[second]}};
}

static int first_with(const Puzzle *puzzle, const Value *grid, UnitName unit, int value) {
    const int columns = puzzle->canvas.grid_columns;
    for (int i = 0;; i++) {
        const int cell = canvas_grid_cell(&puzzle->canvas, unit.grid, i / columns, i % columns);
        if (grid[cell] == value && unit_at(puzzle, unit, i / columns, i % columns) == unit.index)
            return cell;
    }
}

/* Many solutions pass through this loop, so each kind of unit gets a copy of its own. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE Fault find_in_grid(const Puzzle *puzzle, const Value *grid, UnitName unit) {
    const Canvas *canvas = &puzzle->canvas;
    const int limit = unit.kind == UNIT_REGION
                          ? canvas->grid_rows * canvas->grid_columns / puzzle->region_size
                          : puzzle->value_count;
    Candidates seen[MAX_REGIONS];
    memset(seen, 0, (size_t)limit * sizeof *seen);
    for (int row = 0; row < canvas->grid_rows; row++) {
        const int start = canvas_grid_cell(canvas, unit.grid, row, 0);
        const Value *values = grid + start;
        for (int column = 0; column < canvas->grid_columns; column++) {
            const Value value = values[column];
            const int index = value ? unit_at(puzzle, unit, row, column) : NO_UNIT;
            if (index == NO_UNIT)
                continue;
            assert(index < limit);
            if (candidates_has(seen[index], value)) {
                unit.index = index;
                return repeat_of(unit, grid, first_with(puzzle, grid, unit, value), start + column);
            }
            seen[index] |= candidates_of(value);
        }
    }
    return (Fault){0};
}

ALWAYS_INLINE Fault find_in_grids(const Puzzle *puzzle, const Value *grid, UnitName family) {
    Fault fault = {0};
    for (; fault.kind == FAULT_NONE && family.grid < puzzle->canvas.grid_count; family.grid++)
        fault = find_in_grid(puzzle, grid, family);
    return fault;
}

/* For regions that the cells' labels give: a jigsaw's, or the boxes of a single grid. */
static Fault find_in_regions(const Puzzle *puzzle, const Value *grid) {
    Candidates seen[MAX_REGIONS];
    memset(seen, 0, (size_t)regions_limit(puzzle) * sizeof *seen);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const Region region = puzzle->regions[cell];
        if (!grid[cell] || region == NO_REGION)
            continue;
        if (candidates_has(seen[region], grid[cell])) {
            int first = 0;
            while (grid[first] != grid[cell] || puzzle->regions[first] != region)
                first++;
            return repeat_of((UnitName){.kind = UNIT_REGION, .index = region}, grid, first, cell);
        }
        seen[region] |= candidates_of(grid[cell]);
    }
    return (Fault){0};
}

/* Nearly every grid is a solution, and one pass shows that for the rows, columns and regions of a
 * single grid together. False means only that they have to be searched. */
static bool is_plainly_sound(const Puzzle *puzzle, const Value *grid) {
    const Canvas *canvas = &puzzle->canvas;
    if (canvas->grid_count > 1 || canvas->cell_of_place || !puzzle->box_height)
        return false;
    Candidates in_column[MAX_SIDE];
    Candidates in_box[MAX_REGIONS];
    memset(in_column, 0, (size_t)canvas->columns * sizeof *in_column);
    memset(in_box, 0, (size_t)puzzle->region_count * sizeof *in_box);
    const Region *boxes = puzzle->regions;
    for (int row = 0; row < canvas->rows; row++) {
        Candidates in_row = 0;
        for (int column = 0; column < canvas->columns; column++) {
            /* A blank passes for the highest value, which at worst calls for the search. */
            const Candidates value = candidates_of(*grid++);
            const Region box = *boxes++;
            assert(box >= 0 && box < puzzle->region_count);
            if ((in_row | in_column[column] | in_box[box]) & value)
                return false;
            in_row |= value;
            in_column[column] |= value;
            in_box[box] |= value;
        }
    }
    return true;
}

static Fault find_in_lines_and_regions(const Puzzle *puzzle, const Value *grid) {
    Fault fault = {0};
    if (!puzzle->is_raw)
        fault = find_in_grids(puzzle, grid, (UnitName){.kind = UNIT_ROW});
    if (!puzzle->is_raw && fault.kind == FAULT_NONE)
        fault = find_in_grids(puzzle, grid, (UnitName){.kind = UNIT_COLUMN});
    if (fault.kind == FAULT_NONE)
        fault = puzzle->box_height && puzzle->canvas.grid_count > 1
                    ? find_in_grids(puzzle, grid, (UnitName){.kind = UNIT_REGION})
                    : find_in_regions(puzzle, grid);
    return fault;
}

Fault validate_units(const Puzzle *puzzle, const Value *grid) {
    Fault fault = {0};
    if (!is_plainly_sound(puzzle, grid))
        fault = find_in_lines_and_regions(puzzle, grid);
    FOR_EACH_RULE (rule, puzzle->rules)
        if (fault.kind == FAULT_NONE && rule_at(rule)->unit_at)
            fault = find_in_grids(puzzle, grid, (UnitName){.kind = UNIT_OF_RULE, .rule = rule});
    return fault;
}
