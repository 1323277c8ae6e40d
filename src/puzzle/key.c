/* A puzzle's answer key. */
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "puzzle/validate.h"

#include <string.h>

static bool reject_geometry(const Puzzle *puzzle, const Puzzle *key, cluecore_error **error) {
    if (geometry_is_plain(puzzle) && geometry_is_plain(key))
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the intended solution has size %d, and the puzzle has size %d",
                         key->value_count, puzzle->value_count);
    return error_set(error, CLUECORE_ERROR_INPUT,
                     "the intended solution is for %s, and the puzzle has %s",
                     name_geometry(key).text, name_geometry(puzzle).text);
}

/* A key says nothing of the variables off the grid. */
static bool keep_key(Puzzle *puzzle, const Value *grid, cluecore_error **error) {
    Value *copy = arena_new(&puzzle->arena, (size_t)puzzle->cell_count, sizeof *copy);
    if (!copy)
        return error_no_memory(error);
    puzzle->intended = memcpy(copy, grid, (size_t)puzzle->canvas.cell_count);
    puzzle->key_problem = NULL;
    return true;
}

bool cluecore_puzzle_set_key(Puzzle *puzzle, const Puzzle *key, cluecore_error **error) {
    if (!geometry_has_same_cells(key, puzzle))
        return reject_geometry(puzzle, key, error);
    Value grid[MAX_CELLS];
    puzzle_givens(key, grid);
    return keep_key(puzzle, grid, error);
}

bool cluecore_puzzle_take_key(Puzzle *puzzle, const Puzzle *record, cluecore_error **error) {
    if (!geometry_has_same_cells(record, puzzle) || (!record->intended && !record->key_problem))
        return cluecore_puzzle_set_key(puzzle, record, error);
    if (record->intended)
        return keep_key(puzzle, record->intended, error);
    puzzle->intended = NULL;
    puzzle->key_problem = arena_string(&puzzle->arena, record->key_problem);
    return puzzle->key_problem || error_no_memory(error);
}

bool cluecore_puzzle_set_intended(Puzzle *puzzle, const Puzzle *solution, cluecore_error **error) {
    if (!geometry_has_same_cells(solution, puzzle))
        return reject_geometry(puzzle, solution, error);
    Value grid[MAX_CELLS];
    puzzle_givens(solution, grid);

    /* The rules about dotless pairs are left out: a missing dot may be the very slip sought. */
    Puzzle bare = *puzzle;
    bare.clue_count = 0;
    bare.cell_count = puzzle->canvas.cell_count;
    bare.rules = rules_minus(puzzle->rules, rules_negative(puzzle->rules));
    const Fault fault = validate_grid(&bare, grid);
    if (fault.kind != FAULT_NONE)
        return fault_reject(puzzle, &fault, "the intended solution is not a valid grid: ", error);
    return cluecore_puzzle_set_key(puzzle, solution, error);
}
