#include "pictures/scenes.h"

#include "pictures/drawing.h"
#include "puzzle/names.h"

bool require_diagnosis(const Result *result, cluecore_error **error) {
    return result->diagnosis ||
           error_set(error, CLUECORE_ERROR_USAGE, "only the result of a diagnosis can be drawn");
}

static void draw_base(Stage stage) {
    if (stage.shared)
        draw_shared(stage.svg, stage.shared);
    else
        draw_puzzle(stage.drawing, stage.svg);
}

void show_puzzle(Stage stage) {
    drawing_begin(stage.drawing, stage.svg, "The puzzle");
    draw_base(stage);
    draw_candidate_clues(stage.drawing, stage.svg, NULL);
    drawing_end(stage.svg);
}

/* Large marks come first, so that they hide no small ones. */
static void mark_clues(Stage stage, ClueList clues, Tone tone) {
    static const Place order[] = {PLACE_OUTSIDE, PLACE_CORNER, PLACE_LINE, PLACE_CELL,
                                  PLACE_BETWEEN};
    for (size_t turn = 0; turn < sizeof order / sizeof *order; turn++)
        for (int i = 0; i < clues.count; i++)
            if (figure_of(stage.drawing, clues.items[i]).place == order[turn])
                mark_clue(stage.drawing, stage.svg, clues.items[i], tone);
}

static void mark_core(Stage stage, const Diagnosis *diagnosis) {
    const Core *core = &diagnosis->core;
    /* Units cross, so each must let the others show through. */
    for (int i = 0; i < core->unit_count; i++) {
        text_add(stage.svg, "<g fill-opacity=\".45\">\n");
        mark_unit(stage.drawing, stage.svg, core->units[i], TONE_BAD);
        svg_end_group(stage.svg);
    }
    for (int i = 0; i < diagnosis->disjoint_cores.count; i++)
        mark_clues(stage, diagnosis->disjoint_cores.items[i], TONE_OPEN);
    mark_clues(stage, core->clues, TONE_BAD);
}

static void draw_ambiguity(Stage stage, const Diagnosis *diagnosis) {
    const Drawing *drawing = stage.drawing;
    const Candidates *candidates = diagnosis->true_candidates;
    Value forced[MAX_CELLS] = {0};
    for (int cell = 0; cell < drawing->puzzle->cell_count; cell++) {
        if (candidates_count(candidates[cell]) > 1)
            mark_cell(drawing, stage.svg, cell, TONE_OPEN);
        else if (diagnosis->true_candidates_complete)
            forced[cell] = (Value)candidates_lowest(candidates[cell]);
    }
    draw_base(stage);
    draw_values(drawing, stage.svg, forced);
    for (int cell = 0; cell < drawing->puzzle->cell_count; cell++)
        if (candidates_count(candidates[cell]) > 1)
            draw_candidates(drawing, stage.svg, cell,
                            (PencilMarks){.shown = candidates[cell], .packed = true});
}

void show_diagnosis(Stage stage, const Result *result) {
    drawing_begin(stage.drawing, stage.svg, diagnosis_caption(result));
    if (result->verdict == CLUECORE_MULTIPLE) {
        draw_ambiguity(stage, result->diagnosis);
    } else if (result->verdict == CLUECORE_UNIQUE) {
        mark_clues(stage, result->diagnosis->redundant, TONE_REASON);
        draw_base(stage);
        draw_values(stage.drawing, stage.svg, result->solutions[0]);
    } else {
        mark_core(stage, result->diagnosis);
        draw_base(stage);
        draw_candidate_clues(stage.drawing, stage.svg, NULL);
    }
    drawing_end(stage.svg);
}

static const char *core_caption(const Diagnosis *diagnosis) {
    const Core *core = &diagnosis->core;
    if (!core->clues.count)
        return core->unit_count ? "The outlined units cannot all be filled under these rules."
                                : "The rules allow no grid at all.";
    if (diagnosis->disjoint_cores.count)
        return "The clues with a heavy border conflict. Other highlights are in other conflicts.";
    return core->clues.count == 1 ? "The clue with a heavy border cannot be right."
                                  : "The clues with a heavy border cannot all be right.";
}

const char *diagnosis_caption(const Result *result) {
    const Diagnosis *diagnosis = result->diagnosis;
    if (result->verdict == CLUECORE_IMPOSSIBLE)
        return core_caption(diagnosis);
    if (result->verdict == CLUECORE_MULTIPLE)
        return diagnosis->true_candidates_complete
                   ? "Highlighted cells can hold any of the values shown. The others are forced."
                   : "Highlighted cells can hold any of the values shown, and there may be more.";
    if (result->verdict == CLUECORE_UNIQUE)
        return diagnosis->redundant.count
                   ? "The solution. Any one of the clues with a border could go."
                   : "The solution.";
    return "The puzzle.";
}

/* Covers a given, and shows it small and crossed out in the corner of its cell. */
static void strike_given(Stage stage, const Clue *given, Tone tone) {
    const Puzzle *puzzle = stage.drawing->puzzle;
    const Point centre = cell_centre(&puzzle->canvas, given->cells[0]);
    const Point corner = point_moved(centre, 21, -21);
    const Name old = name_value(puzzle, given->value);
    const Pen red = {"#fff", tone_pen(TONE_BAD).stroke, 2, NULL};
    svg_box(stage.svg, centre, 38, 34, 6, (Pen){.fill = tone_pen(tone).fill});
    svg_circle(stage.svg, corner, 12, red);
    svg_line(stage.svg, (Point[]){point_moved(corner, -8, 8), point_moved(corner, 8, -8)}, 2,
             (Pen){.stroke = "#e8827f", .width = 2});
    svg_label(stage.svg, corner, font_to_fit((Font){17, INK, true}, old.text, 16), old.text);
}

/* A badge over a clue's label, with its new number or a cross. */
static void draw_badge(Stage stage, const Edit *edit) {
    const Figure figure = figure_of(stage.drawing, edit_clue(edit));
    const Point at =
        figure.place == PLACE_CELL ? point_moved(figure.anchor, 21, -21) : figure.anchor;
    if (edit->op == EDIT_REMOVE) {
        const Pen cross = {.stroke = "#fff", .width = 3};
        svg_circle(stage.svg, at, 13, (Pen){tone_pen(TONE_BAD).stroke, "#fff", 2, NULL});
        svg_line(stage.svg, (Point[]){point_moved(at, -5, -5), point_moved(at, 5, 5)}, 2, cross);
        svg_line(stage.svg, (Point[]){point_moved(at, -5, 5), point_moved(at, 5, -5)}, 2, cross);
        return;
    }
    const Font font = {figure.place == PLACE_OUTSIDE ? 26 : 18, "#fff", true};
    const Name label = name_number(figure.clue->kind, edit_value(edit));
    const int height = figure.place == PLACE_OUTSIDE ? 44 : 24;
    const int width = label_width(font, label.text) + 10;
    svg_box(stage.svg, at, width > height ? width : height, height, 7,
            (Pen){tone_pen(TONE_GOOD).stroke, "#fff", 2, NULL});
    svg_label(stage.svg, at, font, label.text);
}

/* A given that goes leaves a red cell, and whatever is put in its place a green one. */
static Tone tone_of(const Edit *edit) {
    return edit->op == EDIT_REMOVE || edit->op == EDIT_MOVE ? TONE_BAD : TONE_GOOD;
}

static bool has_other_cell(const Edit *edit) {
    return edit->op == EDIT_ADD || edit->op == EDIT_MOVE || edit->op == EDIT_SWAP;
}

static void draw_edit(Stage stage, const Edit *edit, const Value *solution, bool with_solution) {
    const Drawing *drawing = stage.drawing;
    const Clue *clue = edit->op == EDIT_ADD ? NULL : &drawing->puzzle->clues[edit_clue(edit)];
    if (edit->op == EDIT_SWAP)
        strike_given(stage, &drawing->puzzle->clues[edit->replacements[1].old], TONE_GOOD);
    if (clue && clue_is_given(clue)) {
        const int cell = clue->cells[0];
        strike_given(stage, clue, tone_of(edit));
        if (tone_of(edit) == TONE_GOOD)
            draw_value(drawing, stage.svg, cell, solution[cell], TONE_GOOD);
        else if (with_solution || !candidates_single(drawing->givens[cell]))
            draw_value(drawing, stage.svg, cell, solution[cell], TONE_AREA);
    } else if (clue) {
        draw_badge(stage, edit);
    }
}

void show_repair(Stage stage, const Repair *repair, bool with_solution) {
    const Drawing *drawing = stage.drawing;
    const Edit *end = repair->edits + repair->edit_count;
    Value values[MAX_CELLS] = {0};
    bool edited[MAX_CELLS] = {false};
    drawing_begin(drawing, stage.svg, repair->text);
    for (const Edit *edit = repair->edits; edit < end; edit++) {
        if (edit->op != EDIT_ADD)
            mark_clue(drawing, stage.svg, edit_clue(edit), tone_of(edit));
        if (has_other_cell(edit)) {
            mark_cell(drawing, stage.svg, edit_target(edit), TONE_GOOD);
            edited[edit_target(edit)] = true;
        }
    }
    draw_base(stage);
    for (int cell = 0; with_solution && cell < drawing->puzzle->cell_count; cell++)
        values[cell] = edited[cell] ? 0 : repair->solution[cell];
    if (with_solution)
        draw_values(drawing, stage.svg, values);
    else
        draw_candidate_clues(drawing, stage.svg, edited);
    for (const Edit *edit = repair->edits; edit < end; edit++)
        draw_edit(stage, edit, repair->solution, with_solution);
    for (const Edit *edit = repair->edits; edit < end; edit++)
        if (has_other_cell(edit))
            draw_value(drawing, stage.svg, edit_target(edit), repair->solution[edit_target(edit)],
                       TONE_GOOD);
    drawing_end(stage.svg);
}

void show_solution(Stage stage, const Value *grid, const Value *other, ClueList broken) {
    const Drawing *drawing = stage.drawing;
    drawing_begin(drawing, stage.svg, "A full grid");
    for (int cell = 0; other && cell < drawing->puzzle->cell_count; cell++)
        if (grid[cell] != other[cell])
            mark_cell(drawing, stage.svg, cell, TONE_OPEN);
    mark_clues(stage, broken, TONE_BAD);
    draw_base(stage);
    draw_values(drawing, stage.svg, grid);
    for (int i = 0; i < broken.count; i++) {
        const Clue *clue = &drawing->puzzle->clues[broken.items[i]];
        if (clue_is_given(clue)) {
            strike_given(stage, clue, TONE_BAD);
            draw_value(drawing, stage.svg, clue->cells[0], grid[clue->cells[0]], TONE_AREA);
        }
    }
    drawing_end(stage.svg);
}
