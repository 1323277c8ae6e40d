/* A twin does not say which clue it shows. It is matched by kind, cells and number with the twins
 * that would be drawn for the clues. */
#include "formats/fpuzzles/drawings.h"

#include "base/memory.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/notes.h"

#include <stdlib.h>

static Token name_of(const json_t *drawing) {
    return fpuzzles_string(json_object_get(drawing, "fromConstraint"));
}

/* Older scripts mark a twin without naming its kind. */
bool drawing_is_twin(const json_t *drawing) {
    return name_of(drawing).length || json_is_true(json_object_get(drawing, "isNewConstraint")) ||
           json_is_true(json_object_get(drawing, "fromRangskSolver"));
}

static const KindKey *kind_of(const json_t *drawing) {
    return name_of(drawing).length
               ? kind_key_named(name_of(drawing))
               : kind_key_coloured(fpuzzles_string(json_object_get(drawing, "outlineC")));
}

static int number_of(const json_t *drawing) {
    return fpuzzles_number(json_object_get(drawing, "value"));
}

static TwinPart part_of(const json_t *drawing) {
    if (json_object_get(drawing, "lines"))
        return TWIN_LINE;
    return number_of(drawing) >= 0 ? TWIN_NUMBER : TWIN_MARK;
}

/* Each line of a drawing, or else its cells. NULL past the last. */
static const json_t *path_at(const json_t *drawing, size_t index) {
    if (part_of(drawing) == TWIN_LINE)
        return json_array_get(json_object_get(drawing, "lines"), index);
    return index ? NULL : json_object_get(drawing, "cells");
}

typedef struct {
    Editor editor;
    json_t *clues_at; /* for each signature, a list of the clues whose twins have it */
    Text signature;
} Matcher;

/* Says what one path of a drawing shows. A NULL kind is that of a twin without a name. */
static const char *signature(Matcher *matcher, const KindKey *known, const json_t *drawing,
                             const json_t *path, bool reversed) {
    Text *text = &matcher->signature;
    const size_t count = json_array_size(path);
    text->length = 0;
    text_printf(text, "%s %d %d", known ? known->key : "", part_of(drawing), number_of(drawing));
    for (size_t i = 0; i < count; i++) {
        Place place = {0};
        fpuzzles_place(json_array_get(path, reversed ? count - 1 - i : i), &place);
        text_printf(text, " %d,%d", place.row, place.column);
    }
    return text->failed ? "" : text->data;
}

static void expect_drawing(Matcher *matcher, const KindKey *known, const json_t *drawing,
                           int clue) {
    const json_t *path = NULL;
    for (size_t i = 0; (path = path_at(drawing, i)); i++) {
        json_t *clues = editor_list(&matcher->editor, matcher->clues_at,
                                    signature(matcher, known, drawing, path, false));
        editor_append(&matcher->editor, clues, json_integer(clue));
    }
}

static void expect_twins(Matcher *matcher, const Puzzle *puzzle) {
    for (int i = puzzle->clue_count - 1; i >= 0; i--) {
        const Clue *clue = &puzzle->clues[i];
        for (TwinPart part = 0; part < TWIN_PART_COUNT; part++) {
            json_t *drawings = twin_draw(&matcher->editor, puzzle, clue, part);
            for (size_t k = 0; k < json_array_size(drawings); k++) {
                expect_drawing(matcher, kind_key_of(clue->kind), json_array_get(drawings, k), i);
                expect_drawing(matcher, NULL, json_array_get(drawings, k), i);
            }
            json_decref(drawings);
        }
    }
}

/* Clues that look the same take a twin each, and the last of them any that are left. */
static int claim_path(Matcher *matcher, const KindKey *known, const json_t *drawing,
                      const json_t *path) {
    json_t *clues =
        json_object_get(matcher->clues_at, signature(matcher, known, drawing, path, false));
    if (!clues)
        clues = json_object_get(matcher->clues_at, signature(matcher, known, drawing, path, true));
    const size_t count = json_array_size(clues);
    const int clue = count ? (int)json_integer_value(json_array_get(clues, count - 1)) : NO_OWNER;
    if (count > 1)
        json_array_remove(clues, count - 1);
    return clue;
}

static int claim(Matcher *matcher, const json_t *drawing) {
    const KindKey *known = kind_of(drawing);
    if (!known && name_of(drawing).length)
        return NO_OWNER;
    int owner = NO_OWNER;
    const json_t *path = NULL;
    for (size_t i = 0; (path = path_at(drawing, i)); i++) {
        int clue = claim_path(matcher, known, drawing, path);
        if (clue == NO_OWNER && !name_of(drawing).length)
            clue = claim_path(matcher, NULL, drawing, path);
        if (clue == NO_OWNER)
            return NO_OWNER;
        owner = i ? owner : clue;
    }
    return owner;
}

static bool collect_twins(json_t *list, Twins *twins) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *drawing = json_array_get(list, i);
        if (!drawing_is_twin(drawing))
            continue;
        Twin *items =
            memory_reserve(twins->items, &twins->capacity, twins->count + 1, sizeof *items);
        if (!items)
            return false;
        twins->items = items;
        items[twins->count++] =
            (Twin){list, i, part_of(drawing), NO_OWNER, rule_key_named(name_of(drawing))};
    }
    return true;
}

static int by_clue(const void *first, const void *second) {
    const Twin *a = first;
    const Twin *b = second;
    return a->clue != b->clue ? a->clue - b->clue : (a->index > b->index) - (a->index < b->index);
}

bool drawings_find_twins(const json_t *root, const Puzzle *puzzle, Twins *twins) {
    const char *key = NULL;
    json_t *list = NULL;
    JSON_EACH_FIELD(root, key, list) {
        if (key_use(key) == KEY_DRAWINGS && !collect_twins(list, twins))
            return false;
    }
    if (!twins->count)
        return true;
    Matcher matcher = {.clues_at = json_object()};
    expect_twins(&matcher, puzzle);
    for (Twin *twin = twins->items; twin < twins->items + twins->count; twin++)
        twin->clue = claim(&matcher, json_array_get(twin->list, twin->index));
    qsort(twins->items, twins->count, sizeof(Twin), by_clue);
    const bool matched = matcher.clues_at && !matcher.editor.failed && !matcher.signature.failed;
    json_decref(matcher.clues_at);
    text_free(&matcher.signature);
    return matched;
}

bool document_states_rule(const json_t *root, const RuleKey *rule) {
    const json_t *value = json_object_get(root, rule->key);
    for (size_t i = 0; rule->item && i < json_array_size(value); i++)
        if (token_is(fpuzzles_string(json_array_get(value, i)), rule->item))
            return true;
    return !rule->item && json_is_true(value);
}

static bool warn_of_list(Puzzle *puzzle, const char *key, const json_t *list,
                         cluecore_error **error) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *drawing = json_array_get(list, i);
        count += !drawing_is_twin(drawing) && !(strcmp(key, "cage") == 0 && cage_is_note(drawing));
    }
    return !count ||
           puzzle_warn(puzzle, error,
                       "ignored %zu '%s' drawing%s, which may stand for a rule that only the "
                       "prose states",
                       count, key, count == 1 ? "" : "s");
}

static bool shows_stated_cells(const Puzzle *puzzle, const KindKey *known, const json_t *cells) {
    bool is_stated[MAX_CELLS] = {false};
    for (int i = 0; i < puzzle->clue_count; i++)
        is_stated[puzzle->clues[i].cells[0]] |= puzzle->clues[i].kind == known->kind;
    for (size_t i = 0; i < json_array_size(cells); i++) {
        Place place = {0};
        fpuzzles_place(json_array_get(cells, i), &place);
        const int cell = place_cell(&puzzle->canvas, place);
        if (cell == NO_CELL || !is_stated[cell])
            return false;
    }
    return true;
}

/* Of a kind that has no twins here, only the key can be looked for. */
static bool is_explained(const json_t *root, const Puzzle *puzzle, const Twin *twin) {
    if (twin->rule)
        return document_states_rule(root, twin->rule);
    const json_t *drawing = json_array_get(twin->list, twin->index);
    const KindKey *known = kind_of(drawing);
    if (known && known->home == HOME_CELLS)
        return shows_stated_cells(puzzle, known, path_at(drawing, 0));
    if (known && known->twin.name)
        return twin->clue != NO_OWNER;
    return twin->clue != NO_OWNER ||
           !fpuzzles_is_off(json_object_get(root, key_spelt_by(name_of(drawing)).text));
}

static Name name_twin(const json_t *drawing) {
    const KindKey *known = kind_of(drawing);
    if (name_of(drawing).length)
        return quote_text(name_of(drawing));
    return known ? quote_text(token_of(known->twin.name)) : (Name){"a constraint with no name"};
}

static bool warn_of_twin(Puzzle *puzzle, const Twin *twin, cluecore_error **error) {
    const json_t *drawing = json_array_get(twin->list, twin->index);
    Place place;
    const bool placed =
        !twin->rule && fpuzzles_place(json_array_get(path_at(drawing, 0), 0), &place);
    return puzzle_warn(puzzle, error,
                       "a drawing%s shows %s, and the puzzle does not state it: the verdict is "
                       "without that rule",
                       placed ? name_printf(" at r%dc%d", place.row, place.column).text : "",
                       name_twin(drawing).text);
}

/* One warning for each name. */
static bool warn_of_twins(const json_t *root, Puzzle *puzzle, cluecore_error **error) {
    Twins twins = {0};
    json_t *warned = json_object();
    bool sound = (warned && drawings_find_twins(root, puzzle, &twins)) || error_no_memory(error);
    for (size_t i = 0; sound && i < twins.count; i++) {
        const Twin *twin = &twins.items[i];
        const Name name = name_twin(json_array_get(twin->list, twin->index));
        if (!is_explained(root, puzzle, twin) && !json_object_get(warned, name.text))
            sound = json_object_set_new(warned, name.text, json_true()) == 0
                        ? warn_of_twin(puzzle, twin, error)
                        : error_no_memory(error);
    }
    json_decref(warned);
    free(twins.items);
    return sound;
}

bool drawings_warn(const json_t *root, Puzzle *puzzle, cluecore_error **error) {
    const char *key = NULL;
    json_t *list = NULL;
    JSON_EACH_FIELD(root, key, list) {
        if (key_use(key) == KEY_DRAWINGS && !warn_of_list(puzzle, key, list, error))
            return false;
    }
    return warn_of_twins(root, puzzle, error);
}
