/* Finds two cells that break a rule, by trying each pair within its reach. */
#include "puzzle/puzzle.h"
#include "puzzle/validate_rules.h"

#include <stdlib.h>

static bool is_exempt(const Puzzle *puzzle, const RuleKind *rule, int a, int b) {
    for (int i = 0; rule->is_negative && i < puzzle->clue_count; i++) {
        const Cell *cells = puzzle->clues[i].cells;
        if (clue_exempts_from(&puzzle->clues[i], rule) &&
            ((cells[0] == a && cells[1] == b) || (cells[0] == b && cells[1] == a)))
            return true;
    }
    return false;
}

static Fault check_around(const Puzzle *puzzle, Rule rule, const Value *grid, int cell) {
    const RuleKind *kind = rule_at(rule);
    const Position at = canvas_position(&puzzle->canvas, cell);
    const int width = kind->reach < puzzle->canvas.columns ? kind->reach : puzzle->canvas.columns;
    for (int rows = 0; rows <= kind->reach && at.row + rows < puzzle->canvas.rows; rows++) {
        for (int columns = -width; columns <= width; columns++) {
            const int other = canvas_cell(&puzzle->canvas, at.row + rows, at.column + columns);
            if (other > cell && grid[other] &&
                kind->forbids(puzzle, rows, abs(columns), puzzle_number(puzzle, grid[cell]),
                              puzzle_number(puzzle, grid[other])) &&
                !is_exempt(puzzle, kind, cell, other))
                return (Fault){.kind = FAULT_PAIR,
                               .rule = rule,
                               .cells = {(Cell)cell, (Cell)other},
                               .values = {grid[cell], grid[other]}};
        }
    }
    return (Fault){0};
}

Fault validate_pairs(const Puzzle *puzzle, const Value *grid) {
    Fault fault = {0};
    FOR_EACH_RULE (rule, puzzle->rules) {
        const int cell_count = rule_at(rule)->forbids ? puzzle->canvas.cell_count : 0;
        for (int cell = 0; fault.kind == FAULT_NONE && cell < cell_count; cell++)
            if (grid[cell])
                fault = check_around(puzzle, rule, grid, cell);
    }
    return fault;
}
