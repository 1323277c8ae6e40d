#include "explanation/scene.h"

#include "pictures/scenes.h"
#include "puzzle/names.h"

/* On larger grids, the picture of a single has no pencil marks. */
enum { MOST_CELLS_WITH_ALL_MARKS = 81 };

bool scene_init(Scene *scene, const Explanation *explanation, cluecore_error **error) {
    const Puzzle *puzzle = explanation->result->puzzle;
    *scene = (Scene){0};
    if (!drawing_init(&scene->drawing, puzzle, true, error))
        return false;
    Arena *arena = &scene->drawing.arena;
    scene->marks = arena_new(arena, (size_t)puzzle->cell_count, sizeof *scene->marks);
    scene->recent = arena_new(arena, (size_t)puzzle->cell_count, sizeof *scene->recent);
    if (!scene->marks || !scene->recent)
        return error_no_memory(error);
    for (int cell = 0; explanation->start && cell < puzzle->cell_count; cell++) {
        scene->recent[cell] = explanation->filled[cell];
        scene->marks[cell].shown = explanation->filled[cell] ? 0 : explanation->start[cell];
    }
    return true;
}

void scene_free(Scene *scene) {
    drawing_free(&scene->drawing);
}

void scene_share(Scene *scene, Text *page) {
    const Puzzle *puzzle = scene->drawing.puzzle;
    if (scene->recent_count < puzzle->value_count)
        return;
    text_printf(page,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" style=\"display:none\"><defs>"
                "<g id=\"values-%d\">",
                scene->layer_count++);
    draw_values(&scene->drawing, page, scene->recent);
    text_add(page, "</g></defs></svg>");
    /* A wall needs the regions on both its sides, whenever they were found. */
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (cell_of_region_variable(puzzle, cell) == NO_CELL)
            scene->recent[cell] = 0;
    scene->recent_count = 0;
}

static void mark_reason(const Drawing *drawing, Text *page, const Told *step, Tone tone) {
    for (int i = 0; i < step->cover.count; i++)
        mark_unit(drawing, page, step->cover.items[i], TONE_AREA);
    for (int i = 0; i < step->units.count; i++)
        mark_unit(drawing, page, step->units.items[i], step->cells.count ? TONE_AREA : tone);
    for (int i = 0; i < step->cells.count; i++)
        mark_cell(drawing, page, step->cells.cells[i], tone);
}

static void ring_values(Scene *scene, const Told *step) {
    for (int i = 0; i < step->cells.count; i++) {
        PencilMarks *marks = &scene->marks[step->cells.cells[i]];
        for (int j = 0; j < step->technique->value_count; j++)
            marks->ringed |= marks->shown & candidates_of(step->values[j]);
    }
}

static void mark_step(Scene *scene, Text *page, const Told *step) {
    const Drawing *drawing = &scene->drawing;
    if (step->technique->effect == EFFECT_PLACE) {
        mark_reason(drawing, page, step, TONE_GOOD);
        return;
    }
    for (int i = 0; i < step->removed.count; i++)
        scene->marks[step->removed.items[i].cell].struck = step->removed.items[i].values;
    if (!step->inner_count) {
        mark_reason(drawing, page, step, TONE_REASON);
        ring_values(scene, step);
        return;
    }
    mark_reason(drawing, page, &step->inner[step->inner_count - 1], TONE_BAD);
    mark_reason(drawing, page, step, TONE_OPEN);
    for (int i = 1; i < step->inner_count; i++)
        if (step->inner[i].technique->effect == EFFECT_PLACE)
            ring_values(scene, &step->inner[i]);
}

static void show_step(Scene *scene, Stage stage, const Told *step) {
    const Drawing *drawing = stage.drawing;
    Text *page = stage.svg;
    int placed = -1;
    int value = 0;
    drawing_begin(drawing, page, step ? step->text : "The puzzle");
    if (step) {
        mark_step(scene, page, step);
        cluecore_step_placement(step, &placed, &value);
    }
    draw_base(stage);
    for (int layer = 0; layer < scene->layer_count; layer++)
        draw_shared(page, name_printf("values-%d", layer).text);
    draw_values(drawing, page, scene->recent);
    if (value)
        draw_value(drawing, page, placed, value, TONE_GOOD);
    const bool has_marks = !value || drawing->puzzle->cell_count <= MOST_CELLS_WITH_ALL_MARKS;
    for (int cell = 0; cell < drawing->puzzle->canvas.cell_count; cell++) {
        PencilMarks *marks = &scene->marks[cell];
        if (has_marks && marks->shown && cell != placed)
            draw_candidates(drawing, page, cell, *marks);
        marks->struck = marks->ringed = 0;
    }
    stage_end(stage);
}

void scene_draw(Scene *scene, Text *page, const Told *step) {
    text_add(page, "<figure>");
    show_step(scene, (Stage){&scene->drawing, page, SCENE_PUZZLE}, step);
    text_add(page, "</figure>");
}

void scene_advance(Scene *scene, const Told *step) {
    int cell = 0;
    int value = 0;
    for (int i = 0; i < step->removed.count; i++)
        scene->marks[step->removed.items[i].cell].shown &= ~step->removed.items[i].values;
    if (cluecore_step_placement(step, &cell, &value)) {
        scene->marks[cell].shown = 0;
        scene->recent[cell] = (Value)value;
        scene->recent_count++;
    }
}

char *cluecore_explanation_view(const Explanation *explanation, size_t index,
                                cluecore_error **error) {
    if (index >= (size_t)explanation->step_count) {
        error_set(error, CLUECORE_ERROR_USAGE, "the explanation has no step %zu", index);
        return NULL;
    }
    Scene scene;
    Text svg = {0};
    const bool ready = scene_init(&scene, explanation, error);
    if (ready) {
        scene.drawing.is_interactive = true;
        for (size_t i = 0; i < index; i++)
            scene_advance(&scene, &explanation->steps[i]);
        show_step(&scene, (Stage){&scene.drawing, &svg, NULL}, &explanation->steps[index]);
    }
    scene_free(&scene);
    return ready ? text_finish(&svg, error) : NULL;
}
