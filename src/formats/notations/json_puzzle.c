#include "formats/notations/json_puzzle.h"

#include <cluecore/formats.h>

#include "formats/common/cells.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/grids/player.h"
#include "formats/notations/json_rules.h"
#include "formats/sudokumaker/sudokumaker.h"

static const char given_flags[] =
    " given isgiven fixed isfixed readonly isreadonly locked islocked "
    "initial isinitial original isoriginal clue isclue prefilled ";
static const char entry_flags[] = " editable iseditable ";

typedef enum { CELL_UNSAID, CELL_GIVEN, CELL_ENTERED } CellOrigin;

static CellOrigin origin_of(const json_t *cell) {
    const char *name = NULL;
    json_t *flag = NULL;
    JSON_EACH_FIELD(cell, name, flag) {
        const bool set = json_is_true(flag) || fpuzzles_number(flag) > 0;
        if (json_name_is(name, given_flags))
            return set ? CELL_GIVEN : CELL_ENTERED;
        if (json_name_is(name, entry_flags))
            return set ? CELL_ENTERED : CELL_GIVEN;
    }
    return CELL_UNSAID;
}

/* A cell that states its row or column must be where the first cell's numbering puts it. */
static bool check_place(const json_t *grid, int size, int cell, const char *name,
                        cluecore_error **error) {
    const bool is_row = json_name_is(name, " row y ");
    if (!is_row && !json_name_is(name, " col column x "))
        return true;
    const int first = fpuzzles_number(json_object_get(json_cell_at(grid, size, 0), name));
    const json_t *stated = json_object_get(json_cell_at(grid, size, cell), name);
    return first < 0 || fpuzzles_number(stated) == first + (is_row ? cell / size : cell % size) ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "the cell at %s has %s as its %s, expected the cells row by row",
                     name_square_cell(size, cell).text, fpuzzles_quote(stated).text,
                     quote_text(token_of(name)).text);
}

/* A cell's region or box says nothing new if it is that of the first cell in its usual box. */
static bool is_usual_box(const json_t *grid, const Puzzle *puzzle, int cell, const char *name) {
    const int size = puzzle->value_count;
    if (!puzzle->box_height || !json_name_is(name, " region box "))
        return false;
    const int row = cell / size - cell / size % puzzle->box_height;
    const int column = cell % size - cell % size % puzzle->box_width;
    return json_equal(json_object_get(json_cell_at(grid, size, cell), name),
                      json_object_get(json_cell_at(grid, size, row * size + column), name));
}

/* One warning is enough for a field that every cell has. */
static bool check_cell_objects(const Input *input, const json_t *grid, Puzzle *puzzle,
                               cluecore_error **error) {
    const int warnings = puzzle->warning_count;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const char *name = NULL;
        json_t *value = NULL;
        JSON_EACH_FIELD(json_cell_at(grid, puzzle->value_count, cell), name, value) {
            if (json_name_is(name, " val value ") || json_name_is(name, given_flags) ||
                json_name_is(name, entry_flags))
                continue;
            const bool binds = json_field_role(name) >= FIELD_BOX_HEIGHT &&
                               !json_name_is(name, " type kind ") &&
                               !is_usual_box(grid, puzzle, cell, name);
            if (!check_place(grid, puzzle->value_count, cell, name, error) ||
                (binds && puzzle->warning_count == warnings &&
                 !json_refuse_field(input, name, value, puzzle, error)))
                return false;
        }
    }
    return true;
}

/* Where some cells say that they are givens and none that it is not, the others are entries. */
static Puzzle *split_entries(const Input *input, const json_t *grid, Puzzle *all,
                             cluecore_error **error) {
    bool marked = false;
    bool any_given = false;
    for (int cell = 0; cell < all->cell_count; cell++) {
        const CellOrigin origin = origin_of(json_cell_at(grid, all->value_count, cell));
        marked = marked || origin != CELL_UNSAID;
        any_given = any_given || origin == CELL_GIVEN;
    }
    if (!marked)
        return all;
    Value givens[MAX_CELLS];
    Entries entries = {0};
    puzzle_givens(all, givens);
    for (int cell = 0; cell < all->cell_count; cell++) {
        const CellOrigin origin = origin_of(json_cell_at(grid, all->value_count, cell));
        if (origin == CELL_ENTERED || (origin == CELL_UNSAID && any_given)) {
            entries.values[cell] = givens[cell];
            givens[cell] = 0;
        }
    }
    Puzzle *puzzle = puzzle_from_values(all->value_count, givens, error);
    if (puzzle)
        memcpy(puzzle->symbols, all->symbols, sizeof puzzle->symbols);
    cluecore_puzzle_free(all);
    return puzzle_if(puzzle && entries_apply(input, &entries, puzzle, error), puzzle);
}

static Puzzle *read_list(Input *input, const json_t *grid, cluecore_error **error) {
    const int count = json_cut_grid(input, grid, input->cells, error);
    const int size = size_from_count(count, 2);
    if (!size) {
        error_set(error, CLUECORE_ERROR_INPUT,
                  "the grid has %d cells, expected a square such as 81", count);
        return NULL;
    }
    const bool packed = json_is_string(json_array_get(grid, 0)) &&
                        json_string_length(json_array_get(grid, 0)) == (size_t)size;
    Puzzle *puzzle = cells_to_puzzle(input, size, packed, error);
    puzzle = puzzle ? split_entries(input, grid, puzzle, error) : NULL;
    if (puzzle)
        puzzle->format = "grid";
    return puzzle_if(puzzle && check_cell_objects(input, grid, puzzle, error), puzzle);
}

/* A link, a game ID or a drawn grid is read as it would be from a file. */
static Puzzle *read_as_text(Input *input, const char *text, cluecore_error **error) {
    Settings settings = input->settings;
    /* JSON within a string is not read, so that nesting has an end. */
    settings.from = strpbrk(text, "[{") ? "text" : NULL;
    cluecore_error *cause = NULL;
    Puzzle *puzzle = cluecore_puzzle_parse(text, &settings, &cause);
    /* Its place is one within the string. */
    if (cause && cluecore_error_kind(cause) == CLUECORE_ERROR_MEMORY)
        error_no_memory(error);
    else if (cause)
        error_set(error, cluecore_error_kind(cause), "%s", cluecore_error_message(cause));
    cluecore_error_free(cause);
    input->record.latin = input->record.latin || (puzzle && !puzzle->region_count);
    return puzzle;
}

static Puzzle *read_string(Input *input, const json_t *string, cluecore_error **error) {
    const Token text = token_of(json_string_value(string));
    const bool spaced =
        size_from_count(text.length, 2) && (int)strspn(text.text, "123456789 ") == text.length;
    if (!spaced && (int)strspn(text.text, "0123456789" BLANKS) != text.length)
        return read_as_text(input, text.text, error);
    const int count = cells_unpack(text, input->cells);
    for (int i = 0; spaced && i < count; i++)
        input->cells[i].length = text.text[i] != ' ';
    Puzzle *puzzle = cells_to_line_puzzle(input, text.text, count, true, error);
    if (puzzle)
        puzzle->format = "line";
    return puzzle;
}

static Puzzle *read_fpuzzles(Input *input, const JsonItem *item, cluecore_error **error) {
    Puzzle *puzzle = fpuzzles_read(input, item->value, item->text, error);
    if (puzzle)
        puzzle->format = "fpuzzles";
    return puzzle;
}

static Puzzle *read_value(Input *input, const JsonItem *item, cluecore_error **error) {
    const json_t *value = item->value;
    if (json_is_grid(value, true))
        return (json_is_string(value) ? read_string : read_list)(input, value, error);
    if (maker_is_document(value))
        return maker_read(input, value, item->text, error);
    if (json_is_fpuzzles(value) || json_object_get(value, "size") ||
        json_is_array(json_object_get(value, "grid")))
        return read_fpuzzles(input, item, error);
    if (json_is_object(value))
        error_set(error, CLUECORE_ERROR_INPUT,
                  "the JSON has no puzzle, expected one under a name such as 'puzzle', 'board' or "
                  "'grid'");
    else
        error_set(error, CLUECORE_ERROR_INPUT, "found %s in the JSON, expected a puzzle",
                  fpuzzles_quote(value).text);
    return NULL;
}

/* A key may be wrapped as a puzzle is: {"board": [...]}. */
static const json_t *unwrap_key(const json_t *key) {
    const char *name = NULL;
    json_t *member = NULL;
    JSON_EACH_FIELD(key, name, member) {
        if (json_is_grid(member, json_field_role(name) == FIELD_PUZZLE))
            return member;
    }
    return key;
}

static bool take_key(Input *input, const JsonItem *item, Puzzle *puzzle, cluecore_error **error) {
    const json_t *key = unwrap_key(item->key);
    if (!key || json_is_null(key) || (json_is_string(key) && !json_string_length(key)))
        return true;
    if (item->key_is_unmatched)
        return puzzle_reject_key(puzzle, error, "the solutions are not one for each puzzle");
    if (!json_is_grid(key, true))
        return puzzle_reject_key(puzzle, error, "it is %s, expected a grid",
                                 fpuzzles_quote(key).text);
    const int count = json_cut_grid(input, key, input->cells, NULL);
    return count < 0 ? puzzle_reject_key(puzzle, error, "it has not as many rows as each has cells")
                     : cells_to_solution(input, puzzle, count, error);
}

static void take_text(const json_t *value, Text *text) {
    if (!json_is_number(value) && !json_string_length(value))
        return;
    text_free(text);
    text_add(text, json_is_string(value) ? json_string_value(value) : fpuzzles_quote(value).text);
}

Puzzle *json_read_item(Input *input, const JsonItems *found, const JsonItem *item,
                       cluecore_error **error) {
    const Name rival = quote_text(token_of(item->rival ? item->rival : ""));
    take_text(item->title, &input->title);
    take_text(item->author, &input->author);
    if (item->rival_is_named) {
        error_set(error, CLUECORE_ERROR_INPUT,
                  "both %s and %s could be the puzzle, and they differ: take one of them out",
                  quote_text(token_of(item->name)).text, rival.text);
        return NULL;
    }
    Puzzle *puzzle = read_value(input, item, error);
    return puzzle_if(
        puzzle && json_apply_fields(input, found->fields, item->fields, puzzle, error) &&
            take_key(input, item, puzzle, error) &&
            (!item->rival ||
             puzzle_warn(puzzle, error, "took %s as the puzzle, though %s looks like one too",
                         quote_text(token_of(item->name)).text, rival.text)),
        puzzle);
}
