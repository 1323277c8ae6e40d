#include "pictures/fix_scenes.h"

/* More givens than this are hard to follow when struck out, as when a row has shifted. */
enum { MOST_GIVENS_AT_A_GLANCE = 4, CROP_MARGIN = 45, LEAST_CROP = 3 * CELL };

static bool changes_only_givens(const Fix *fix) {
    const Amendment *amendment = &fix->amendment;
    for (int i = 0; i < amendment->replacement_count; i++) {
        const Replacement *change = &amendment->replacements[i];
        if ((change->old != NO_CLUE && !clue_is_given(&fix->puzzle->clues[change->old])) ||
            (change->with.kind && !clue_is_given(&change->with)))
            return false;
    }
    return !amendment->transfer_count && !rules_any(amendment->rules_on) &&
           !rules_any(amendment->rules_off);
}

/* In the mended puzzle a replaced clue keeps its place, and added ones come last. */
static void list_changes(FixScenes *scenes) {
    const Amendment *amendment = &scenes->fix->amendment;
    const Replacement *changes = amendment->replacements;
    const int count = amendment->replacement_count;
    int *gone = arena_new(&scenes->arena, (size_t)count, sizeof *gone);
    int *come = arena_new(&scenes->arena, (size_t)count, sizeof *come);
    scenes->gone.items = gone;
    scenes->come.items = come;
    for (int i = 0, last = scenes->mended.clue_count; gone && come && i < count; i++) {
        int index = changes[i].old;
        for (int j = 0; j < count; j++)
            index -= !changes[j].with.kind && changes[j].old < changes[i].old;
        if (changes[i].old != NO_CLUE)
            gone[scenes->gone.count++] = changes[i].old;
        if (changes[i].with.kind)
            come[scenes->come.count++] = changes[i].old == NO_CLUE ? --last : index;
    }
}

static void widen(int *start, int *length, int other_start, int other_length) {
    const int end = *start + *length > other_start + other_length ? *start + *length
                                                                  : other_start + other_length;
    *start = *start < other_start ? *start : other_start;
    *length = end - *start;
}

bool fix_scenes_init(FixScenes *scenes, Stage stage, const Fix *fix, cluecore_error **error) {
    *scenes = (FixScenes){.fix = fix, .before = stage, .after = stage};
    const Puzzle *puzzle = fix->puzzle;
    const size_t most = (size_t)puzzle->clue_count + (size_t)fix->amendment.replacement_count;
    Clue *clues = arena_new(&scenes->arena, most, sizeof *clues);
    Region *regions = arena_new(&scenes->arena, (size_t)puzzle->cell_count, sizeof *regions);
    if (!scenes->arena.failed) {
        scenes->mended = amendment_view(puzzle, &fix->amendment, clues, regions);
        list_changes(scenes);
    }
    if (scenes->arena.failed)
        return error_no_memory(error);
    if (changes_only_givens(fix))
        return true;
    const Drawing *old = stage.drawing;
    Drawing *new = &scenes->drawing;
    scenes->after = (Stage){new, stage.svg, NULL};
    if (!drawing_init(new, &scenes->mended, old->numbered, error))
        return false;
    /* There must be room to cross out a clue that stood beside the grid. */
    widen(&new->corner.x, &new->width, old->corner.x, old->width);
    widen(&new->corner.y, &new->height, old->corner.y, old->height);
    new->is_interactive = old->is_interactive;
    return true;
}

void fix_scenes_free(FixScenes *scenes) {
    drawing_free(&scenes->drawing);
    arena_free(&scenes->arena);
}

static void mark_rules_and_regions(Stage stage, const Amendment *amendment, RuleSet rules,
                                   Tone tone) {
    const Layout *layout = &stage.drawing->layout;
    for (const Unit *unit = layout->units; unit < layout->units + layout->unit_count; unit++)
        if (unit->name.kind == UNIT_OF_RULE && rules_has(rules, unit->name.rule) &&
            rule_at(unit->name.rule)->look != UNITS_UNDRAWN)
            mark_unit(stage.drawing, stage.svg, unit->name, tone);
    for (int i = 0; i < amendment->transfer_count; i++)
        mark_cell(stage.drawing, stage.svg, amendment->transfers[i].cell, tone);
}

static void draw_before(const FixScenes *scenes, Stage stage) {
    const Amendment *amendment = &scenes->fix->amendment;
    mark_rules_and_regions(stage, amendment, amendment->rules_off, TONE_BAD);
    mark_clues(stage, scenes->gone, TONE_BAD);
    draw_base(stage);
    draw_candidate_clues(stage.drawing, stage.svg, NULL);
}

void show_before_fix(const FixScenes *scenes) {
    drawing_begin(scenes->before.drawing, scenes->before.svg, "Before the fix");
    draw_before(scenes, scenes->before);
    stage_end(scenes->before);
}

static void cross_out(const FixScenes *scenes, int clue) {
    Text *svg = scenes->after.svg;
    const Point at = badge_spot(scenes->before.drawing, clue);
    const Pen cross = {.stroke = "#fff", .width = 3};
    svg_circle(svg, at, 13, (Pen){tone_pen(TONE_BAD).stroke, "#fff", 2, NULL});
    svg_line(svg, (Point[]){point_moved(at, -5, -5), point_moved(at, 5, 5)}, 2, cross);
    svg_line(svg, (Point[]){point_moved(at, -5, 5), point_moved(at, 5, -5)}, 2, cross);
}

/* The cells whose givens change. */
typedef struct {
    Value come[MAX_CELLS];
    bool touched[MAX_CELLS];
} GivenChanges;

static void mark_after(const FixScenes *scenes, Stage stage, GivenChanges *givens) {
    const Amendment *amendment = &scenes->fix->amendment;
    mark_rules_and_regions(stage, amendment, amendment->rules_on, TONE_GOOD);
    for (int i = 0; i < amendment->replacement_count; i++) {
        const Replacement *change = &amendment->replacements[i];
        const Clue *old = change->old == NO_CLUE ? NULL : &scenes->fix->puzzle->clues[change->old];
        if (old && clue_is_given(old))
            givens->touched[old->cells[0]] = true;
        else if (old && !change->with.kind)
            mark_clue(scenes->before.drawing, stage.svg, change->old, TONE_BAD);
        if (change->with.kind && clue_is_given(&change->with)) {
            givens->touched[change->with.cells[0]] = true;
            givens->come[change->with.cells[0]] = (Value)change->with.value;
        }
    }
    if (scenes->after.drawing != scenes->before.drawing)
        mark_clues(stage, scenes->come, TONE_GOOD);
    for (int cell = 0; cell < scenes->mended.cell_count; cell++)
        if (givens->touched[cell])
            mark_cell(stage.drawing, stage.svg, cell, givens->come[cell] ? TONE_GOOD : TONE_BAD);
}

static void strike_what_goes(const FixScenes *scenes, Stage stage, const GivenChanges *givens) {
    const Amendment *amendment = &scenes->fix->amendment;
    for (int i = 0; i < amendment->replacement_count; i++) {
        const Replacement *change = &amendment->replacements[i];
        const Clue *old = change->old == NO_CLUE ? NULL : &scenes->fix->puzzle->clues[change->old];
        if (old && clue_is_given(old))
            strike_given(stage.drawing, stage.svg, old,
                         givens->come[old->cells[0]] ? TONE_GOOD : TONE_BAD);
        else if (old && !change->with.kind)
            cross_out(scenes, change->old);
    }
}

static void draw_after(const FixScenes *scenes, Stage stage, bool with_solution) {
    const Drawing *drawing = stage.drawing;
    const Value *solution = scenes->fix->solution;
    const int cell_count = scenes->mended.cell_count;
    GivenChanges givens = {0};
    Value values[MAX_CELLS] = {0};
    mark_after(scenes, stage, &givens);
    draw_base(stage);
    for (int cell = 0; cell < cell_count; cell++)
        values[cell] = givens.touched[cell] ? 0 : solution[cell];
    if (with_solution)
        draw_values(drawing, stage.svg, values);
    else
        draw_candidate_clues(drawing, stage.svg, givens.touched);
    strike_what_goes(scenes, stage, &givens);
    for (int cell = 0; cell < cell_count; cell++) {
        const bool had_two = candidates_count(scenes->before.drawing->givens[cell]) > 1;
        if (givens.come[cell])
            draw_value(drawing, stage.svg, cell, givens.come[cell], TONE_GOOD);
        else if (givens.touched[cell] && (with_solution || had_two))
            draw_value(drawing, stage.svg, cell, solution[cell], TONE_AREA);
    }
}

void show_after_fix(const FixScenes *scenes, bool with_solution) {
    drawing_begin(scenes->after.drawing, scenes->after.svg, scenes->fix->text);
    draw_after(scenes, scenes->after, with_solution);
    stage_end(scenes->after);
}

static void crop_to(Crop *crop, Point point) {
    const Crop around = {point_moved(point, -CROP_MARGIN, -CROP_MARGIN), 2 * CROP_MARGIN,
                         2 * CROP_MARGIN};
    if (!crop->width)
        *crop = around;
    widen(&crop->corner.x, &crop->width, around.corner.x, around.width);
    widen(&crop->corner.y, &crop->height, around.corner.y, around.height);
}

static void crop_to_clue(Crop *crop, const Drawing *drawing, const Clue *clue) {
    const Canvas *canvas = drawing_canvas(drawing);
    const bool is_outside = clue->row_step || clue->column_step;
    for (int i = 0; i < (is_outside ? 1 : clue->cell_count); i++)
        crop_to(crop, cell_centre(canvas, clue->cells[i]));
    if (is_outside)
        crop_to(crop, clue_spot(canvas, clue));
}

static void grow(int *start, int *length) {
    widen(start, length, *start + (*length - LEAST_CROP) / 2, LEAST_CROP);
}

Crop fix_crop(const FixScenes *scenes) {
    const Amendment *amendment = &scenes->fix->amendment;
    const Drawing *drawing = scenes->before.drawing;
    Crop crop = {0};
    if (scenes->after.drawing == drawing && scenes->gone.count <= MOST_GIVENS_AT_A_GLANCE)
        return crop;
    for (int i = 0; i < scenes->gone.count; i++)
        crop_to_clue(&crop, drawing, &scenes->fix->puzzle->clues[scenes->gone.items[i]]);
    for (int i = 0; i < scenes->come.count; i++)
        crop_to_clue(&crop, drawing, &scenes->mended.clues[scenes->come.items[i]]);
    for (int i = 0; i < amendment->transfer_count; i++)
        crop_to(&crop, cell_centre(drawing_canvas(drawing), amendment->transfers[i].cell));
    if (crop.width) {
        grow(&crop.corner.x, &crop.width);
        grow(&crop.corner.y, &crop.height);
    }
    return crop;
}

void show_close_up(const FixScenes *scenes, Crop crop, bool after) {
    const Stage stage = after ? scenes->after : scenes->before;
    const Drawing frame = {.corner = crop.corner, .width = crop.width, .height = crop.height};
    drawing_begin(&frame, stage.svg, after ? "After the fix" : "Before the fix");
    if (after)
        draw_after(scenes, stage, false);
    else
        draw_before(scenes, stage);
    drawing_end(stage.svg);
}
