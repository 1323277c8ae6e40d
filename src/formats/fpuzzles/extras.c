/* What a conversion from f-puzzles to another format leaves behind. */
#include "formats/common/extras.h"
#include "formats/fpuzzles/drawings.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/links.h"
#include "formats/fpuzzles/notes.h"

static bool is_among(const char *key, const char *const *keys) {
    while (*keys && strcmp(key, *keys) != 0)
        keys++;
    return *keys;
}

static void survey_cell(json_t *cell, bool is_given, bool *found) {
    static const char *const clues[] = {"given", "givenPencilMarks", "region", "parity", NULL};
    static const char *const colours[] = {"c", "cArray", "highlight", "highlightArray", NULL};
    static const char *const marks[] = {"centerPencilMarks", "cornerPencilMarks", NULL};
    for (void *field = json_object_iter(cell); field; field = json_object_iter_next(cell, field)) {
        const char *key = json_object_iter_key(field);
        const json_t *value = json_object_iter_value(field);
        if (fpuzzles_is_off(value) || is_among(key, clues))
            continue;
        if (strcmp(key, "value") == 0)
            found[EXTRA_ENTRIES] |= !is_given && fpuzzles_number(value) > 0 &&
                                    !json_is_true(json_object_get(cell, "given"));
        else if (is_among(key, marks))
            found[EXTRA_MARKS] |= !json_equal(value, json_object_get(cell, "givenPencilMarks"));
        else
            found[is_among(key, colours) ? EXTRA_SHADING : EXTRA_KEYS] = true;
    }
}

static bool has_own_fields(json_t *clue) {
    static const char *const fields[] = {"cell",      "cells", "cloneCells", "lines",
                                         "direction", "value", "values",     NULL};
    for (void *field = json_object_iter(clue); field; field = json_object_iter_next(clue, field))
        if (!is_among(json_object_iter_key(field), fields))
            return true;
    return false;
}

static void survey_list(const char *key, const json_t *list, bool *found) {
    const KindKey *known = kind_key_listed(key);
    const bool holds_notes = known ? known->holds_notes : strcmp(key, "cage") == 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        if (drawing_is_twin(entry))
            continue;
        if (holds_notes && cage_is_note(entry))
            found[cage_is_fog(entry) ? EXTRA_FOG : EXTRA_KEYS] |= !cage_gives_note(entry);
        else if (known)
            found[EXTRA_KEYS] |= has_own_fields(entry);
        else
            found[EXTRA_DRAWINGS] = true;
    }
}

static void survey(json_t *root, const Puzzle *puzzle, bool *found) {
    Value givens[MAX_CELLS];
    puzzle_givens(puzzle, givens);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        survey_cell(fpuzzles_cell(root, puzzle->value_count, cell), givens[cell], found);
    for (void *member = json_object_iter(root); member;
         member = json_object_iter_next(root, member)) {
        const char *key = json_object_iter_key(member);
        const json_t *value = json_object_iter_value(member);
        const KeyUse use = key_use(key);
        if (use == KEY_DRAWINGS || use == KEY_CLUES)
            survey_list(key, value, found);
        else if (use == KEY_FOG || use == KEY_UNKNOWN)
            found[use == KEY_FOG ? EXTRA_FOG : EXTRA_KEYS] |= !fpuzzles_is_off(value);
    }
}

Extras fpuzzles_extras(const Puzzle *puzzle) {
    Text json = {0};
    document_json(puzzle, &json);
    json_t *root = json.length ? json_loads(json.data, 0, NULL) : NULL;
    Extras found = {{false}};
    /* Without the memory to look, a needless warning is better than a silent loss. */
    found.has[EXTRA_DRAWINGS] = json.failed || (json.length && !root);
    if (root)
        survey(root, puzzle, found.has);
    json_decref(root);
    text_free(&json);
    return found;
}
