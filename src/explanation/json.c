/* Explanations and ratings as JSON. */
#include "report/json.h"

#include "explanation/explanation.h"
#include "puzzle/names.h"

#include <cluecore/report.h>

/* What explanations and ratings of a unique puzzle share. */
static json_t *json_summary(const Explanation *explanation) {
    const Puzzle *puzzle = explanation->result->puzzle;
    json_t *object = json_record(puzzle, "unique");
    int failures = 0;
    if (puzzle->warning_count)
        failures |= json_object_set_new(object, "warnings",
                                        json_texts(puzzle->warnings, puzzle->warning_count));
    failures |= json_object_set_new(object, "complete", json_boolean(explanation->complete));
    if (explanation->complete && !explanation->is_hint) {
        failures |=
            json_object_set_new(object, "score", json_integer((json_int_t)explanation->score));
        failures |= json_object_set_new(
            object, "band", json_string(cluecore_band_name(explanation_band(explanation))));
    }
    return json_checked(object, failures);
}

/* Adds to the verdict how far the steps go. */
static char *json_open(const Explanation *explanation, cluecore_error **error) {
    const Puzzle *puzzle = explanation->result->puzzle;
    json_t *object = json_result(explanation->result);
    int failures = json_object_set_new(object, "complete", json_false());
    failures |= json_object_set_new(object, "uncertainty", json_bits(explanation->uncertainty));
    failures |= json_object_set_new(
        object, "steps", json_steps(puzzle, explanation->steps, explanation->step_count));
    failures |= json_object_set_new(object, "open", json_ambiguous(puzzle, explanation->end));
    failures |= json_object_set_new(object, "exhausted", json_boolean(explanation->is_exhausted));
    return json_finish(object, failures, error);
}

char *cluecore_explanation_json(const Explanation *explanation, cluecore_error **error) {
    const Result *result = explanation->result;
    if (explanation->end)
        return json_open(explanation, error);
    if (result->verdict != CLUECORE_UNIQUE)
        return cluecore_result_json(result, error);
    json_t *object = json_summary(explanation);
    int failures = json_object_set_new(object, "uncertainty", json_bits(explanation->uncertainty));
    failures |= json_object_set_new(
        object, "steps", json_steps(result->puzzle, explanation->steps, explanation->step_count));
    if (!explanation->is_hint)
        failures |= json_object_set_new(object, "solution",
                                        json_grid(result->puzzle, result->solutions[0]));
    return json_finish(object, failures, error);
}

static json_t *json_technique_counts(const Explanation *explanation) {
    json_t *counts = json_object();
    int failures = 0;
    for (int i = 0; i < explanation->step_count; i++) {
        const char *name = explanation->steps[i].technique->name;
        const json_int_t before = json_integer_value(json_object_get(counts, name));
        failures |= json_object_set_new(counts, name, json_integer(before + 1));
    }
    return json_checked(counts, failures);
}

char *cluecore_rating_json(const Rating *rating, cluecore_error **error) {
    const Explanation *explanation = rating->explanation;
    if (explanation->result->verdict != CLUECORE_UNIQUE)
        return cluecore_result_json(explanation->result, error);
    json_t *object = json_summary(explanation);
    if (!explanation->complete)
        return json_finish(object, 0, error);
    const Told *hardest = cluecore_rating_hardest(rating);
    int failures = 0;
    if (hardest)
        failures |= json_object_set_new(
            object, "hardest",
            json_pack("{s:i, s:s, s:o, s:I}", "step", explanation->hardest + 1, "technique",
                      hardest->technique->name, "text", json_text(hardest->text), "cost",
                      (json_int_t)hardest->cost));
    failures |= json_object_set_new(object, "techniques", json_technique_counts(explanation));
    failures |= json_object_set_new(
        object, "backtracking",
        json_pack("{s:I, s:i, s:b}", "nodes", (json_int_t)rating->backtracking.nodes, "depth",
                  rating->backtracking.depth, "exact", rating->backtracking_complete));
    return json_finish(object, failures, error);
}
