#include "puzzle/validate.h"

#include "puzzle/names.h"
#include "puzzle/regions.h"
#include "puzzle/validate_rules.h"

Fault fault_of_sizes(const Puzzle *puzzle) {
    int sizes[MAX_REGIONS];
    regions_measure(puzzle, sizes);
    Fault fault = {.kind = FAULT_SIZES, .unit.kind = UNIT_REGION};
    for (int cell = puzzle->canvas.cell_count - 1; cell >= 0; cell--) {
        const Region region = puzzle->regions[cell];
        if (region == NO_REGION || sizes[region] == puzzle->region_size)
            continue;
        const bool is_short = sizes[region] < puzzle->region_size;
        fault.cells[is_short] = (Cell)cell;
        fault.values[is_short] = (Value)sizes[region];
    }
    fault.unit.index = puzzle->regions[fault.cells[0]];
    return fault;
}

Fault validate_clashes(const Puzzle *puzzle, const Value *grid) {
    if (puzzle->has_uneven_regions)
        return fault_of_sizes(puzzle);
    const Fault fault = validate_units(puzzle, grid);
    return fault.kind == FAULT_NONE && rules_any(puzzle->rules) ? validate_pairs(puzzle, grid)
                                                                : fault;
}

Fault validate_rules(const Puzzle *puzzle, const Value *grid) {
    const Fault fault = validate_clashes(puzzle, grid);
    if (fault.kind != FAULT_NONE)
        return fault;
    FOR_EACH_RULE (rule, puzzle->rules) {
        if (!rule_at(rule)->broken_at || validate_filled(puzzle, grid).kind != FAULT_NONE)
            continue;
        const int cell = rule_at(rule)->broken_at(puzzle, grid);
        if (cell != NO_CELL)
            return (Fault){
                .kind = FAULT_RULE, .rule = rule, .cells = {(Cell)cell}, .values = {grid[cell]}};
    }
    return fault;
}

Fault validate_filled(const Puzzle *puzzle, const Value *grid) {
#pragma GCC unroll 4
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (grid[cell] - 1U >= (unsigned)puzzle->value_count)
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
    if (fault.kind != FAULT_NONE)
        return fault;
    const Clue *clue = puzzle->clues;
    for (int i = 0; i < puzzle->clue_count; i++, clue++)
        if (!clue->kind->holds(puzzle, clue, grid))
            return fault_of_clue(puzzle, i, grid);
    return fault;
}

void fault_describe(const Puzzle *puzzle, const Fault *fault, Text *text) {
    const Name first = name_cell(puzzle, fault->cells[0]);
    const Name second = name_cell(puzzle, fault->cells[1]);
    const Name value = name_value(puzzle, fault->values[0]);
    switch (fault->kind) {
    case FAULT_NONE:
        break;
    case FAULT_BLANK:
        text_printf(text, "%s is empty", first.text);
        break;
    case FAULT_FOREIGN:
        text_printf(text, "%s holds %s, expected 1 to %d", first.text, value.text,
                    puzzle->value_count);
        break;
    case FAULT_REPEAT:
        text_printf(text, "%s has %s twice, in %s and %s", name_unit(puzzle, fault->unit).text,
                    value.text, first.text, second.text);
        break;
    case FAULT_PAIR:
        text_printf(text, "%s=%s and %s=%s break %s", first.text, value.text, second.text,
                    name_value(puzzle, fault->values[1]).text, rule_at(fault->rule)->phrase);
        break;
    case FAULT_RULE:
        text_printf(text, "the grid breaks %s at %s", rule_at(fault->rule)->phrase, first.text);
        break;
    case FAULT_SIZES:
        text_printf(text, "region %d, at %s, has %d cells, expected %d, and region %d has %d",
                    fault->unit.index + 1, first.text, fault->values[0], puzzle->region_size,
                    puzzle->regions[fault->cells[1]] + 1, fault->values[1]);
        break;
    case FAULT_CLUE:
        text_printf(text, "the grid breaks %s",
                    name_clue(puzzle, &puzzle->clues[fault->clue]).text);
        if (puzzle->clues[fault->clue].cell_count == 1)
            text_printf(text, ": it has %s there", value.text);
        break;
    }
}

bool fault_reject(const Puzzle *puzzle, const Fault *fault, const char *prefix,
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
    return fault.kind == FAULT_NONE || fault_reject(puzzle, &fault, "", error);
}
