#include "puzzle/validate.h"

#include "puzzle/names.h"
#include "puzzle/validate_pairs.h"

#include <string.h>

enum { NO_UNIT = -1 };

/* Windows are square, and a line of cells frames each one. */
static int window_at(int size, int row, int column) {
    const int side = default_box_height(size);
    const int pitch = side + 1;
    if (row % pitch == 0 || column % pitch == 0)
        return NO_UNIT;
    return row / pitch * (side - 1) + column / pitch;
}

/* How many cells of its region come before `cell`. */
static int place_in_region(const Puzzle *puzzle, int cell) {
    int place = 0;
    for (int earlier = 0; earlier < cell; earlier++)
        place += puzzle->regions[earlier] == puzzle->regions[cell];
    return place;
}

static inline int unit_at(const Puzzle *puzzle, UnitKind kind, int row, int column) {
    const int size = puzzle->size;
    switch (kind) {
    case UNIT_ROW:
        return row;
    case UNIT_COLUMN:
        return column;
    case UNIT_RISING:
        return row + column == size - 1 ? 0 : NO_UNIT;
    case UNIT_FALLING:
        return row == column ? 0 : NO_UNIT;
    case UNIT_WINDOW:
        return window_at(size, row, column);
    case UNIT_DISJOINT:
        return place_in_region(puzzle, row * size + column);
    default:
        return puzzle->regions[row * size + column];
    }
}

static bool has_units(const Puzzle *puzzle, UnitKind kind) {
    switch (kind) {
    case UNIT_RISING:
        return rules_has(puzzle->rules, RULE_DIAGONAL_RISING);
    case UNIT_FALLING:
        return rules_has(puzzle->rules, RULE_DIAGONAL_FALLING);
    case UNIT_WINDOW:
        return rules_has(puzzle->rules, RULE_WINDOKU);
    case UNIT_DISJOINT:
        return rules_has(puzzle->rules, RULE_DISJOINT) && puzzle->region_count == puzzle->size;
    default:
        return true;
    }
}

/* The fault of a `cell` whose value came earlier in its unit. */
static Fault repeat_of(const Puzzle *puzzle, const Value *grid, UnitName unit, int cell) {
    const int size = puzzle->size;
    int first = 0;
    while (grid[first] != grid[cell] ||
           unit_at(puzzle, unit.kind, first / size, first % size) != unit.index)
        first++;
    return (Fault){.kind = FAULT_REPEAT,
                   .unit = unit,
                   .cells = {(Cell)first, (Cell)cell},
                   .values = {grid[cell], grid[cell]}};
}

static Fault find_repeat(const Puzzle *puzzle, const Value *grid, UnitKind kind) {
    const int size = puzzle->size;
    Candidates seen[MAX_SIZE];
    memset(seen, 0, (size_t)size * sizeof *seen);
    for (int row = 0, cell = 0; row < size; row++) {
        for (int column = 0; column < size; column++, cell++) {
            const int unit = grid[cell] ? unit_at(puzzle, kind, row, column) : NO_UNIT;
            if (unit < 0)
                continue;
            if (candidates_has(seen[unit], grid[cell]))
                return repeat_of(puzzle, grid, (UnitName){kind, unit}, cell);
            seen[unit] |= candidates_of(grid[cell]);
        }
    }
    return (Fault){0};
}

Fault validate_rules(const Puzzle *puzzle, const Value *grid) {
    for (UnitKind kind = 0; kind < UNIT_KIND_COUNT; kind++) {
        if (!has_units(puzzle, kind))
            continue;
        const Fault fault = find_repeat(puzzle, grid, kind);
        if (fault.kind != FAULT_NONE)
            return fault;
    }
    return validate_pairs(puzzle, grid);
}

Fault validate_filled(const Puzzle *puzzle, const Value *grid) {
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (grid[cell] < 1 || grid[cell] > puzzle->size)
            return (Fault){.kind = grid[cell] ? FAULT_FOREIGN : FAULT_BLANK,
                           .cells = {(Cell)cell},
                           .values = {grid[cell]}};
    return (Fault){0};
}

Fault fault_of_clue(const Puzzle *puzzle, int clue, const Value *grid) {
    const Cell cell = puzzle->clues[clue].cells[0];
    return (Fault){.kind = FAULT_CLUE, .clue = clue, .cells = {cell}, .values = {grid[cell]}};
}

Fault validate_grid(const Puzzle *puzzle, const Value *grid) {
    Fault fault = validate_filled(puzzle, grid);
    if (fault.kind == FAULT_NONE)
        fault = validate_rules(puzzle, grid);
    for (int i = 0; fault.kind == FAULT_NONE && i < puzzle->clue_count; i++)
        if (!puzzle->clues[i].kind->holds(puzzle, &puzzle->clues[i], grid))
            fault = fault_of_clue(puzzle, i, grid);
    return fault;
}

void fault_describe(const Puzzle *puzzle, const Fault *fault, Text *text) {
    const Name first = name_cell(puzzle->size, fault->cells[0]);
    const Name second = name_cell(puzzle->size, fault->cells[1]);
    const Name value = name_value(puzzle, fault->values[0]);
    switch (fault->kind) {
    case FAULT_NONE:
        break;
    case FAULT_BLANK:
        text_printf(text, "%s is empty", first.text);
        break;
    case FAULT_FOREIGN:
        text_printf(text, "%s holds %s, expected 1 to %d", first.text, value.text, puzzle->size);
        break;
    case FAULT_REPEAT:
        text_printf(text, "%s has %s twice, in %s and %s", name_unit(puzzle, fault->unit).text,
                    value.text, first.text, second.text);
        break;
    case FAULT_PAIR:
        text_printf(text, "%s=%s and %s=%s break %s", first.text, value.text, second.text,
                    name_value(puzzle, fault->values[1]).text, rule_phrase(fault->rule));
        break;
    case FAULT_CLUE:
        text_printf(text, "the grid breaks %s",
                    name_clue(puzzle, &puzzle->clues[fault->clue]).text);
        if (puzzle->clues[fault->clue].cell_count == 1)
            text_printf(text, ": it has %s there", value.text);
        break;
    }
}

static bool reject(const Puzzle *puzzle, const Fault *fault, const char *prefix,
                   cluecore_error **error) {
    Text text = {0};
    fault_describe(puzzle, fault, &text);
    if (text.failed)
        error_no_memory(error);
    else
        error_set(error, CLUECORE_ERROR_INPUT, "%s%s", prefix, text_view(&text));
    text_free(&text);
    return false;
}

bool cluecore_puzzle_validate(const Puzzle *puzzle, const uint8_t *grid, cluecore_error **error) {
    const Fault fault = validate_grid(puzzle, grid);
    return fault.kind == FAULT_NONE || reject(puzzle, &fault, "", error);
}

bool cluecore_puzzle_set_key(Puzzle *puzzle, const Puzzle *key, cluecore_error **error) {
    if (key->size != puzzle->size)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the intended solution has size %d, and the puzzle has size %d", key->size,
                         puzzle->size);
    Value grid[MAX_CELLS];
    puzzle_givens(key, grid);
    const Value *copy = arena_copy(&puzzle->arena, grid, (size_t)puzzle->cell_count, 1);
    if (!copy)
        return error_no_memory(error);
    puzzle->intended = copy;
    puzzle->key_problem = NULL;
    return true;
}

bool cluecore_puzzle_set_intended(Puzzle *puzzle, const Puzzle *solution, cluecore_error **error) {
    if (solution->size != puzzle->size)
        return cluecore_puzzle_set_key(puzzle, solution, error);
    Value grid[MAX_CELLS];
    puzzle_givens(solution, grid);

    /* The rules about dotless pairs are left out: a missing dot may be the very slip sought. */
    Puzzle bare = *puzzle;
    bare.clue_count = 0;
    bare.rules &= ~(RuleSet)NEGATIVE_RULES;
    const Fault fault = validate_grid(&bare, grid);
    if (fault.kind != FAULT_NONE)
        return reject(puzzle, &fault, "the intended solution is not a valid grid: ", error);
    return cluecore_puzzle_set_key(puzzle, solution, error);
}
