#include "formats/fpuzzles/twins.h"

#include "puzzle/clue_check.h"

#define BLACK "#000000"
#define WHITE "#FFFFFF"
#define TRANSPARENT "#00000000"

json_t *fpuzzles_place_string(Place place) {
    return json_sprintf("R%dC%d", place.row, place.column);
}

json_t *fpuzzles_first_place(const Puzzle *puzzle, const Clue *clue) {
    const Place first = place_of(puzzle->value_count, clue->cells[0]);
    return fpuzzles_place_string(
        (Place){first.row - clue->row_step, first.column - clue->column_step});
}

json_t *fpuzzles_cell_list(Editor *editor, const Puzzle *puzzle, Span span) {
    json_t *list = json_array();
    for (int i = 0; i < span.count; i++)
        editor_append(editor, list,
                      fpuzzles_place_string(place_of(puzzle->value_count, span.cells[i])));
    return list;
}

json_t *fpuzzles_line_list(Editor *editor, const Puzzle *puzzle, const Clue *clue, int first_part) {
    json_t *lines = json_array();
    for (int part = first_part; part < clue->part_count; part++)
        editor_append(editor, lines, fpuzzles_cell_list(editor, puzzle, clue_part(clue, part)));
    return lines;
}

const char *twin_key(const Clue *clue, TwinPart part) {
    if (part == TWIN_LINE)
        return "line";
    if (part == TWIN_MARK && kind_key_of(clue->kind)->twin.ends == TWIN_DIAMONDS)
        return "rectangle";
    if (part == TWIN_MARK)
        return clue->kind->shape == SHAPE_LINES ? "circle" : "text";
    return clue->kind->shape == SHAPE_SET ? "cage" : "text";
}

typedef struct {
    Editor *editor;
    const Puzzle *puzzle;
    const Clue *clue;
    const TwinLook *look;
    bool shows_number; /* a kind's default goes without saying */
    json_t *drawings;
} Pen;

/* Takes the drawing over. */
static void draw(const Pen *pen, json_t *drawing) {
    editor_set(pen->editor, editor_append(pen->editor, pen->drawings, drawing), "fromConstraint",
               json_string(pen->look->name));
}

/* Takes `cells` and `value` over. */
static void draw_text(const Pen *pen, json_t *cells, json_t *value, double size) {
    draw(pen,
         json_pack("{so so ss sf}", "cells", cells, "value", value, "fontC", BLACK, "size", size));
}

static json_t *number(const Pen *pen) {
    return json_sprintf("%d", pen->clue->value);
}

static json_t *leading_cells(const Pen *pen, int line, int count) {
    const Span span = clue_part(pen->clue, line);
    return fpuzzles_cell_list(pen->editor, pen->puzzle,
                              (Span){span.cells, span.count < count ? span.count : count});
}

static void draw_end(const Pen *pen, const Cell *cell) {
    const TwinEnds ends = pen->look->ends;
    const char *colour = pen->look->colour;
    const double size = ends == TWIN_DIAMONDS ? 0.55 : 0.8;
    json_t *end = json_pack("{so ss ss sf sf}", "cells",
                            fpuzzles_cell_list(pen->editor, pen->puzzle, (Span){cell, 1}), "baseC",
                            ends == TWIN_BULB ? colour : WHITE, "outlineC", colour, "width", size,
                            "height", size);
    if (ends == TWIN_DIAMONDS)
        editor_set(pen->editor, end, "angle", json_integer(45));
    draw(pen, end);
}

/* A number goes between the first two cells of each line, clear of their digits. */
static void draw_lines(const Pen *pen, TwinPart part) {
    const char *colour = pen->look->colour;
    if (part == TWIN_LINE)
        draw(pen, json_pack("{so ss sf}", "lines",
                            fpuzzles_line_list(pen->editor, pen->puzzle, pen->clue, 0), "outlineC",
                            colour, "width", pen->look->width));
    for (int line = 0; line < pen->clue->part_count; line++) {
        const Span span = clue_part(pen->clue, line);
        if (part == TWIN_MARK && pen->look->ends != TWIN_NO_ENDS)
            draw_end(pen, span.cells);
        if (part == TWIN_MARK && pen->look->ends > TWIN_BULB)
            draw_end(pen, span.cells + span.count - 1);
        if (part == TWIN_NUMBER && pen->shows_number)
            draw_text(pen, leading_cells(pen, line, 2), number(pen), 0.5);
    }
}

static void draw_cage(const Pen *pen, TwinPart part) {
    if (part == TWIN_NUMBER && pen->shows_number)
        draw(pen, json_pack("{so so ss ss}", "cells",
                            fpuzzles_cell_list(pen->editor, pen->puzzle, clue_cells(pen->clue)),
                            "value", number(pen), "outlineC", pen->look->colour, "fontC", BLACK));
}

static json_t *first_place(const Pen *pen) {
    return json_pack("[o]", fpuzzles_first_place(pen->puzzle, pen->clue));
}

static void draw_label(const Pen *pen, TwinPart part) {
    if (part == TWIN_MARK && pen->look->frame)
        draw_text(pen, first_place(pen), json_string(pen->look->frame), 1.2);
    if (part == TWIN_NUMBER && pen->shows_number)
        draw_text(pen, first_place(pen), number(pen), 0.7);
}

static int default_number(const Puzzle *puzzle, const Clue *clue) {
    Clue plain = *clue;
    plain.value = NO_VALUE;
    return clue_check(puzzle, &plain, NULL) ? plain.value : NO_VALUE;
}

json_t *twin_draw(Editor *editor, const Puzzle *puzzle, const Clue *clue, TwinPart part) {
    const KindKey *known = kind_key_of(clue->kind);
    json_t *drawings = json_array();
    editor->failed = editor->failed || !drawings;
    if (!known->twin.name || known->home == HOME_CELLS)
        return drawings;
    const int usual = default_number(puzzle, clue);
    const bool eased = known->eased_twin.name && clue->value == usual - 1;
    const Pen pen = {
        editor,  puzzle, clue, eased ? &known->eased_twin : &known->twin, clue->value != usual,
        drawings};
    if (clue->kind->shape == SHAPE_LINES)
        draw_lines(&pen, part);
    else if (clue->kind->shape == SHAPE_SET)
        draw_cage(&pen, part);
    else
        draw_label(&pen, part);
    return drawings;
}

json_t *twin_of_rule(const RuleKey *rule) {
    return json_pack("{s[s] so ss ss ss}", "cells", "R1C1", "value",
                     json_sprintf("rules: %s", rule->sentence), "outlineC", TRANSPARENT, "fontC",
                     TRANSPARENT, "fromConstraint", rule->twin);
}
