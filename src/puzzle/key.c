/* A puzzle's answer key. */
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "puzzle/validate.h"

static bool reject_geometry(const Puzzle *puzzle, const Puzzle *key, cluecore_error **error) {
    if (geometry_is_plain(puzzle) && geometry_is_plain(key))
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the intended solution has size %d, and the puzzle has size %d",
                         key->value_count, puzzle->value_count);
    return error_set(error, CLUECORE_ERROR_INPUT,
                     "the intended solution is for %s, and the puzzle has %s",
                     name_geometry(key).text, name_geometry(puzzle).text);
}

bool cluecore_puzzle_set_key(Puzzle *puzzle, const Puzzle *key, cluecore_error **error) {
    if (!geometry_equal(key, puzzle))
        return reject_geometry(puzzle, key, error);
    Value grid[MAX_CELLS];
    puzzle_givens(key, grid);
    const Value *copy = arena_copy(&puzzle->arena, grid, (size_t)puzzle->cell_count, 1);
    if (!copy)
        return error_no_memory(error);
    puzzle->intended = copy;
    puzzle->key_problem = NULL;
    return true;
}

bool cluecore_puzzle_take_key(Puzzle *puzzle, const Puzzle *record, cluecore_error **error) {
    if (!geometry_equal(record, puzzle) || (!record->intended && !record->key_problem))
        return cluecore_puzzle_set_key(puzzle, record, error);
    Arena *arena = &puzzle->arena;
    puzzle->intended = record->intended ? arena_copy(arena, record->intended,
                                                     (size_t)puzzle->cell_count, sizeof(Value))
                                        : NULL;
    puzzle->key_problem = record->intended ? NULL : arena_string(arena, record->key_problem);
    return !arena->failed || error_no_memory(error);
}

bool cluecore_puzzle_set_intended(Puzzle *puzzle, const Puzzle *solution, cluecore_error **error) {
    if (!geometry_equal(solution, puzzle))
        return reject_geometry(puzzle, solution, error);
    Value grid[MAX_CELLS];
    puzzle_givens(solution, grid);

    /* The rules about dotless pairs are left out: a missing dot may be the very slip sought. */
    Puzzle bare = *puzzle;
    bare.clue_count = 0;
    bare.rules = rules_minus(puzzle->rules, rules_negative(puzzle->rules));
    const Fault fault = validate_grid(&bare, grid);
    if (fault.kind != FAULT_NONE)
        return fault_reject(puzzle, &fault, "the intended solution is not a valid grid: ", error);
    return cluecore_puzzle_set_key(puzzle, solution, error);
}
