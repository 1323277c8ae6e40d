/* The directives that say what the cells and values are: size, values, grids, box and symbols. */
#include "formats/text/directives.h"

#include "formats/common/alphabet.h"
#include "formats/grids/row.h"
#include "formats/text/geometry_words.h"
#include "puzzle/stated.h"

/* Whether the heading says more than a side, so far or in the lines to come. */
static bool heading_is_special(Input *input) {
    StatedGeometry stated = input->record.geometry;
    for (int index = 0; !stated_is_special(&stated); index++) {
        const Line *line = input_line(input, index);
        const Directive directive = directive_of(line);
        if (directive.keyword == KEYWORD_VALUES || directive.keyword == KEYWORD_GRIDS)
            return true;
        if (directive.keyword == KEYWORD_SIZE)
            read_size(directive_argument(directive), &stated);
        if (!directive_is_heading(directive) && !(line && row_is_empty(line)))
            return false;
    }
    return true;
}

/* A plain grid's side is also the area of its boxes and the number of its symbols. */
static bool imply_side(Input *input, const Puzzle *puzzle, Directive directive, int side,
                       cluecore_error **error) {
    Record *record = &input->record;
    const int known = puzzle ? puzzle->value_count : record->size;
    if (known && known != side &&
        (puzzle ? geometry_is_square(puzzle) : !heading_is_special(input)))
        return input_fail(input, directive_argument(directive).text, error,
                          "this line is for a grid of size %d, expected %d", side, known);
    if (!known && !record->geometry.rows)
        record->size = side;
    return true;
}

static bool fail_misplaced(const Input *input, Directive directive, const char *things,
                           cluecore_error **error) {
    return input_fail(input, directive.word.text, error,
                      "the %s are below the grid, expected them above it", things);
}

bool directive_set_size(Input *input, const Puzzle *puzzle, Directive directive,
                        cluecore_error **error) {
    Record *record = &input->record;
    StatedGeometry stated = {0};
    const char *expected = read_size(directive_argument(directive), &stated);
    if (expected)
        return directive_fail_argument(input, directive, expected, error);
    if (puzzle && stated.is_raw && !puzzle->is_raw)
        return fail_misplaced(input, directive, "raw rows and columns", error);
    const bool square = stated.rows == stated.columns && !stated.is_raw;
    if (square && !imply_side(input, puzzle, directive, stated.rows, error))
        return false;
    const int rows = puzzle ? puzzle->canvas.grid_rows : record->geometry.rows;
    const int columns = puzzle ? puzzle->canvas.grid_columns : record->geometry.columns;
    if (rows && (rows != stated.rows || columns != stated.columns))
        return input_fail(input, directive_argument(directive).text, error,
                          "this line is for a grid of %dx%d, expected %dx%d", stated.rows,
                          stated.columns, rows, columns);
    record->geometry.rows = stated.rows;
    record->geometry.columns = stated.columns;
    record->geometry.is_raw = record->geometry.is_raw || stated.is_raw;
    record->size = square ? stated.rows : 0;
    return true;
}

bool directive_set_values(Input *input, Puzzle *puzzle, Directive directive,
                          cluecore_error **error) {
    const StatedGeometry *known = &input->record.geometry;
    StatedGeometry stated = *known;
    const char *expected = read_values(directive_argument(directive), &stated);
    if (expected)
        return directive_fail_argument(input, directive, expected, error);
    if (known->highest && (known->lowest != stated.lowest || known->highest != stated.highest))
        return input_fail(input, directive_argument(directive).text, error,
                          "this line has values from %d to %d, expected the stated %d to %d",
                          stated.lowest, stated.highest, known->lowest, known->highest);
    /* Symbols are read by their order, whatever they count as. Numbers have been read by now. */
    if (puzzle &&
        (stated_value_count(&stated) != puzzle->value_count ||
         (stated.lowest != puzzle->lowest && (!puzzle->symbols[0] || puzzle->definitions))))
        return fail_misplaced(input, directive, "values", error);
    if (puzzle)
        puzzle->lowest = stated.lowest;
    input_set_geometry(input, &stated);
    return true;
}

bool directive_set_grids(Input *input, const Puzzle *puzzle, Directive directive,
                         cluecore_error **error) {
    const StatedGeometry *known = &input->record.geometry;
    StatedGeometry stated = *known;
    const char *expected = read_grids(directive_argument(directive), &stated);
    if (expected)
        return directive_fail_argument(input, directive, expected, error);
    if (puzzle)
        return stated_matches(&stated, puzzle) || fail_misplaced(input, directive, "grids", error);
    if (known->grid_count && (known->grid_count != stated.grid_count ||
                              memcmp(known->corners, stated.corners, sizeof stated.corners) != 0))
        return input_fail(input, directive_argument(directive).text, error,
                          "this line has other grids than --grids, expected the same list");
    input_set_geometry(input, &stated);
    return true;
}

bool directive_set_box(Input *input, const Puzzle *puzzle, Directive directive,
                       cluecore_error **error) {
    int height = 0;
    int width = 0;
    read_sides(directive_argument(directive), &height, &width);
    if (height < 2 || width < 2 || height > MAX_VALUES / width)
        return directive_fail_argument(input, directive, "a height and width such as 2x3", error);
    input->record.box_height = height;
    input->record.box_width = width;
    return imply_side(input, puzzle, directive, height * width, error);
}

bool directive_set_symbols(Input *input, const Puzzle *puzzle, Directive directive,
                           cluecore_error **error) {
    const Token given = directive_argument(directive);
    if (puzzle)
        return fail_misplaced(input, directive, "symbols", error);
    if (given.length < MIN_VALUES || given.length > MAX_VALUES)
        return directive_fail_argument(input, directive, "4 to 64 characters", error);
    char symbols[MAX_VALUES + 1] = "";
    memcpy(symbols, given.text, (size_t)given.length);
    const char *problem = alphabet_problem(symbols);
    if (problem)
        return input_fail(input, given.text, error, "the symbols %s", problem);
    if (!input->settings.symbols[0])
        input_set_symbols(input, symbols);
    return imply_side(input, puzzle, directive, given.length, error);
}
