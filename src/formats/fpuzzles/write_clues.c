/* Writing f-puzzles JSON: the lists of clues. Each clue of the document is paired with what it has
 * become, so that it keeps its place and any fields of its own. */
#include "formats/fpuzzles/write.h"

#include "base/memory.h"

#include <stdlib.h>

static void set_shape(Update *update, json_t *object, const Clue *clue) {
    Editor *editor = &update->editor;
    const Puzzle *puzzle = update->puzzle;
    const ClueShape shape = clue->kind->shape;
    if (shape == SHAPE_CELL || shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL)
        editor_set(editor, object, "cell", fpuzzles_first_place(puzzle, clue));
    if (shape == SHAPE_DIAGONAL)
        editor_set(editor, object, "direction",
                   json_string(direction_of(clue->row_step, clue->column_step)->code));
    if (shape == SHAPE_PAIR || shape == SHAPE_SET || shape == SHAPE_DIAGONAL)
        editor_set(editor, object, "cells", fpuzzles_cell_list(editor, puzzle, clue_cells(clue)));
    if (shape == SHAPE_ARROW || shape == SHAPE_CLONE)
        editor_set(editor, object, "cells", fpuzzles_cell_list(editor, puzzle, clue_part(clue, 0)));
    if (shape == SHAPE_CLONE)
        editor_set(editor, object, "cloneCells",
                   fpuzzles_cell_list(editor, puzzle, clue_part(clue, 1)));
    if (shape == SHAPE_LINES || shape == SHAPE_ARROW)
        editor_set(editor, object, "lines",
                   fpuzzles_line_list(editor, puzzle, clue, shape == SHAPE_ARROW));
}

/* The editor writes a string, and other programs may have written a number. */
static void set_value(Editor *editor, json_t *object, const Clue *clue) {
    const NumberName *name = clue_number_name(clue->kind, clue->value);
    if (clue->value == NO_VALUE)
        json_object_del(object, "value");
    else if (json_is_number(json_object_get(object, "value")))
        editor_set(editor, object, "value", json_integer(clue->value));
    else if (name)
        editor_set(editor, object, "value", json_string(name->letter));
    else
        editor_set(editor, object, "value", json_sprintf("%d", clue->value));
}

static void set_numbers(Editor *editor, json_t *object, const Clue *clue) {
    json_t *values = editor_set(editor, object, "values", json_array());
    for (int i = 0; i < clue->listed_count; i++)
        editor_append(editor, values, json_integer(clue->listed[i]));
}

static bool same_place(const Clue *a, const Clue *b) {
    Clue renumbered = *a;
    renumbered.value = b->value;
    renumbered.listed = b->listed;
    renumbered.listed_count = b->listed_count;
    return clue_equal(&renumbered, b);
}

static bool same_kind(const Clue *a, const Clue *b) {
    return a->kind == b->kind;
}

static bool overlaps(const Clue *a, const Clue *b) {
    for (int i = 0; a->kind == b->kind && i < a->cell_count; i++)
        for (int j = 0; j < b->cell_count; j++)
            if (a->cells[i] == b->cells[j])
                return true;
    return false;
}

static bool is_reshaped(const Clue *a, const Clue *b) {
    return a->value == b->value && overlaps(a, b);
}

/* `before` is NULL for a new entry. */
static void set_fields(Update *update, json_t *object, const Clue *before, const Clue *after) {
    if (!before || !same_place(before, after))
        set_shape(update, object, after);
    if ((!before || before->value != after->value) && !kind_key_of(after->kind)->has_fixed_number)
        set_value(&update->editor, object, after);
    if (after->kind->list == LIST_VALUES && !(before && clue_equal(before, after)))
        set_numbers(&update->editor, object, after);
}

typedef struct {
    const Clue **successors; /* for each clue of the document, or NULL */
    bool *is_paired;         /* for each clue of the puzzle */
} Pairing;

/* A cell's `parity` cannot change, and SudokuPad does not show it. */
static bool may_pair(const Update *update, int stated) {
    return update->origins[stated].list ||
           (kind_key_of(update->stated->clues[stated].kind)->is_parity &&
            !update->adds_missing_twins);
}

/* Clues mostly keep their order, so each search starts where the last one ended. */
static void pair_clues(const Update *update, Pairing *pairing,
                       bool (*alike)(const Clue *, const Clue *)) {
    const Puzzle *puzzle = update->puzzle;
    int next = 0;
    for (int i = 0; i < update->stated->clue_count; i++) {
        if (!may_pair(update, i) || (!update->origins[i].list && alike != clue_equal))
            continue;
        for (int tried = 0; !pairing->successors[i] && tried < puzzle->clue_count; tried++) {
            if (!pairing->is_paired[next] &&
                alike(&update->stated->clues[i], &puzzle->clues[next])) {
                pairing->successors[i] = &puzzle->clues[next];
                pairing->is_paired[next] = true;
            }
            next = (next + 1) % puzzle->clue_count;
        }
    }
}

static void update_stated(Update *update, int index, const Clue *after) {
    const Clue *before = &update->stated->clues[index];
    const Origin origin = update->origins[index];
    if (kind_key_of(before->kind)->home != HOME_LIST)
        return;
    if (!origin.list && !after)
        json_object_del(
            fpuzzles_cell(update->editor.root, update->puzzle->value_count, before->cells[0]),
            "parity");
    else if (!after)
        editor_remove(origin.list, origin.index);
    else if (origin.list)
        set_fields(update, json_array_get(origin.list, origin.index), before, after);
    update_twins(update, before, after);
}

static void add_clue(Update *update, const Clue *clue) {
    const KindKey *known = kind_key_of(clue->kind);
    if (known->home != HOME_LIST)
        return;
    json_t *list = editor_list(&update->editor, update->editor.root, known->key);
    set_fields(update, editor_append(&update->editor, list, json_object()), NULL, clue);
    update_twins(update, NULL, clue);
}

void update_clues(Update *update) {
    const Puzzle *puzzle = update->puzzle;
    Pairing pairing = {memory_new((size_t)update->stated->clue_count, sizeof(const Clue *)),
                       memory_new((size_t)puzzle->clue_count, sizeof(bool))};
    if (pairing.successors && pairing.is_paired) {
        pair_clues(update, &pairing, clue_equal);
        pair_clues(update, &pairing, same_place);
        pair_clues(update, &pairing, is_reshaped);
        pair_clues(update, &pairing, overlaps);
        pair_clues(update, &pairing, same_kind);
        for (int i = 0; i < update->stated->clue_count; i++)
            update_stated(update, i, pairing.successors[i]);
        for (int i = 0; i < puzzle->clue_count; i++)
            if (!pairing.is_paired[i])
                add_clue(update, &puzzle->clues[i]);
    } else {
        update->editor.failed = true;
    }
    free(pairing.successors);
    free(pairing.is_paired);
}
