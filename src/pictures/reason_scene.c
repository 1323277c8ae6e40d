/* One step of a reason, with the units, clues and cells that it rests on marked. */
#include "pictures/scenes.h"

void show_reason(Stage stage, const Diagnosis *diagnosis, int index) {
    const Told *step = &diagnosis->why_steps[index];
    drawing_begin(stage.drawing, stage.svg, step->text);
    for (int i = 0; i < step->units.count; i++)
        mark_unit(stage.drawing, stage.svg, step->units.items[i], TONE_AREA);
    /* A step with no cells of its own lights all those of its units, which are marked already. */
    for (int i = 0; (step->cells.count || !step->units.count) && i < step->lit_cells.count; i++)
        mark_cell(stage.drawing, stage.svg, step->lit_cells.cells[i], TONE_REASON);
    for (int i = 0; i < step->lit_clues.count; i++)
        mark_clue(stage.drawing, stage.svg, step->lit_clues.items[i], TONE_BAD);
    draw_base(stage);
    draw_candidate_clues(stage.drawing, stage.svg, NULL);
    stage_end(stage);
}
