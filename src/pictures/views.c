/* Bare grids for a program to put into a page of its own. */
#include <cluecore/pictures.h>

#include "pictures/fix_scenes.h"
#include "pictures/key.h"
#include "result/event.h"

typedef struct {
    Drawing drawing;
    Text svg;
    bool is_drawn;
} View;

/* Follow it with view_finish() in any case. */
static Stage view_begin(View *view, const Puzzle *puzzle, cluecore_error **error) {
    view->svg = (Text){0};
    view->is_drawn = drawing_init(&view->drawing, puzzle, true, error);
    view->drawing.is_interactive = true;
    return (Stage){&view->drawing, &view->svg, NULL};
}

static char *view_finish(View *view, cluecore_error **error) {
    drawing_free(&view->drawing);
    if (view->is_drawn)
        return text_finish(&view->svg, error);
    text_free(&view->svg);
    return NULL;
}

char *cluecore_puzzle_view(const Puzzle *puzzle, const uint8_t *grid, cluecore_error **error) {
    for (int cell = 0; grid && cell < puzzle->cell_count; cell++)
        if (grid[cell] > puzzle->value_count) {
            error_set(error, CLUECORE_ERROR_USAGE, "%s has the value %d, expected at most %d",
                      name_cell(puzzle, cell).text, grid[cell], puzzle->value_count);
            return NULL;
        }
    View view;
    const Stage stage = view_begin(&view, puzzle, error);
    if (view.is_drawn && grid)
        show_solution(stage, grid, NULL, (ClueList){0});
    else if (view.is_drawn)
        show_puzzle(stage);
    return view_finish(&view, error);
}

char *cluecore_result_view(const Result *result, cluecore_error **error) {
    if (!require_diagnosis(result, error))
        return NULL;
    View view;
    const Stage stage = view_begin(&view, result->puzzle, error);
    if (view.is_drawn)
        show_diagnosis(stage, result);
    return view_finish(&view, error);
}

char *cluecore_event_view(const Event *event, cluecore_error **error) {
    const Result *result = event->result;
    if (!result) {
        error_set(error, CLUECORE_ERROR_USAGE, "only an event that is a finding can be drawn");
        return NULL;
    }
    const bool has_marks =
        (result->verdict == CLUECORE_IMPOSSIBLE && event->settled >= MILESTONE_CORE) ||
        (result->verdict == CLUECORE_MULTIPLE && event->settled >= MILESTONE_SUSPECTS);
    return has_marks ? cluecore_result_view(result, error)
                     : cluecore_puzzle_view(result->puzzle, NULL, error);
}

char *cluecore_redundancy_view(const Result *result, cluecore_error **error) {
    if (!require_diagnosis(result, error))
        return NULL;
    View view;
    const Stage stage = view_begin(&view, result->puzzle, error);
    if (view.is_drawn)
        show_redundancy(stage, result->diagnosis->redundant);
    return view_finish(&view, error);
}

char *cluecore_reason_view(const Result *result, size_t step, cluecore_error **error) {
    if (!cluecore_result_why(result, step)) {
        error_set(error, CLUECORE_ERROR_USAGE, "the result's reason has no step %zu", step);
        return NULL;
    }
    View view;
    const Stage stage = view_begin(&view, result->puzzle, error);
    if (view.is_drawn)
        show_reason(stage, result->diagnosis, (int)step);
    return view_finish(&view, error);
}

char *cluecore_fix_view(const Fix *fix, cluecore_fix_stage when, cluecore_error **error) {
    View view;
    FixScenes scenes = {0};
    const Stage stage = view_begin(&view, fix->puzzle, error);
    view.is_drawn = view.is_drawn && fix_scenes_init(&scenes, stage, fix, error);
    if (view.is_drawn && when == CLUECORE_FIX_BEFORE)
        show_before_fix(&scenes);
    else if (view.is_drawn)
        show_after_fix(&scenes, when == CLUECORE_FIX_SOLVED);
    fix_scenes_free(&scenes);
    return view_finish(&view, error);
}

char *cluecore_puzzle_legend(const Puzzle *puzzle, cluecore_error **error) {
    View view;
    const Stage stage = view_begin(&view, puzzle, error);
    if (view.is_drawn)
        key_add(stage.svg, stage.drawing);
    return view_finish(&view, error);
}

/* Colours are attributes, which any rule of a style sheet overrides. */
#define FILL(light, dark) ".grid [fill=\"" light "\"]{fill:" dark "}\n"
#define STROKE(light, dark) ".grid [stroke=\"" light "\"]{stroke:" dark "}\n"
#define BOTH(light, dark) FILL(light, dark) STROKE(light, dark)

const char *cluecore_view_dark_style(void) {
    // clang-format off
    return BOTH("#fff", "#161a22")
           BOTH(INK, "#e4e8ef")
           BOTH(QUIET_INK, "#a5aebd")
           STROKE(CELL_BORDER, "#4b5463")
           FILL(VALUE_INK, "#8db8ff")
           FILL(SHADE, "#c3cad6")
           BOTH(AREA_TINT, "#1f2b40")
           BOTH(REASON_TINT, "#1d3254") BOTH(REASON_INK, "#7fb0ff")
           BOTH(OPEN_TINT, "#3d3212") BOTH(OPEN_INK, "#e5b34a")
           BOTH(GOOD_TINT, "#173b26") BOTH(GOOD_INK, "#62d394")
           BOTH(BAD_TINT, "#4a1f22") BOTH(BAD_INK, "#ff8a8f")
           ".grid .band{opacity:.42}.grid .shading{fill-opacity:.28}\n";
    // clang-format on
}
