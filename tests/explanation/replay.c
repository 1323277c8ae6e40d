#include "replay.h"

#include "base/memory.h"
#include "clues/kinds.h"
#include "puzzle/names.h"
#include "rules/table.h"

#include <cluecore/solve.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

int board_cell(const Board *board, const json_t *name) {
    const char *text = json_string_value(name);
    const Puzzle *puzzle = board->puzzle;
    for (int cell = puzzle->canvas.cell_count; text && cell < puzzle->cell_count; cell++)
        if (strcmp(name_cell(puzzle, cell).text, text) == 0)
            return cell;
    char *end = NULL;
    const long row = text && text[0] == 'r' ? strtol(text + 1, &end, 10) : 0;
    const long column = row && *end == 'c' ? strtol(end + 1, &end, 10) : 0;
    if (row < 1 || row > MAX_SIDE || column < 1 || column > MAX_SIDE || *end)
        return -1;
    return canvas_cell(&board->puzzle->canvas, (int)row - 1, (int)column - 1);
}

int board_value(const Board *board, const json_t *number) {
    const json_int_t value = json_integer_value(number) - board->puzzle->lowest + 1;
    return json_is_integer(number) && value >= 1 && value <= board->puzzle->value_count ? (int)value
                                                                                        : 0;
}

bool board_is_full(const Board *board, int unit) {
    return unit >= 0 && board->layout->units[unit].cell_count == board->puzzle->value_count;
}

const json_t *board_entry(const Board *board, const json_t *grid, int cell) {
    const Canvas *canvas = &board->puzzle->canvas;
    const Position at = canvas_position(canvas, cell);
    return json_array_get(grid, (size_t)at.row * (size_t)canvas->columns + (size_t)at.column);
}

int board_unit(const Board *board, const json_t *name) {
    for (int unit = 0; json_is_string(name) && unit < board->layout->unit_count; unit++)
        if (!strcmp(name_unit(board->puzzle, board->layout->units[unit].name).text,
                    json_string_value(name)))
            return unit;
    return -1;
}

bool board_sees(const Board *board, int a, int b) {
    if (a >= board->puzzle->canvas.cell_count || b >= board->puzzle->canvas.cell_count)
        return false;
    const Position from = canvas_position(&board->puzzle->canvas, a);
    const Position to = canvas_position(&board->puzzle->canvas, b);
    const int rows = abs(from.row - to.row);
    const int columns = abs(from.column - to.column);
    return a != b &&
           (layout_shared_unit(board->layout, a, b) >= 0 ||
            (rules_has(board->puzzle->rules, rule_of(&rule_antiknight)) && rows * columns == 2) ||
            (rules_has(board->puzzle->rules, rule_of(&rule_antiking)) && rows * columns == 1));
}

static void fill(const Board *board, int cell, int value) {
    board->open[cell] = candidates_of(value);
    board->filled[cell] = true;
    for (int other = 0; other < board->layout->cell_count; other++)
        if (candidates_has(board->open[other], value) && board_sees(board, cell, other))
            board->open[other] = candidates_remove(board->open[other], value);
}

/* The number of places for a value in a unit, and the last of them. */
static int count_places(const Board *board, int unit, int value, int *last) {
    int count = 0;
    for (int i = 0; i < board->layout->units[unit].cell_count; i++) {
        if (candidates_has(board->open[board->layout->units[unit].cells[i]], value)) {
            *last = board->layout->units[unit].cells[i];
            count++;
        }
    }
    return count;
}

static bool has_single(const Board *board) {
    for (int cell = 0; cell < board->layout->cell_count; cell++)
        if (!board->filled[cell] && candidates_single(board->open[cell]))
            return true;
    for (int unit = 0, cell = 0; unit < board->layout->unit_count; unit++)
        for (int value = 1; value <= board->layout->value_count; value++)
            if (board_is_full(board, unit) && count_places(board, unit, value, &cell) == 1 &&
                !board->filled[cell])
                return true;
    return false;
}

static const json_t *first_of(const json_t *object, const char *key) {
    return json_array_get(json_object_get(object, key), 0);
}

static bool is(const json_t *step, const char *technique) {
    const char *name = json_string_value(json_object_get(step, "technique"));
    return name && strcmp(name, technique) == 0;
}

/* Reads {cell, value}, which must be on the board. */
static bool read_candidate(const Board *board, const json_t *object, int *cell, int *value) {
    *cell = board_cell(board, json_object_get(object, "cell"));
    *value = board_value(board, json_object_get(object, "value"));
    return *cell >= 0 && *value && !board->filled[*cell] &&
           candidates_has(board->open[*cell], *value);
}

static bool solver_agrees(const Board *board, int cell, int value) {
    cluecore_result *result = cluecore_check(board->puzzle, NULL, NULL);
    const bool agrees = result && cluecore_result_verdict(result) == CLUECORE_UNIQUE &&
                        cluecore_result_solution(result, 0)[cell] == value;
    cluecore_result_free(result);
    return agrees;
}

static const char *check_placement(const Board *board, const json_t *step, int depth) {
    const int unit = board_unit(board, first_of(json_object_get(step, "reason"), "units"));
    int cell = 0;
    int value = 0;
    int only = -1;
    if (json_array_size(json_object_get(step, "place")) != 1 || first_of(step, "eliminate") ||
        !read_candidate(board, first_of(step, "place"), &cell, &value))
        return "it does not place one candidate";
    if (!(is(step, "naked-single") && board->open[cell] == candidates_of(value)) &&
        !(is(step, "hidden-single") && board_is_full(board, unit) &&
          count_places(board, unit, value, &only) == 1 && only == cell) &&
        !(is(step, "search") && !depth && solver_agrees(board, cell, value)))
        return "its reason does not force the value";
    fill(board, cell, value);
    return NULL;
}

static bool is_dead_end(const Board *board, const json_t *step) {
    const json_t *reason = json_object_get(step, "reason");
    const int unit = board_unit(board, first_of(reason, "units"));
    const int value = board_value(board, first_of(reason, "values"));
    int cell = board_cell(board, first_of(reason, "cells"));
    if (is(step, "empty-cell"))
        return cell >= 0 && !board->open[cell];
    if (is(step, "no-place"))
        return board_is_full(board, unit) && value && !count_places(board, unit, value, &cell);
    return is(step, "broken") && replay_refutes(board, reason, board->open);
}

static const char *check_step(const Board *board, const json_t *step, int depth,
                              const json_t **at_fault);

static const char *check_consequences(const Board *board, const json_t *step, int depth,
                                      const json_t **at_fault) {
    const json_t *steps = json_object_get(json_object_get(step, "reason"), "steps");
    const size_t count = json_array_size(steps);
    bool nests = false;
    for (size_t i = 1; i + 1 < count; i++) {
        const json_t *inner = json_array_get(steps, i);
        const char *fault = check_step(board, inner, depth + 1, at_fault);
        if (fault)
            return fault;
        nests |= first_of(json_object_get(inner, "reason"), "steps") != NULL;
    }
    *at_fault = step;
    if (nests != is(step, "nested-contradiction"))
        return "it is misnamed";
    return is_dead_end(board, json_array_get(steps, count - 1)) ? NULL
                                                                : "it ends in no contradiction";
}

static const char *check_proof(const Board *board, const json_t *step, int cell, int value,
                               int depth, const json_t **at_fault) {
    const json_t *assumed = first_of(json_object_get(step, "reason"), "steps");
    if (!is(assumed, "assumption") ||
        !json_equal(json_object_get(assumed, "place"), json_object_get(step, "eliminate")) ||
        json_array_size(json_object_get(step, "eliminate")) != 1)
        return "it does not remove what it assumes";
    const size_t count = (size_t)board->layout->cell_count;
    const Board trial = {board->puzzle, board->layout,
                         memory_copy(board->open, count, sizeof(Candidates)),
                         memory_copy(board->filled, count, sizeof(bool))};
    const char *fault = "memory ran out";
    if (trial.open && trial.filled) {
        fill(&trial, cell, value);
        fault = check_consequences(&trial, step, depth, at_fault);
    }
    free(trial.open);
    free(trial.filled);
    return fault;
}

static const char *check_step(const Board *board, const json_t *step, int depth,
                              const json_t **at_fault) {
    const json_t *removals = json_object_get(step, "eliminate");
    const char *technique = json_string_value(json_object_get(step, "technique"));
    *at_fault = step;
    if (!technique || !json_array_size(removals))
        return check_placement(board, step, depth);
    if (first_of(step, "place"))
        return "it places a value without a reason";
    for (size_t i = 0; i < json_array_size(removals); i++) {
        int cell = 0;
        int value = 0;
        const char *fault = NULL;
        if (!read_candidate(board, json_array_get(removals, i), &cell, &value))
            fault = "it removes what is not there";
        else if (is(step, "contradiction") || is(step, "nested-contradiction"))
            fault = check_proof(board, step, cell, value, depth, at_fault);
        else if (!replay_excludes(board, technique, json_object_get(step, "reason"), cell, value))
            fault = "its reason does not rule the value out";
        if (fault)
            return fault;
        board->open[cell] = candidates_remove(board->open[cell], value);
    }
    return NULL;
}

/* A given, pencil marks or parity. A clue that leaves one value fills its cell. */
static void apply_cell_clue(const Board *board, const Clue *clue) {
    Value grid[MAX_CELLS] = {0};
    const int cell = clue->cells[0];
    Candidates allowed = 0;
    for (grid[cell] = 1; grid[cell] <= board->layout->value_count; grid[cell]++)
        allowed |= clue->kind->holds(board->puzzle, clue, grid) ? candidates_of(grid[cell]) : 0;
    board->open[cell] &= allowed;
    if (candidates_single(allowed))
        fill(board, cell, candidates_lowest(allowed));
}

static void start(const Board *board) {
    const Puzzle *puzzle = board->puzzle;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        board->open[cell] = candidates_up_to(puzzle->value_count);
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
        if (clue_is_given(clue) || clue_is_candidates(clue) || clue->kind == &clue_odd ||
            clue->kind == &clue_even)
            apply_cell_clue(board, clue);
}

static bool states_uncertainty(const Board *board, const json_t *object) {
    double bits = 0;
    for (int cell = 0; cell < board->layout->cell_count; cell++)
        bits += log2(candidates_count(board->open[cell]));
    return fabs(bits - json_number_value(json_object_get(object, "uncertainty"))) < 0.001;
}

static bool states_what_is_open(const Board *board, const json_t *open) {
    size_t count = 0;
    for (int cell = 0; cell < board->layout->cell_count; cell++) {
        if (candidates_single(board->open[cell]))
            continue;
        const json_t *entry = json_array_get(open, count++);
        const json_t *values = json_object_get(entry, "values");
        Candidates stated = 0;
        for (size_t i = 0; i < json_array_size(values); i++)
            stated |= candidates_of(board_value(board, json_array_get(values, i)));
        if (board_cell(board, json_object_get(entry, "cell")) != cell ||
            stated != board->open[cell])
            return false;
    }
    return count == json_array_size(open);
}

static const char *check_path(const Board *board, const json_t *explanation,
                              const json_t **at_fault) {
    const Puzzle *puzzle = board->puzzle;
    const json_t *steps = json_object_get(explanation, "steps");
    start(board);
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = *at_fault = json_array_get(steps, i);
        if (!is(step, "hidden-single") && !is(step, "naked-single") && has_single(board))
            return "it passes over a single";
        const char *fault = check_step(board, step, 0, at_fault);
        if (fault || !states_uncertainty(board, step))
            return fault ? fault : "it misstates the uncertainty";
    }
    *at_fault = NULL;
    const json_t *open = json_object_get(explanation, "open");
    if (open && has_single(board))
        return "it stops before a single";
    if (open)
        return states_what_is_open(board, open) ? NULL : "it misstates what is open";
    Value grid[MAX_CELLS];
    const json_t *solution = json_object_get(explanation, "solution");
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        grid[cell] = (Value)candidates_lowest(board->open[cell]);
        if (!board->filled[cell] ||
            board_value(board, board_entry(board, solution, cell)) != grid[cell])
            return "the steps do not end at the stated solution";
    }
    return cluecore_puzzle_validate(puzzle, grid, NULL) ? NULL : "the grid is no solution";
}

static const char *check_chain(const Board *board, const json_t *steps, const json_t **at_fault) {
    const size_t count = json_array_size(steps);
    start(board);
    for (size_t i = 0; i + 1 < count; i++) {
        const char *fault = check_step(board, json_array_get(steps, i), 1, at_fault);
        if (fault)
            return fault;
    }
    *at_fault = json_array_get(steps, count - 1);
    return is_dead_end(board, *at_fault) ? NULL : "it ends in no contradiction";
}

const char *replay(const Puzzle *puzzle, const json_t *explanation, const json_t **step) {
    const json_t *chain = json_object_get(explanation, "why_steps");
    Layout layout;
    Candidates open[MAX_CELLS] = {0};
    bool filled[MAX_CELLS] = {false};
    *step = NULL;
    const Board board = {puzzle, &layout, open, filled};
    const char *fault = !layout_init(&layout, puzzle, NULL) ? "memory ran out"
                        : chain                             ? check_chain(&board, chain, step)
                                                            : check_path(&board, explanation, step);
    layout_free(&layout);
    return fault;
}
