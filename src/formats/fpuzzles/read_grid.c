/* Reading f-puzzles JSON: the grid and what its cells hold. */
#include "formats/fpuzzles/read.h"

#include "formats/common/cells.h"

static bool check_shape(const json_t *root, int *size, cluecore_error **error) {
    const json_t *grid = json_object_get(root, "grid");
    const json_t *stated = json_object_get(root, "size");
    if (!json_is_array(grid))
        return error_set(
            error, CLUECORE_ERROR_INPUT,
            "the JSON has %s for 'grid', expected the list of rows of an f-puzzles file",
            fpuzzles_quote(grid).text);
    *size = stated ? fpuzzles_number(stated) : (int)json_array_size(grid);
    if (*size < 0)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "'size' is %s, expected a number from 4 to 64",
                         fpuzzles_quote(stated).text);
    if (json_array_size(grid) != (size_t)*size)
        return error_set(error, CLUECORE_ERROR_INPUT, "the grid has %zu rows, expected %d",
                         json_array_size(grid), *size);
    for (size_t row = 0; row < json_array_size(grid); row++)
        if (json_array_size(json_array_get(grid, row)) != (size_t)*size)
            return error_set(error, CLUECORE_ERROR_INPUT, "row %zu has %zu cells, expected %d",
                             row + 1, json_array_size(json_array_get(grid, row)), *size);
    return true;
}

static bool fail_cell(const Puzzle *puzzle, int cell, const char *what, const json_t *found,
                      cluecore_error **error) {
    return error_set(error, CLUECORE_ERROR_INPUT, "%s has %s as its %s, expected 1 to %d",
                     name_cell(puzzle, cell).text, fpuzzles_quote(found).text, what,
                     puzzle->value_count);
}

static bool take_value(Puzzle *puzzle, int cell, const json_t *object, Entries *entries,
                       cluecore_error **error) {
    if (!json_is_object(object))
        return error_set(error, CLUECORE_ERROR_INPUT, "%s is %s, expected an object",
                         name_cell(puzzle, cell).text, fpuzzles_quote(object).text);
    const json_t *written = json_object_get(object, "value");
    const int value = fpuzzles_number(written);
    if (!written || json_is_null(written) || value == 0 ||
        (json_is_string(written) && !json_string_length(written)))
        return true;
    if (value < 1 || value > puzzle->value_count)
        return fail_cell(puzzle, cell, "value", written, error);
    if (json_is_true(json_object_get(object, "given")))
        return cluecore_puzzle_add_given(puzzle, cell, value, error);
    entries->values[cell] = (Value)value;
    return true;
}

static bool take_marks(Puzzle *puzzle, int cell, const json_t *marks, cluecore_error **error) {
    if (marks && !json_is_null(marks) && !json_is_array(marks))
        return fail_cell(puzzle, cell, "list of pencil marks", marks, error);
    Candidates allowed = 0;
    for (size_t i = 0; i < json_array_size(marks); i++) {
        const int value = fpuzzles_number(json_array_get(marks, i));
        if (value < 1 || value > puzzle->value_count)
            return fail_cell(puzzle, cell, "pencil mark", json_array_get(marks, i), error);
        allowed |= candidates_of(value);
    }
    return !allowed || puzzle_add_candidates(puzzle, cell, allowed, error);
}

static bool take_parity(Puzzle *puzzle, int cell, const json_t *parity, cluecore_error **error) {
    const Token word = fpuzzles_string(parity);
    if (!word.length || token_is(word, "none"))
        return true;
    const KindKey *known = kind_key_named(word);
    if (!known || !known->is_parity)
        return error_set(error, CLUECORE_ERROR_INPUT, "%s has the parity %s, expected Odd or Even",
                         name_cell(puzzle, cell).text, fpuzzles_quote(parity).text);
    const Cell place = (Cell)cell;
    const Clue clue = {.kind = known->kind, .value = NO_VALUE, .cells = &place, .cell_count = 1};
    return puzzle_add_clue(puzzle, &clue, error);
}

/* A cell without a region is in its default box, and at a prime size that is its row. */
static bool take_regions(Puzzle *puzzle, const json_t *grid, GridExtras *extras,
                         cluecore_error **error) {
    int regions[MAX_CELLS];
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const json_t *region =
            json_object_get(fpuzzles_grid_cell(grid, puzzle->value_count, cell), "region");
        const int usual = puzzle->box_height ? puzzle->regions[cell] : cell / puzzle->value_count;
        regions[cell] = region ? fpuzzles_number(region) : usual;
        if ((regions[cell] < 0 || regions[cell] >= puzzle->value_count) && !json_is_null(region))
            return error_set(
                error, CLUECORE_ERROR_INPUT, "%s has %s as its region, expected 0 to %d or null",
                name_cell(puzzle, cell).text, fpuzzles_quote(region).text, puzzle->value_count - 1);
        extras->has_regions = extras->has_regions || region;
    }
    return !extras->has_regions || cluecore_puzzle_set_regions(puzzle, regions, error);
}

static bool take_cells(Puzzle *puzzle, const json_t *grid, GridExtras *extras,
                       cluecore_error **error) {
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (!take_value(puzzle, cell, fpuzzles_grid_cell(grid, puzzle->value_count, cell),
                        &extras->entries, error))
            return false;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const json_t *object = fpuzzles_grid_cell(grid, puzzle->value_count, cell);
        if (!take_marks(puzzle, cell, json_object_get(object, "givenPencilMarks"), error) ||
            !take_parity(puzzle, cell, json_object_get(object, "parity"), error))
            return false;
    }
    return take_regions(puzzle, grid, extras, error);
}

Puzzle *fpuzzles_read_grid(const json_t *root, GridExtras *extras, cluecore_error **error) {
    int size = 0;
    *extras = (GridExtras){0};
    Puzzle *puzzle = check_shape(root, &size, error) ? cluecore_puzzle_new(size, error) : NULL;
    return puzzle_if(puzzle && take_cells(puzzle, json_object_get(root, "grid"), extras, error),
                     puzzle);
}
