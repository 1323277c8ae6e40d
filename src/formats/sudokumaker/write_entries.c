/* Writing Sudoku Maker's JSON: one clue, and what its constraint must say of it. */
#include "formats/sudokumaker/groups.h"
#include "formats/sudokumaker/write.h"

static json_t *cell_list(Editor *editor, Span span) {
    json_t *list = json_array();
    for (int i = 0; i < span.count; i++)
        editor_append(editor, list, json_integer(span.cells[i]));
    return list;
}

static json_t *object_with(Editor *editor, const char *key, json_t *value) {
    json_t *object = json_object();
    editor_set(editor, object, key, value);
    return object;
}

static json_t *edge_entry(Editor *editor, const Puzzle *puzzle, const Clue *clue) {
    const int edge = edge_between(&puzzle->canvas, clue->cells[0], clue->cells[1]);
    if (edge == NO_PLACE)
        return NULL;
    json_t *entry = object_with(editor, "value", json_integer(clue->value));
    editor_set(editor, entry, "edge", json_integer(edge));
    return entry;
}

static json_t *corner_entry(Editor *editor, const Puzzle *puzzle, const Clue *clue) {
    const int corner = corner_among(&puzzle->canvas, clue_cells(clue));
    if (corner == NO_PLACE)
        return NULL;
    json_t *entry = object_with(editor, "corner", json_integer(corner));
    json_t *digits = editor_list(editor, entry, "digits");
    for (int i = 0; i < clue->listed_count; i++)
        editor_append(editor, digits, json_integer(puzzle_number(puzzle, clue->listed[i])));
    return entry;
}

static json_t *cage_entry(Editor *editor, const MakerType *type, const Clue *clue) {
    json_t *entry = object_with(editor, "cells", cell_list(editor, clue_cells(clue)));
    if (type->number == TYPE_LOOK_AND_SAY)
        editor_set(editor, entry, "value", json_string(name_number(clue->kind, clue->value).text));
    else
        editor_set(editor, entry, "value", json_integer(clue->value == NO_VALUE ? 0 : clue->value));
    return entry;
}

static json_t *clone_entry(Editor *editor, const Clue *clue) {
    json_t *entry = cell_list(editor, clue_part(clue, 0));
    editor_append(editor, entry, json_integer(clue->cells[clue->cell_count - 1]));
    return entry;
}

static json_t *arrow_entry(Editor *editor, const Clue *clue) {
    json_t *entry = object_with(editor, "bulbCells", cell_list(editor, clue_part(clue, 0)));
    json_t *arrows = editor_list(editor, entry, "arrows");
    for (int part = 1; part < clue->part_count; part++)
        editor_append(editor, arrows, cell_list(editor, clue_part(clue, part)));
    return entry;
}

static json_t *outside_entry(Editor *editor, const Puzzle *puzzle, const Clue *clue) {
    if (clue->value == NO_VALUE)
        return NULL;
    json_t *entry = object_with(editor, "value", json_integer(clue->value));
    editor_set(editor, entry, "outerCell", json_integer(outer_number(&puzzle->canvas, clue)));
    if (clue->kind->shape == SHAPE_DIAGONAL)
        editor_set(editor, entry, "diagonal",
                   json_integer(clue->row_step == clue->column_step ? -1 : 1));
    return entry;
}

json_t *maker_entry(Editor *editor, const Puzzle *puzzle, const MakerType *type, const Clue *clue) {
    json_t *entry = NULL;
    switch (type->form) {
    case FORM_EDGES:
        return edge_entry(editor, puzzle, clue);
    case FORM_CORNERS:
        return corner_entry(editor, puzzle, clue);
    case FORM_OUTSIDE:
        return outside_entry(editor, puzzle, clue);
    case FORM_CAGES:
        return cage_entry(editor, type, clue);
    case FORM_CLONES:
        return clone_entry(editor, clue);
    case FORM_ARROWS:
        return arrow_entry(editor, clue);
    case FORM_CELLS:
        entry = json_integer(clue->cells[0]);
        editor->failed = editor->failed || !entry;
        return entry;
    default:
        return cell_list(editor, clue_cells(clue));
    }
}

json_t *maker_settings(Editor *editor, const Puzzle *puzzle, const MakerType *type,
                       const Clue *clue) {
    json_t *settings = json_object();
    editor->failed = editor->failed || !settings;
    if (type->number == TYPE_THERMOMETER)
        editor_set(editor, settings, "slow",
                   json_boolean(clue->kind == maker_kind(KIND_SLOW_THERMOMETER)));
    if (type->number == TYPE_WHISPERS)
        editor_set(editor, settings, "minDifference", json_integer(clue->value));
    if (type->number == TYPE_REGION_SUM)
        editor_set(editor, settings, "singleRegionTotals", json_false());
    if (type->number == TYPE_ENTROPY_LINE || type->number == TYPE_GLOBAL_ENTROPY) {
        const DigitGroups groups = groups_of_line(puzzle, clue);
        editor_set(editor, settings, "groups", groups_write(editor, puzzle, &groups));
    }
    return settings;
}

/* The colours that the editor gives to the lines that share a type with others. */
static const char *line_colour(const Puzzle *puzzle, const MakerType *type, const Clue *clue) {
    if (type->number == TYPE_WHISPERS)
        return clue_has_usual_number(puzzle, clue) ? NULL : "#ffa600";
    if (clue->kind == maker_kind(KIND_MODULAR))
        return clue->value == 2 ? "#ff6666" : "#33bbaa";
    return NULL;
}

/* The editor has no style to fall back on for the clues outside the grid. */
json_t *maker_style(Editor *editor, const Puzzle *puzzle, const MakerType *type, const Clue *clue) {
    const char *colour = type->form == FORM_OUTSIDE ? "#000000" : line_colour(puzzle, type, clue);
    if (!colour)
        return NULL;
    json_t *style = object_with(editor, "color", json_string(colour));
    if (type->form != FORM_OUTSIDE)
        editor_set(editor, style, "thickness", json_real(0.15));
    if (type->number != TYPE_LITTLE_KILLER)
        return style;
    json_t *both = object_with(editor, "text", json_copy(style));
    editor_set(editor, both, "arrow", style);
    return both;
}
