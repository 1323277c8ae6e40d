/* Writing f-puzzles JSON: indexers. An entry lists any number of them, and one cage shows all. */
#include "formats/fpuzzles/write.h"

static int cell_at(const Puzzle *puzzle, const json_t *value) {
    Place place = {0};
    fpuzzles_place(value, &place);
    return place_cell(&puzzle->canvas, place);
}

/* Counts off each cell that an entry lists, and removes those that are not wanted. */
static bool prune_entries(const Puzzle *puzzle, json_t *entries, int *wanted) {
    bool changed = false;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        json_t *cells = json_object_get(json_array_get(entries, i), "cells");
        size_t removed = 0;
        for (size_t k = 0; k < json_array_size(cells); k++) {
            const int cell = cell_at(puzzle, json_array_get(cells, k));
            if (cell != NO_CELL && wanted[cell]) {
                wanted[cell]--;
            } else {
                editor_remove(cells, k);
                removed++;
            }
        }
        if (removed && removed == json_array_size(cells))
            editor_remove(entries, i);
        changed = changed || removed;
    }
    return changed;
}

/* A new list with each cell as often as it is counted. */
static json_t *list_counted(Update *update, const int *counts) {
    json_t *list = json_array();
    update->editor.failed = update->editor.failed || !list;
    for (int cell = 0; cell < update->puzzle->cell_count; cell++) {
        const Place place = place_of(update->puzzle->value_count, cell);
        for (int i = 0; i < counts[cell]; i++)
            editor_append(&update->editor, list, fpuzzles_place_string(place));
    }
    return list;
}

/* Clues that their document left undrawn stay so, unless they go into a link or gain another. */
static void update_twin(Update *update, const KindKey *known, json_t *cells, bool changed,
                        bool draws) {
    Editor *editor = &update->editor;
    json_t *cages = json_object_get(editor->root, "cage");
    bool is_drawn = !json_array_size(cells);
    for (size_t i = 0; i < json_array_size(cages); i++) {
        json_t *cage = json_array_get(cages, i);
        if (kind_key_named(fpuzzles_string(json_object_get(cage, "fromConstraint"))) != known)
            continue;
        if (changed && is_drawn)
            editor_remove(cages, i);
        else if (changed)
            editor_set(editor, cage, "cells", json_incref(cells));
        is_drawn = true;
    }
    if (draws && !is_drawn)
        editor_append(editor, editor_list(editor, editor->root, "cage"),
                      json_pack("{sO ss ss ss}", "cells", cells, "outlineC", known->twin.colour,
                                "fontC", "#000000", "fromConstraint", known->twin.name));
}

void update_cell_lists(Update *update, const KindKey *known) {
    Editor *editor = &update->editor;
    const Puzzle *puzzle = update->puzzle;
    int wanted[MAX_CELLS] = {0};
    for (int i = 0; i < puzzle->clue_count; i++)
        wanted[puzzle->clues[i].cells[0]] += puzzle->clues[i].kind == known->kind;
    json_t *all = list_counted(update, wanted);
    const bool has_lost = prune_entries(puzzle, json_object_get(editor->root, known->key), wanted);
    json_t *missing = list_counted(update, wanted);
    const bool has_gained = json_array_size(missing);
    if (has_gained)
        editor_append(editor, editor_list(editor, editor->root, known->key),
                      json_pack("{sO}", "cells", missing));
    update_twin(update, known, all, has_lost || has_gained,
                has_gained || update->adds_missing_twins);
    json_decref(all);
    json_decref(missing);
}
