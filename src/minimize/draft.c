#include "minimize/draft.h"

#include "base/memory.h"
#include "puzzle/geometry.h"
#include "puzzle/regions.h"
#include "puzzle/stated.h"
#include "report/json.h"

#include <cluecore/formats.h>
#include <cluecore/report.h>

#include <stdlib.h>
#include <string.h>

Draft *draft_new(Task *task) {
    Draft *draft = task_require(task, memory_new(1, sizeof *draft));
    if (draft)
        draft->result = result_new(task->puzzle, QUESTION_VERDICT, &task->error);
    if (draft && draft->result)
        return draft;
    free(draft);
    return NULL;
}

void cluecore_draft_free(Draft *draft) {
    if (!draft)
        return;
    cluecore_result_free(draft->result);
    cluecore_puzzle_free(draft->puzzle);
    free(draft);
}

Draft *draft_finish(Draft *draft, Task *task, cluecore_error **error) {
    Result *result = task_finish(task, draft ? draft->result : NULL, error);
    if (draft)
        draft->result = result;
    if (result)
        return draft;
    cluecore_draft_free(draft);
    return NULL;
}

/* Whether its values, read with the same options, are the whole puzzle. */
static bool is_plain(const Puzzle *puzzle, const Settings *settings) {
    const bool has_boxes = settings->box_height ? puzzle->box_height == settings->box_height
                                                : regions_are_default(puzzle);
    const StatedGeometry *stated = &settings->geometry;
    const Canvas *canvas = &puzzle->canvas;
    const bool has_geometry =
        (stated->rows || canvas->grid_rows == canvas->grid_columns) &&
        (stated->highest || geometry_has_usual_values(puzzle)) &&
        (stated->grid_count || (canvas->grid_count == 1 && !canvas->cell_of_place));
    return has_geometry && puzzle_only_givens(puzzle) &&
           rules_equal(puzzle->rules, settings->rules) &&
           (settings->latin ? !puzzle->region_count : has_boxes);
}

void draft_reduce(Draft *draft, Task *task, const Reduction *reduction) {
    const Puzzle *whole = reduction->puzzle;
    const size_t count = (size_t)whole->clue_count;
    Arena scratch = {0};
    int *kept = task_new(task, &scratch, count, sizeof *kept);
    Clue *clues = task_new(task, &scratch, count, sizeof *clues);
    int *removed = task_new(task, &draft->result->arena, count, sizeof *removed);
    task_phase(task, "removing spare clues");
    const int kept_count = task->error ? 0 : reduce_clues(task, reduction, kept, &draft->minimal);
    if (!task->error) {
        draft->removed = (ClueList){removed, 0};
        for (int clue = 0, at = 0; clue < whole->clue_count; clue++) {
            if (at < kept_count && kept[at] == clue)
                clues[at++] = whole->clues[clue];
            else
                removed[draft->removed.count++] = clue;
        }
        draft->puzzle = puzzle_copy_with(whole, clues, kept_count, &task->error);
        draft->plain = draft->puzzle && is_plain(draft->puzzle, task->settings);
    }
    arena_free(&scratch);
}

const Result *cluecore_draft_result(const Draft *draft) {
    return draft->result;
}

const Puzzle *cluecore_draft_puzzle(const Draft *draft) {
    return draft->puzzle;
}

bool cluecore_draft_is_minimal(const Draft *draft) {
    return draft->minimal;
}

const Clue *cluecore_draft_removed(const Draft *draft, size_t index) {
    if (index >= (size_t)draft->removed.count)
        return NULL;
    return &draft->result->puzzle->clues[draft->removed.items[index]];
}

char *cluecore_draft_format(const Draft *draft, const char *format, cluecore_error **error) {
    if (!draft->puzzle) {
        error_set(error, CLUECORE_ERROR_USAGE, "the draft has no puzzle, since the verdict is %s",
                  cluecore_verdict_name(draft->result->verdict));
        return NULL;
    }
    /* Without its heading, another geometry could pass for a plain grid. */
    if (!format && !geometry_is_plain(draft->puzzle))
        format = "text";
    if (!draft->plain)
        return cluecore_puzzle_format(draft->puzzle, format, error);
    Value givens[MAX_CELLS];
    puzzle_givens(draft->puzzle, givens);
    return cluecore_grid_format(draft->puzzle, givens, format ? format : "line", error);
}

char *cluecore_draft_json(const Draft *draft, const char *format, cluecore_error **error) {
    const Puzzle *puzzle = draft->puzzle;
    if (!puzzle)
        return cluecore_result_json(draft->result, error);
    char *text = cluecore_draft_format(draft, format, error);
    if (!text)
        return NULL;
    text[strlen(text) - 1] = '\0';
    Value givens[MAX_CELLS];
    puzzle_givens(puzzle, givens);
    json_t *object = json_result(draft->result);
    int failures = json_object_set_new(object, "puzzle", json_text(text));
    cluecore_string_free(text);
    failures |= json_object_set_new(object, "givens", json_grid(puzzle, givens));
    failures |= json_object_set_new(object, "clue_count", json_integer(puzzle->clue_count));
    failures |= json_object_set_new(object, "minimal", json_boolean(draft->minimal));
    if (draft->removed.items)
        failures |= json_object_set_new(object, "removed",
                                        json_clues(draft->result->puzzle, draft->removed));
    return json_finish(object, failures, error);
}
