/* Writing Sudoku Maker's JSON: the clues that are no givens. A clue that has changed stays where it
 * was, and so keeps the style and name of its constraint. */
#include "formats/mending/difference.h"
#include "formats/sudokumaker/negatives.h"
#include "formats/sudokumaker/write.h"

#include <stdlib.h>

static MakerOrigin origin_of(const MakerUpdate *update, const Clue *stated) {
    return update->stated.origins[stated - update->stated.puzzle->clues];
}

static json_t *constraint_of(const MakerUpdate *update, const Clue *stated) {
    return json_array_get(update->constraints, origin_of(update, stated).constraint);
}

static bool touches(const json_t *line, const Clue *clue) {
    for (size_t i = 0; i < json_array_size(line); i++)
        if (span_has(clue_cells(clue), (Cell)fpuzzles_number(json_array_get(line, i))))
            return true;
    return false;
}

static void remove_clue(MakerUpdate *update, const Clue *clue) {
    const MakerOrigin origin = origin_of(update, clue);
    json_t *constraint = constraint_of(update, clue);
    const MakerType *type = maker_type_of(constraint);
    if (!type || origin.item == ITEM_IMPLIED)
        return;
    json_t *list = json_object_get(constraint, type->list ? type->list : "");
    if (origin.item == ITEM_WHOLE || type->form == FORM_RULE)
        editor_remove(update->constraints, origin.constraint);
    else if (origin.item == ITEM_NEGATIVES)
        editor_set(&update->editor, constraint, "negative", json_array());
    else
        editor_remove(list, (size_t)origin.item);
    for (size_t i = 0; type->form == FORM_JOINED_LINES && i < json_array_size(list); i++)
        if (touches(json_array_get(list, i), clue))
            editor_remove(list, i);
}

/* A clue on its way into the document. */
typedef struct {
    const Clue *clue;
    const MakerType *type;
    json_t *entry;
    json_t *settings;
} Placing;

static bool has_settings(const json_t *constraint, const Placing *placing) {
    const char *key = NULL;
    json_t *value = NULL;
    JSON_EACH_FIELD(placing->settings, key, value) {
        const json_t *stated = json_object_get(constraint, key);
        if (!json_equal(stated ? stated : json_false(), value))
            return false;
    }
    return true;
}

static void apply_settings(MakerUpdate *update, json_t *constraint, const Placing *placing) {
    const char *key = NULL;
    json_t *value = NULL;
    JSON_EACH_FIELD(placing->settings, key, value) {
        editor_set(&update->editor, constraint, key, json_incref(value));
    }
}

static bool would_join(const json_t *constraint, const Placing *placing) {
    const json_t *lines = json_object_get(constraint, "lines");
    for (size_t i = 0; placing->type->form == FORM_JOINED_LINES && i < json_array_size(lines); i++)
        if (touches(json_array_get(lines, i), placing->clue))
            return true;
    return false;
}

static bool is_whole(const MakerType *type) {
    return type->form == FORM_SET || type->form == FORM_SQUARES;
}

static bool can_take(const json_t *constraint, const Placing *placing) {
    const char *name = placing->clue->name;
    return constraint_is(constraint, placing->type->number) && has_settings(constraint, placing) &&
           !is_whole(placing->type) && !would_join(constraint, placing) &&
           (!name || token_is(fpuzzles_string(json_object_get(constraint, "name")), name));
}

/* It takes the style of `model`, which may be NULL. */
static json_t *add_constraint(MakerUpdate *update, const Placing *placing, const json_t *model) {
    Editor *editor = &update->editor;
    json_t *constraint = maker_add_constraint(update, placing->type);
    const json_t *like = json_object_get(model, "style");
    apply_settings(update, constraint, placing);
    if (placing->clue->name)
        editor_set(editor, constraint, "name", json_string(placing->clue->name));
    json_t *style = like ? json_deep_copy(like)
                         : maker_style(editor, update->wanted, placing->type, placing->clue);
    if (like || style)
        editor_set(editor, constraint, "style", style);
    return constraint;
}

static void append(MakerUpdate *update, const Placing *placing, const json_t *model) {
    Editor *editor = &update->editor;
    json_t *constraint = NULL;
    for (size_t i = 0; !constraint && i < json_array_size(update->constraints); i++)
        if (can_take(json_array_get(update->constraints, i), placing))
            constraint = json_array_get(update->constraints, i);
    if (!constraint)
        constraint = add_constraint(update, placing, model);
    if (placing->type->form == FORM_SET)
        editor_set(editor, constraint, placing->type->list, json_incref(placing->entry));
    else if (placing->type->list)
        editor_append(editor, editor_list(editor, constraint, placing->type->list),
                      json_incref(placing->entry));
}

/* Takes the place of a stated clue. Returns false if it needs another constraint. */
static bool replace(MakerUpdate *update, const Placing *placing, const Clue *old) {
    Editor *editor = &update->editor;
    const MakerType *type = placing->type;
    json_t *constraint = constraint_of(update, old);
    if (is_whole(type)) {
        apply_settings(update, constraint, placing);
        if (type->list)
            editor_set(editor, constraint, type->list, json_incref(placing->entry));
        return true;
    }
    json_t *list = json_object_get(constraint, type->list);
    remove_clue(update, old);
    if (would_join(constraint, placing) ||
        (!has_settings(constraint, placing) && json_array_size(list) > 1))
        return false;
    if (!has_settings(constraint, placing))
        apply_settings(update, constraint, placing);
    editor->failed =
        json_array_set(list, (size_t)origin_of(update, old).item, placing->entry) || editor->failed;
    return true;
}

/* Takes out of the difference the removed clue of this type that shares the most cells with it. */
static const Clue *take_forerunner(const MakerUpdate *update, Difference *difference,
                                   const Placing *placing) {
    int best = -1;
    int most = -1;
    for (int i = 0; i < difference->removed; i++) {
        const Clue *old = difference->clues[i];
        if (!old || clue_is_given(old) || origin_of(update, old).item < ITEM_WHOLE ||
            maker_type_of(constraint_of(update, old)) != placing->type)
            continue;
        int shared = 0;
        for (int k = 0; k < old->cell_count; k++)
            shared += span_has(clue_cells(placing->clue), old->cells[k]);
        if (shared > most) {
            best = i;
            most = shared;
        }
    }
    const Clue *old = best < 0 ? NULL : difference->clues[best];
    if (old)
        difference->clues[best] = NULL;
    return old;
}

static bool add_clue(MakerUpdate *update, Difference *difference, const Clue *clue) {
    Editor *editor = &update->editor;
    Placing placing = {.clue = clue, .type = maker_type_for(clue)};
    placing.entry = placing.type ? maker_entry(editor, update->wanted, placing.type, clue) : NULL;
    if (!placing.entry)
        return false;
    placing.settings = maker_settings(editor, update->wanted, placing.type, clue);
    const Clue *old = take_forerunner(update, difference, &placing);
    if (!old || !replace(update, &placing, old))
        append(update, &placing, old ? constraint_of(update, old) : NULL);
    json_decref(placing.entry);
    json_decref(placing.settings);
    return true;
}

static bool add_negatives(MakerUpdate *update, const Clue *clue) {
    json_t *numbers = NULL;
    const MakerType *type = negatives_of_clue(&update->editor, clue, &numbers);
    if (type)
        editor_set(&update->editor, maker_constraint(update, type), "negative", numbers);
    return type;
}

void maker_update_clues(MakerUpdate *update) {
    Difference difference = {0};
    if (!difference_find(update->stated.puzzle, update->wanted, &difference, NULL)) {
        update->editor.failed = true;
        return;
    }
    for (int i = difference.removed; i < difference.count; i++)
        if (clue_is_given(difference.clues[i]) ||
            add_clue(update, &difference, difference.clues[i]))
            difference.clues[i] = NULL;
    for (int i = 0; i < difference.removed; i++)
        if (difference.clues[i] && !clue_is_given(difference.clues[i]))
            remove_clue(update, difference.clues[i]);
    for (int i = difference.removed; i < difference.count; i++) {
        const Clue *left = difference.clues[i];
        if (left && !add_negatives(update, left) && !update->obstacle.text[0])
            update->obstacle = name_clue(update->wanted, left);
    }
    free((void *)difference.clues);
}
