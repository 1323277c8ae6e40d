/* Writing f-puzzles JSON: keeping a clue's twin in step with it. */
#include "formats/fpuzzles/write.h"

#include <assert.h>

typedef struct {
    const Twin *items;
    size_t count;
} TwinSpan;

static TwinSpan twins_of(const Update *update, const Clue *clue) {
    const Twins *twins = &update->twins;
    if (!clue || !twins->count)
        return (TwinSpan){0};
    const ptrdiff_t index = clue - update->stated->clues;
    size_t first = 0;
    while (first < twins->count && twins->items[first].clue < index)
        first++;
    size_t end = first;
    while (end < twins->count && twins->items[end].clue == index)
        end++;
    return (TwinSpan){twins->items + first, end - first};
}

/* Only what the edit changes is set, so a twin keeps the look that its setter gave it. */
static void redraw(Editor *editor, json_t *drawing, const json_t *before, json_t *after) {
    for (void *field = json_object_iter(after); field;
         field = json_object_iter_next(after, field)) {
        const char *key = json_object_iter_key(field);
        if (!json_equal(json_object_get(before, key), json_object_iter_value(field)))
            editor_set(editor, drawing, key, json_incref(json_object_iter_value(field)));
    }
}

/* `before` and `after` are the drawings that `twin_draw` makes for one part. */
static void replace_part(Editor *editor, TwinSpan twins, TwinPart part, const json_t *before,
                         const json_t *after, const char *key) {
    size_t found = 0;
    for (size_t i = 0; i < twins.count; i++)
        found += twins.items[i].part == part;
    const size_t reusable = found == json_array_size(before) ? json_array_size(after) : 0;
    size_t next = 0;
    for (size_t i = 0; i < twins.count; i++) {
        const Twin *twin = &twins.items[i];
        if (twin->part != part)
            continue;
        if (next < reusable) {
            redraw(editor, json_array_get(twin->list, twin->index), json_array_get(before, next),
                   json_array_get(after, next));
            next++;
        } else {
            editor_remove(twin->list, twin->index);
        }
    }
    for (; next < json_array_size(after); next++)
        editor_append(editor, editor_list(editor, editor->root, key),
                      json_incref(json_array_get(after, next)));
}

/* A setter may draw over a line to colour it. That drawing is no twin, but must move as one. */
static void move_tracings(Update *update, const Clue *before, const Clue *after) {
    Editor *editor = &update->editor;
    const json_t *drawings = json_object_get(editor->root, "line");
    json_t *was = fpuzzles_line_list(editor, update->stated, before, 0);
    for (size_t i = 0; i < json_array_size(drawings); i++) {
        json_t *drawing = json_array_get(drawings, i);
        if (!drawing_is_twin(drawing) && json_equal(json_object_get(drawing, "lines"), was))
            editor_set(editor, drawing, "lines",
                       fpuzzles_line_list(editor, update->puzzle, after, 0));
    }
    json_decref(was);
}

void update_twins(Update *update, const Clue *before, const Clue *after) {
    Editor *editor = &update->editor;
    const Clue *either = after ? after : before;
    assert(either);
    if (before && after && before->kind->shape == SHAPE_LINES && !clue_equal(before, after))
        move_tracings(update, before, after);
    if (!kind_key_of(either->kind)->twin.name)
        return;
    const TwinSpan twins = twins_of(update, before);
    for (TwinPart part = 0; part < TWIN_PART_COUNT; part++) {
        json_t *was = before ? twin_draw(editor, update->stated, before, part) : NULL;
        json_t *now = after ? twin_draw(editor, update->puzzle, after, part) : NULL;
        /* A clue that its document left undrawn stays so, unless it goes into a link. */
        const bool draws =
            twins.count ? !json_equal(was, now) : !before || update->adds_missing_twins;
        if (draws)
            replace_part(editor, twins, part, was, now, twin_key(either, part));
        json_decref(was);
        json_decref(now);
    }
}
