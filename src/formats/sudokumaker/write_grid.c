/* Writing Sudoku Maker's JSON: the geometry, the texts, the regions and what the cells hold. */
#include "formats/mending/difference.h"
#include "formats/sudokumaker/write.h"
#include "puzzle/geometry.h"

enum { USUAL_SIZE = 9 };

/* The newest version that every editor since its release reads. */
#define VERSION "1.5.0"

static void set_unless(Editor *editor, json_t *body, const char *key, int number, int usual) {
    if (number != usual)
        editor_set(editor, body, key, json_integer(number));
}

static void add_bare_constraint(Editor *editor, json_t *body, int type) {
    json_t *constraint =
        editor_append(editor, editor_list(editor, body, "constraints"), json_object());
    editor_set(editor, constraint, "type", json_integer(type));
}

void maker_start_document(Editor *editor, const Puzzle *puzzle) {
    const bool is_sudoku = geometry_is_plain(puzzle) && puzzle->value_count <= USUAL_SIZE &&
                           puzzle->region_count == puzzle->value_count;
    editor_set(editor, editor->root, "formatVersion", json_string(VERSION));
    json_t *body = editor_set(editor, editor->root, "puzzle", json_object());
    editor_set(editor, body, "name", json_string(""));
    editor_set(editor, body, "author", json_string(""));
    if (!is_sudoku || puzzle->value_count != USUAL_SIZE)
        editor_set(editor, body, "type", json_string(is_sudoku ? "sudoku" : "custom"));
    if (is_sudoku) {
        set_unless(editor, body, "size", puzzle->value_count, USUAL_SIZE);
    } else {
        set_unless(editor, body, "width", puzzle->canvas.columns, USUAL_SIZE);
        set_unless(editor, body, "height", puzzle->canvas.rows, USUAL_SIZE);
        set_unless(editor, body, "minDigit", puzzle->lowest, 1);
        set_unless(editor, body, "maxDigit", puzzle_highest(puzzle), USUAL_SIZE);
    }
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        editor_append(editor, editor_list(editor, body, "cells"), json_object());
    add_bare_constraint(editor, body, TYPE_GIVENS);
    if (!is_sudoku && !puzzle->is_raw)
        add_bare_constraint(editor, body, TYPE_ROWS_AND_COLUMNS);
}

static void update_text(MakerUpdate *update, const char *key, const char *text) {
    if (strcmp(fpuzzles_string(json_object_get(update->body, key)).text, text ? text : "") != 0)
        editor_set(&update->editor, update->body, key, json_string(text ? text : ""));
}

static void update_regions(MakerUpdate *update) {
    const Puzzle *puzzle = update->wanted;
    const MakerParser *stated = &update->stated;
    if (same_regions(stated->puzzle, puzzle))
        return;
    if (!puzzle->region_count) {
        editor_remove(update->constraints, stated->regions_from);
        return;
    }
    json_t *constraint = stated->regions
                             ? json_array_get(update->constraints, stated->regions_from)
                             : maker_add_constraint(update, maker_type_find(TYPE_REGIONS));
    json_t *list = editor_set(&update->editor, constraint, "regions", json_array());
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        editor_append(&update->editor, list, json_integer(puzzle->regions[cell]));
}

static json_t *object_in(Editor *editor, json_t *parent, const char *key) {
    json_t *object = json_object_get(parent, key);
    return json_is_object(object) ? object : editor_set(editor, parent, key, json_object());
}

static json_t *export_settings(MakerUpdate *update) {
    return object_in(&update->editor, object_in(&update->editor, update->body, "export"),
                     "sudokuPad");
}

static void set_cell(MakerUpdate *update, int cell, int value, bool is_given) {
    Editor *editor = &update->editor;
    json_t *cells = json_object_get(update->body, "cells");
    while (!editor->failed && json_array_size(cells) < (size_t)update->wanted->cell_count)
        editor_append(editor, cells, json_object());
    if (!json_is_object(json_array_get(cells, (size_t)cell)))
        editor->failed = json_array_set_new(cells, (size_t)cell, json_object()) || editor->failed;
    json_t *object = json_array_get(cells, (size_t)cell);
    if (is_given)
        editor_set(editor, object, "given", json_true());
    else
        json_object_del(object, "given");
    if (value)
        editor_set(editor, object, "value", json_integer(puzzle_number(update->wanted, value)));
    else
        json_object_del(object, "value");
}

/* The cells cannot hold a key that differs from a given, or one that adds nothing to them. */
static bool key_fits_cells(const Puzzle *puzzle, const Value *givens) {
    bool adds = false;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (givens[cell] && givens[cell] != puzzle->intended[cell])
            return false;
        adds = adds || givens[cell] != puzzle->intended[cell];
    }
    return adds;
}

static void type_key(MakerUpdate *update) {
    const Puzzle *puzzle = update->wanted;
    char typed[MAX_CELLS + 1] = "";
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const int value = puzzle->intended[cell];
        typed[cell] = (char)(value ? '0' + puzzle_number(puzzle, value) : '.');
    }
    json_t *solution = object_in(&update->editor, export_settings(update), "solution");
    editor_set(&update->editor, solution, "type", json_string("string"));
    editor_set(&update->editor, solution, "value", json_string(typed));
}

static void replace_key(MakerUpdate *update, const Value *givens) {
    const Puzzle *puzzle = update->wanted;
    const Value *key = puzzle->intended;
    const bool is_typed = key && !key_fits_cells(puzzle, givens);
    if (is_typed && puzzle_highest(puzzle) > USUAL_SIZE)
        update->obstacle = (Name){"a solution that contradicts or only repeats the givens"};
    json_object_del(json_object_get(json_object_get(update->body, "export"), "sudokuPad"),
                    "solution");
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (!givens[cell])
            set_cell(update, cell, key && !is_typed ? key[cell] : 0, false);
    if (is_typed)
        type_key(update);
    else if (key && memchr(key, 0, (size_t)puzzle->cell_count))
        editor_set(&update->editor, export_settings(update), "useIncompleteGridAsSolution",
                   json_true());
}

/* A given that is erased stays as a value of the stored solution. If it was the mistake, the rest
 * of its row and column tell the right one. */
static int value_left(const MakerUpdate *update, const Value *before, const Value *givens,
                      int erased) {
    const Puzzle *puzzle = update->wanted;
    const Position at = canvas_position(&puzzle->canvas, erased);
    Candidates open = puzzle_all_values(puzzle);
    for (int cell = 0; cell < puzzle->cell_count && !puzzle->is_raw; cell++) {
        const Position other = canvas_position(&puzzle->canvas, cell);
        const int value = givens[cell] || before[cell] ? givens[cell] : update->values.key[cell];
        if (value && (other.row == at.row || other.column == at.column))
            open &= ~candidates_of(value);
    }
    return candidates_count(open) == 1 ? candidates_lowest(open) : before[erased];
}

static void update_cells(MakerUpdate *update) {
    const Puzzle *puzzle = update->wanted;
    const MakerValues *values = &update->values;
    const json_t *settings = json_object_get(json_object_get(update->body, "export"), "sudokuPad");
    const bool key_is_in_cells =
        values->has_key && !json_object_get(json_object_get(settings, "solution"), "value");
    Value before[MAX_CELLS];
    Value givens[MAX_CELLS];
    puzzle_givens(update->stated.puzzle, before);
    if (!puzzle_givens(puzzle, givens))
        update->obstacle = (Name){"two givens in one cell"};
    bool covers_key = false;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (givens[cell] == before[cell])
            continue;
        covers_key = covers_key || (key_is_in_cells && !before[cell] && values->key[cell] &&
                                    values->key[cell] != givens[cell]);
        const bool joins_key = !givens[cell] && key_is_in_cells;
        set_cell(update, cell, joins_key ? value_left(update, before, givens, cell) : givens[cell],
                 givens[cell]);
        if (givens[cell])
            maker_constraint(update, maker_type_find(TYPE_GIVENS));
    }
    if (values->has_key != (puzzle->intended != NULL) ||
        (puzzle->intended &&
         memcmp(values->key, puzzle->intended, (size_t)puzzle->cell_count) != 0))
        replace_key(update, givens);
    else if (covers_key && puzzle_highest(puzzle) <= USUAL_SIZE)
        type_key(update);
}

void maker_update_grid(MakerUpdate *update) {
    update_text(update, "name", update->wanted->title);
    update_text(update, "author", update->wanted->author);
    update_text(update, "comment", update->wanted->ruleset);
    update_regions(update);
    update_cells(update);
}
