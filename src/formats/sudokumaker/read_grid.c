/* Reading Sudoku Maker's JSON: its version, the grid and what the cells hold. */
#include "formats/common/cells.h"
#include "formats/sudokumaker/parser.h"
#include "puzzle/geometry.h"

enum { NEWEST_VERSION = 6, USUAL_SIZE = 9 };

/* Since 1.1, versions have differed only in what binds nothing. */
static bool check_version(MakerParser *parser, const json_t *version) {
    if (!version)
        return error_set(parser->error, CLUECORE_ERROR_INPUT,
                         "the JSON has no 'formatVersion', expected a Sudoku Maker file");
    const char *cursor = fpuzzles_string(version).text;
    const int major = token_number(token_next(&cursor, "."));
    const int minor = token_number(token_next(&cursor, "."));
    parser->zero_is_blank = major == 1 && minor == 0;
    if (major == 1 && minor >= 0 && minor <= NEWEST_VERSION)
        return true;
    if (parser->ignore_unknown)
        return puzzle_warn(parser->puzzle, parser->error, "read the unknown version %s as 1.%d",
                           fpuzzles_quote(version).text, NEWEST_VERSION);
    return error_set(parser->error, CLUECORE_ERROR_INPUT,
                     "the Sudoku Maker format has the version %s, expected 1.0 to 1.%d; "
                     "--ignore-unknown reads it all the same",
                     fpuzzles_quote(version).text, NEWEST_VERSION);
}

static bool fail_field(const MakerParser *parser, const char *key, const char *expected) {
    return error_set(parser->error, CLUECORE_ERROR_INPUT, "'%s' is %s, expected %s", key,
                     fpuzzles_quote(json_object_get(parser->body, key)).text, expected);
}

/* The editor leaves out a number that is the usual one. */
static bool take_number(const MakerParser *parser, const char *key, int *number) {
    const json_t *value = json_object_get(parser->body, key);
    if (value && !json_is_null(value))
        *number = fpuzzles_number(value);
    return *number >= 0 || fail_field(parser, key, "a whole number");
}

static bool take_geometry(const MakerParser *parser, Geometry *geometry) {
    const json_t *type = json_object_get(parser->body, "type");
    *geometry = geometry_of_grid(USUAL_SIZE, USUAL_SIZE);
    if (!type || token_is(fpuzzles_string(type), "sudoku")) {
        const bool taken = take_number(parser, "size", &geometry->rows);
        geometry->columns = geometry->highest = geometry->rows;
        return taken;
    }
    if (!token_is(fpuzzles_string(type), "custom"))
        return fail_field(parser, "type", "sudoku or custom");
    geometry->has_usual_values = false;
    geometry->is_raw = true;
    for (size_t i = 0; i < json_array_size(parser->constraints); i++)
        if (constraint_is(json_array_get(parser->constraints, i), TYPE_ROWS_AND_COLUMNS))
            geometry->is_raw = false;
    return take_number(parser, "height", &geometry->rows) &&
           take_number(parser, "width", &geometry->columns) &&
           take_number(parser, "minDigit", &geometry->lowest) &&
           take_number(parser, "maxDigit", &geometry->highest);
}

static bool take_cell(const MakerParser *parser, int cell, const json_t *object,
                      MakerValues *values) {
    Puzzle *puzzle = parser->puzzle;
    if (object && !json_is_object(object) && !json_is_null(object))
        return error_set(parser->error, CLUECORE_ERROR_INPUT, "%s is %s, expected an object",
                         name_cell(puzzle, cell).text, fpuzzles_quote(object).text);
    const json_t *written = json_object_get(object, "value");
    const int number = fpuzzles_number(written);
    if (!written || json_is_null(written) || (number == 0 && parser->zero_is_blank))
        return true;
    if (number < puzzle->lowest || number > puzzle_highest(puzzle))
        return error_set(parser->error, CLUECORE_ERROR_INPUT,
                         "%s has %s as its value, expected %d to %d", name_cell(puzzle, cell).text,
                         fpuzzles_quote(written).text, puzzle->lowest, puzzle_highest(puzzle));
    const int value = puzzle_value(puzzle, number);
    values->key[cell] = (Value)value;
    if (json_is_true(json_object_get(object, "given")))
        return cluecore_puzzle_add_given(puzzle, cell, value, parser->error);
    values->entries.values[cell] = (Value)value;
    return true;
}

/* It has a character for each cell. Any but a digit of the grid is a blank. */
static void take_typed_key(const Puzzle *puzzle, Token typed, MakerValues *values) {
    values->has_key = typed.length == puzzle->cell_count;
    if (typed.length && !values->has_key)
        values->key_problem = name_printf("it has %d characters, expected one for each of %d cells",
                                          typed.length, puzzle->cell_count);
    for (int cell = 0; values->has_key && cell < puzzle->cell_count; cell++) {
        const int value =
            is_digit(typed.text[cell]) ? puzzle_value(puzzle, typed.text[cell] - '0') : 0;
        values->key[cell] = (Value)(value > 0 && value <= puzzle->value_count ? value : 0);
    }
}

/* A setter fills the grid to store the solution, and the export settings may say otherwise. */
static void settle_key(const MakerParser *parser, MakerValues *values) {
    const json_t *settings = json_object_get(json_object_get(parser->body, "export"), "sudokuPad");
    const json_t *solution = json_object_get(settings, "solution");
    const Token source = fpuzzles_string(json_object_get(solution, "type"));
    if (token_is(source, "string")) {
        take_typed_key(parser->puzzle, fpuzzles_string(json_object_get(solution, "value")), values);
        return;
    }
    bool is_full = true;
    bool has_entries = false;
    for (int cell = 0; cell < parser->puzzle->cell_count; cell++) {
        is_full = is_full && values->key[cell];
        has_entries = has_entries || values->entries.values[cell];
    }
    values->has_key =
        has_entries && !token_is(source, "none") &&
        (is_full || json_is_true(json_object_get(settings, "useIncompleteGridAsSolution")));
    if (values->has_key)
        values->entries = (Entries){0};
}

bool maker_read_grid(MakerParser *parser, const json_t *root, MakerValues *values) {
    *values = (MakerValues){0};
    parser->body = maker_body(root);
    parser->constraints = json_object_get(parser->body, "constraints");
    const json_t *cells = json_object_get(parser->body, "cells");
    if (!json_is_object(parser->body))
        return error_set(parser->error, CLUECORE_ERROR_INPUT,
                         "the JSON has %s as 'puzzle', expected the object of a Sudoku Maker file",
                         fpuzzles_quote(parser->body).text);
    if (!json_is_array(cells) || !json_is_array(parser->constraints))
        return fail_field(parser, json_is_array(cells) ? "constraints" : "cells", "a list");
    Geometry geometry;
    parser->puzzle = take_geometry(parser, &geometry) ? puzzle_new(geometry, parser->error) : NULL;
    const Puzzle *puzzle = parser->puzzle;
    if (!puzzle || !check_version(parser, json_object_get(root, "formatVersion")))
        return false;
    if (json_array_size(cells) && json_array_size(cells) != (size_t)puzzle->cell_count)
        return error_set(parser->error, CLUECORE_ERROR_INPUT,
                         "the puzzle lists %zu cells, expected %d for %s", json_array_size(cells),
                         puzzle->cell_count, name_geometry(puzzle).text);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (!take_cell(parser, cell, json_array_get(cells, (size_t)cell), values))
            return false;
    settle_key(parser, values);
    return true;
}
