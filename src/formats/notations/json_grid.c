#include "formats/notations/json_grid.h"

#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/grids/row.h"

enum { FEWEST_CELLS = CLUECORE_MIN_SIZE * CLUECORE_MIN_SIZE };

static const char gaps[] = " ,;|/";

/* The value within a cell object, which is NULL if it has none. Any other cell is its own. */
static const json_t *value_of(const json_t *cell) {
    if (!json_is_object(cell))
        return cell;
    const json_t *value = json_object_get(cell, "val");
    return value ? value : json_object_get(cell, "value");
}

static bool is_cell(const json_t *cell) {
    const json_t *value = value_of(cell);
    if (!value)
        return !json_object_size(cell);
    return json_is_number(value) || json_is_null(value) ||
           (json_is_string(value) && json_string_length(value) <= 2);
}

/* Whether most items pass, so that one slip does not change what a list is taken for. */
static bool mostly(const json_t *list, bool (*passes)(const json_t *item)) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        count += passes(json_array_get(list, i));
    return 2 * count > json_array_size(list);
}

/* What a string or a list of cells holds, seen as one row. */
typedef struct {
    int width;
    int highest; /* a letter counts as MAX_VALUES */
    int foreign; /* characters that are neither a digit nor a blank */
} Extent;

static Extent extent_of_string(const char *text) {
    Extent extent = {0};
    for (; *text; text++) {
        /* A byte of the form 10xxxxxx goes on with a character. */
        if (is_one_of(*text, gaps) || (*text & 0xc0) == 0x80)
            continue;
        const bool foreign = !is_digit(*text) && !is_one_of(*text, BLANKS);
        const int value = foreign ? MAX_VALUES : is_digit(*text) ? *text - '0' : 0;
        extent.width++;
        extent.foreign += foreign;
        extent.highest = value > extent.highest ? value : extent.highest;
    }
    return extent;
}

static Extent extent_of(const json_t *row) {
    if (json_is_string(row))
        return extent_of_string(json_string_value(row));
    Extent extent = {.width = mostly(row, is_cell) ? (int)json_array_size(row) : 0};
    for (int i = 0; i < extent.width; i++) {
        const json_t *cell = value_of(json_array_get(row, (size_t)i));
        const int value = json_is_string(cell) && is_letter(*json_string_value(cell))
                              ? MAX_VALUES
                              : fpuzzles_number(cell);
        extent.highest = value > extent.highest ? value : extent.highest;
    }
    return extent;
}

/* 16 cells are a 4x4 grid or a row of a 16x16 one. The smaller alphabet wins if it fits. */
static bool is_small_grid(Extent extent) {
    const int size = size_from_count(extent.width, 2);
    return size && extent.highest <= size;
}

static bool is_link(const char *text) {
    return strstr(text, "N4Ig") || strstr(text, "sudokupad.app/") || strstr(text, "f-puzzles.com/");
}

static bool is_row(const json_t *row) {
    const Extent extent = extent_of(row);
    if (json_is_string(row) &&
        (is_link(json_string_value(row)) || strchr(json_string_value(row), ':')))
        return false;
    return extent.width >= 3 && extent.width <= MAX_VALUES &&
           !(is_small_grid(extent) && extent.highest);
}

static bool is_row_of_digits(const json_t *row) {
    const Extent extent = extent_of(row);
    return 2 * extent.foreign < extent.width;
}

static bool looks_like_cells(Extent extent) {
    if (extent.width <= MAX_VALUES)
        return extent.width == FEWEST_CELLS && is_small_grid(extent);
    return 8 * extent.foreign <= extent.width ||
           (extent.width >= 144 && size_from_count(extent.width, 2) &&
            2 * extent.foreign <= extent.width);
}

bool json_is_grid(const json_t *value, bool expected) {
    const int count = (int)json_array_size(value);
    if (json_is_string(value))
        return is_link(json_string_value(value)) ||
               (expected ? json_string_length(value) >= FEWEST_CELLS - 1
                         : looks_like_cells(extent_of(value)));
    if (mostly(value, is_cell))
        return expected ? count >= FEWEST_CELLS - 1
                        : size_from_count(count, 2) >= 9 &&
                              extent_of(value).highest <= size_from_count(count, 2);
    if (count < 3 || !mostly(value, is_row))
        return false;
    return expected || (extent_of(json_array_get(value, 0)).width == count &&
                        count >= CLUECORE_MIN_SIZE && mostly(value, is_row_of_digits));
}

const json_t *json_cell_at(const json_t *grid, int size, int cell) {
    if (json_array_size(grid) != (size_t)size)
        return json_array_get(grid, (size_t)cell);
    return json_array_get(json_array_get(grid, (size_t)(cell / size)), (size_t)(cell % size));
}

/* Other programs' cells have "val", or a "value" that is a given without saying so. */
bool json_is_fpuzzles(const json_t *value) {
    static const char *const foreign_keys[] = {"val",     "isGiven",  "is_given", "fixed",
                                               "isFixed", "editable", "readonly", "readOnly"};
    const json_t *grid = json_object_get(value, "grid");
    const int size = (int)json_array_size(grid);
    if (!json_is_object(json_array_get(json_array_get(grid, 0), 0)))
        return false;
    bool has_values = false;
    bool has_blanks = false;
    for (int i = 0; size <= MAX_VALUES && i < size * size; i++) {
        const json_t *cell = json_cell_at(grid, size, i);
        for (size_t k = 0; i == 0 && k < COUNT_OF(foreign_keys); k++)
            if (json_object_get(cell, foreign_keys[k]))
                return false;
        if (json_object_get(cell, "given"))
            return true;
        *(json_object_get(cell, "value") ? &has_values : &has_blanks) = true;
    }
    return !has_values || (has_blanks && json_object_get(value, "size"));
}

static Token number_token(const json_t *number) {
    static const char numerals[] = "00010203040506070809101112131415161718192021222324252627282930"
                                   "31323334353637383940414243444546474849505152535455565758596061"
                                   "626364";
    const int value = fpuzzles_number(number);
    if (value >= 0 && value <= MAX_VALUES)
        return (Token){numerals + 2 * value + (value < 10), value < 10 ? 1 : 2};
    return token_of(json_number_value(number) == -1 ? "-1" : "another number");
}

static Token cell_token(const json_t *cell) {
    const json_t *value = value_of(cell);
    if (!value || json_is_null(value))
        return token_of("");
    if (json_is_number(value))
        return number_token(value);
    if (json_is_string(value))
        return cell_from_data(token_trim(token_of(json_string_value(value)), " "));
    return token_of(json_is_array(value)    ? "[...]"
                    : json_is_object(value) ? "{...}"
                    : json_is_true(value)   ? "true"
                                            : "false");
}

/* A string that has the `wanted` length as it stands has a space for each blank. */
static int cut_row(const Input *input, const json_t *row, int wanted, Token *cells, int room) {
    const size_t count = json_array_size(row);
    for (size_t i = 0; i < count && i < (size_t)room; i++)
        cells[i] = cell_token(json_array_get(row, i));
    if (!json_is_string(row))
        return (int)count;
    const Token text = token_of(json_string_value(row));
    if (text.length != wanted || wanted > room)
        return row_cut_to_fit(input, text, wanted, cells, room);
    for (int i = 0; i < wanted; i++)
        cells[i] = (Token){text.text + i, text.text[i] != ' '};
    return wanted;
}

/* Numbers with gaps between them, or else a character for each cell. */
static int cut_string(const Input *input, const char *text, Token *cells) {
    int words = 0;
    int characters = 0;
    const char *cursor = text;
    for (Token word; (word = token_next(&cursor, " \t\r\n,;|/[]")).length; words++)
        characters += word.length;
    const bool packed = characters > 2 * words;
    int count = 0;
    cursor = text;
    for (Token word; (word = token_next(&cursor, " \t\r\n,;|/[]")).length;) {
        const int room = count < MAX_CELLS ? MAX_CELLS - count : 0;
        count += row_cut(input, word, packed ? CUT_CHARACTERS : CUT_WORDS,
                         cells + (MAX_CELLS - room), room);
    }
    return count;
}

int json_cut_grid(const Input *input, const json_t *grid, Token *cells, cluecore_error **error) {
    if (json_is_string(grid))
        return cut_string(input, json_string_value(grid), cells);
    const int size = (int)json_array_size(grid);
    if (mostly(grid, is_cell))
        return cut_row(input, grid, size, cells, MAX_CELLS);
    if (size > MAX_VALUES) {
        error_set(error, CLUECORE_ERROR_INPUT, "the grid has %d rows, expected at most %d", size,
                  MAX_VALUES);
        return -1;
    }
    for (int row = 0; row < size; row++) {
        const int width =
            cut_row(input, json_array_get(grid, (size_t)row), size, cells + row * size, size);
        if (width != size) {
            error_set(error, CLUECORE_ERROR_INPUT, "row %d has %d cells, expected %d for %d rows",
                      row + 1, width, size, size);
            return -1;
        }
    }
    return size * size;
}

static bool is_blank(Token cell) {
    return !cell.length || (cell.length == 1 && is_one_of(cell.text[0], BLANKS)) ||
           token_is(cell, "-1");
}

bool json_grid_is_full(Input *input, const json_t *grid) {
    const int count = json_cut_grid(input, grid, input->cells, NULL);
    bool full = size_from_count(count, 2);
    for (int i = 0; full && i < count; i++)
        full = !is_blank(input->cells[i]) && (count > 81 || is_digit(input->cells[i].text[0]));
    return full;
}

bool json_grids_agree(Input *input, const json_t *one, const json_t *other) {
    Token cells[MAX_CELLS];
    if (json_equal(one, other))
        return true;
    const int count = json_cut_grid(input, one, cells, NULL);
    bool same =
        size_from_count(count, 2) && json_cut_grid(input, other, input->cells, NULL) == count;
    for (int i = 0; same && i < count; i++) {
        const Token cell = input->cells[i];
        same = is_blank(cell) ? is_blank(cells[i])
                              : cell.length == cells[i].length &&
                                    memcmp(cell.text, cells[i].text, (size_t)cell.length) == 0;
    }
    return same;
}
