/* Writing f-puzzles JSON: what the cells hold. */
#include "formats/fpuzzles/write.h"

#include "puzzle/regions.h"

static json_t *cell_object(const Update *update, int cell) {
    return fpuzzles_cell(update->editor.root, update->puzzle->value_count, cell);
}

/* The default boxes go without saying. A prime size has none, so it states even that it has no
 * regions. */
static void update_regions(Update *update) {
    const Puzzle *puzzle = update->puzzle;
    if ((update->has_regions || update->stated->box_height) &&
        memcmp(puzzle->regions, update->stated->regions,
               (size_t)puzzle->cell_count * sizeof(Region)) == 0)
        return;
    const bool usual =
        puzzle->box_height &&
        puzzle->box_height == default_box(puzzle->value_count, puzzle->value_count).height;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        json_t *object = cell_object(update, cell);
        const int region = (int)puzzle->regions[cell];
        if (!usual && update->has_regions && region == update->stated->regions[cell])
            continue;
        if (usual)
            json_object_del(object, "region");
        else if (region == NO_REGION)
            editor_set(&update->editor, object, "region", json_null());
        else if (fpuzzles_number(json_object_get(object, "region")) != region)
            editor_set(&update->editor, object, "region", json_integer(region));
    }
}

/* A player's entry stays until a given takes its place. */
static void update_given(Editor *editor, json_t *object, int before, int after) {
    if (before == after)
        return;
    if (!after) {
        json_object_del(object, "value");
        json_object_del(object, "given");
        return;
    }
    const json_t *value = json_object_get(object, "value");
    if (fpuzzles_number(value) != after)
        editor_set(editor, object, "value",
                   json_is_string(value) ? json_sprintf("%d", after) : json_integer(after));
    editor_set(editor, object, "given", json_true());
}

static void set_marks(Editor *editor, json_t *object, const char *key, Candidates marks) {
    if (!marks) {
        json_object_del(object, key);
        return;
    }
    json_t *list = editor_set(editor, object, key, json_array());
    FOR_EACH_VALUE (value, marks)
        editor_append(editor, list, json_integer(value));
}

/* SudokuPad shows only the player's marks, so a copy there is the twin of the given ones. */
static void update_marks(Update *update, json_t *object, Candidates before, Candidates after) {
    const json_t *shown = json_object_get(object, "centerPencilMarks");
    const bool has_twin = before && json_equal(shown, json_object_get(object, "givenPencilMarks"));
    const bool needs_twin =
        after && fpuzzles_is_off(shown) && (!before || update->adds_missing_twins);
    if (before != after)
        set_marks(&update->editor, object, "givenPencilMarks", after);
    if (needs_twin || (has_twin && before != after))
        set_marks(&update->editor, object, "centerPencilMarks", after);
}

typedef struct {
    Value given[MAX_CELLS];
    Candidates marks[MAX_CELLS];
} CellClues;

static void gather(const Puzzle *puzzle, CellClues *cells) {
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        const ClueHome home = kind_key_of(clue->kind)->home;
        if (home == HOME_VALUE)
            cells->given[clue->cells[0]] = (Value)clue->value;
        else if (home == HOME_MARKS)
            cells->marks[clue->cells[0]] = clue->allowed;
    }
}

void update_grid(Update *update) {
    CellClues before = {0};
    CellClues after = {0};
    gather(update->stated, &before);
    gather(update->puzzle, &after);
    update_regions(update);
    for (int cell = 0; cell < update->puzzle->cell_count; cell++) {
        json_t *object = cell_object(update, cell);
        update_given(&update->editor, object, before.given[cell], after.given[cell]);
        update_marks(update, object, before.marks[cell], after.marks[cell]);
    }
}
