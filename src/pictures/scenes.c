#include "pictures/scenes.h"

#include "pictures/drawing.h"
#include "puzzle/names.h"

bool require_diagnosis(const Result *result, cluecore_error **error) {
    return result->diagnosis ||
           error_set(error, CLUECORE_ERROR_USAGE, "only the result of a diagnosis can be drawn");
}

void draw_base(Stage stage) {
    if (stage.shared)
        draw_shared(stage.svg, stage.shared);
    else
        draw_puzzle(stage.drawing, stage.svg);
}

void stage_end(Stage stage) {
    if (stage.drawing->is_interactive)
        draw_cell_targets(stage.drawing, stage.svg);
    drawing_end(stage.svg);
}

void show_puzzle(Stage stage) {
    drawing_begin(stage.drawing, stage.svg, "The puzzle");
    draw_base(stage);
    draw_candidate_clues(stage.drawing, stage.svg, NULL);
    stage_end(stage);
}

/* Large marks come first, so that they hide no small ones. */
void mark_clues(Stage stage, ClueList clues, Tone tone) {
    static const Place order[] = {PLACE_OUTSIDE, PLACE_CORNER, PLACE_LINE, PLACE_CELL,
                                  PLACE_BETWEEN};
    for (size_t turn = 0; turn < sizeof order / sizeof *order; turn++)
        for (int i = 0; i < clues.count; i++)
            if (place_of_clue(stage.drawing, clues.items[i]) == order[turn])
                mark_clue(stage.drawing, stage.svg, clues.items[i], tone);
}

void show_redundancy(Stage stage, ClueList redundant) {
    drawing_begin(stage.drawing, stage.svg,
                  redundant.count ? "Any one of the clues with a border could go." : "The puzzle");
    mark_clues(stage, redundant, TONE_REASON);
    draw_base(stage);
    draw_candidate_clues(stage.drawing, stage.svg, NULL);
    stage_end(stage);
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

/* In a puzzle that is still being set most cells are open, and borders would bury its clues. */
static bool is_mostly_open(const Result *result) {
    const int cells = result->puzzle->canvas.cell_count;
    int open = 0;
    for (int cell = 0; cell < cells; cell++)
        open += candidates_count(result->diagnosis->true_candidates[cell]) > 1;
    return 3 * open > cells;
}

static void draw_true_candidates(Stage stage, const Result *result) {
    const Drawing *drawing = stage.drawing;
    const Candidates *candidates = result->diagnosis->true_candidates;
    const bool is_sparse = !is_mostly_open(result);
    Value forced[MAX_CELLS] = {0};
    for (int cell = 0; cell < drawing->puzzle->cell_count; cell++) {
        if (candidates_count(candidates[cell]) > 1 && is_sparse)
            mark_cell(drawing, stage.svg, cell, TONE_OPEN);
        if (candidates_single(candidates[cell]) && result->diagnosis->true_candidates_complete)
            forced[cell] = (Value)candidates_lowest(candidates[cell]);
    }
    draw_base(stage);
    draw_values(drawing, stage.svg, forced);
    for (int cell = 0; cell < drawing->puzzle->cell_count; cell++)
        if (!forced[cell] && !drawing->givens[cell])
            draw_candidates(drawing, stage.svg, cell,
                            (PencilMarks){.shown = candidates[cell], .packed = is_sparse});
}

void show_diagnosis(Stage stage, const Result *result) {
    drawing_begin(stage.drawing, stage.svg, diagnosis_caption(result));
    if (result->verdict == CLUECORE_MULTIPLE) {
        draw_true_candidates(stage, result);
    } else if (result->verdict == CLUECORE_UNIQUE) {
        mark_clues(stage, result->diagnosis->redundant, TONE_REASON);
        draw_base(stage);
        draw_values(stage.drawing, stage.svg, result->solutions[0]);
    } else {
        mark_core(stage, result->diagnosis);
        draw_base(stage);
        draw_candidate_clues(stage.drawing, stage.svg, NULL);
    }
    stage_end(stage);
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
                   ? "Each small value is in some solution. The large values are forced."
                   : "Each small value is in some solution. The search is incomplete, so there may "
                     "be more.";
    if (result->verdict == CLUECORE_UNIQUE)
        return diagnosis->redundant.count
                   ? "The solution. Any one of the clues with a border could go."
                   : "The solution.";
    return "The puzzle.";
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
            strike_given(drawing, stage.svg, clue, TONE_BAD);
            draw_value(drawing, stage.svg, clue->cells[0], grid[clue->cells[0]], TONE_AREA);
        }
    }
    stage_end(stage);
}
