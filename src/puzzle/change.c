#include "puzzle/change.h"

#include "puzzle/box.h"

#include <cluecore/edit.h>

#include <string.h>

Puzzle *cluecore_puzzle_copy(const Puzzle *puzzle, cluecore_error **error) {
    return puzzle_copy_with(puzzle, puzzle->clues, puzzle->clue_count, error);
}

bool puzzle_commit(Puzzle *puzzle, Puzzle *copy, bool succeeded) {
    const bool committed = copy && succeeded;
    if (committed) {
        const Puzzle old = *puzzle;
        *puzzle = *copy;
        *copy = old;
    }
    cluecore_puzzle_free(copy);
    return committed;
}

static bool check_index(const Puzzle *puzzle, size_t index, cluecore_error **error) {
    return index < (size_t)puzzle->clue_count ||
           error_set(error, CLUECORE_ERROR_USAGE, "there is no clue %zu: the puzzle has %d, from 0",
                     index, puzzle->clue_count);
}

bool puzzle_replace_clue(Puzzle *puzzle, size_t index, const Clue *clue, cluecore_error **error) {
    if (!check_index(puzzle, index, error))
        return false;
    Puzzle *copy = puzzle_copy_with(puzzle, puzzle->clues, (int)index, error);
    bool copied = copy && (!clue || puzzle_add_clue(copy, clue, error));
    for (int i = (int)index + 1; copied && i < puzzle->clue_count; i++)
        copied = puzzle_add_clue(copy, &puzzle->clues[i], error);
    return puzzle_commit(puzzle, copy, copied);
}

bool cluecore_puzzle_remove_clue(Puzzle *puzzle, size_t index, cluecore_error **error) {
    return puzzle_replace_clue(puzzle, index, NULL, error);
}

bool cluecore_puzzle_set_clue_value(Puzzle *puzzle, size_t index, int value,
                                    cluecore_error **error) {
    if (!check_index(puzzle, index, error))
        return false;
    Clue changed = puzzle->clues[index];
    changed.value = value;
    return puzzle_replace_clue(puzzle, index, &changed, error);
}

static bool set_latin(Puzzle *puzzle, bool on, cluecore_error **error) {
    if (on)
        return cluecore_puzzle_set_regions(puzzle, NULL, error);
    if (puzzle->region_count || puzzle->is_raw)
        return true;
    const Canvas *canvas = &puzzle->canvas;
    const Box box = default_box(canvas->grid_rows, canvas->grid_columns);
    if (!box.height)
        return error_set(error, CLUECORE_ERROR_INPUT, "a %dx%d grid has no boxes: expected regions",
                         canvas->grid_rows, canvas->grid_columns);
    return cluecore_puzzle_set_boxes(puzzle, box.height, box.width, error);
}

bool cluecore_puzzle_set_rule(Puzzle *puzzle, const char *rule, bool on, cluecore_error **error) {
    if (strcmp(rule, LATIN_WORD) == 0)
        return set_latin(puzzle, on, error);
    const RuleSet rules = rules_parse(rule);
    if (!rules_any(rules))
        return error_set(error, CLUECORE_ERROR_USAGE, "there is no rule '%s'", rule);
    if (on)
        return puzzle_add_rules(puzzle, rules, error);
    puzzle->rules = rules_minus(puzzle->rules, rules);
    return true;
}
