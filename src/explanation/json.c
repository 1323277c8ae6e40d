/* Explanations and ratings as JSON. */
#include "report/json.h"

#include "explanation/explanation.h"
#include "puzzle/names.h"

#include <cluecore/report.h>

#include <math.h>

static json_t *json_bits(double bits) {
    return json_real(round(1000 * bits) / 1000);
}

static json_t *json_units(const Puzzle *puzzle, UnitList units) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < units.count; i++)
        failures |=
            json_array_append_new(array, json_string(name_unit(puzzle, units.items[i]).text));
    return json_checked(array, failures);
}

static int append_candidate(json_t *array, const Puzzle *puzzle, int cell, int value) {
    return json_array_append_new(array,
                                 json_pack("{s:s, s:i}", "cell", name_cell(puzzle, cell).text,
                                           "value", puzzle_number(puzzle, value)));
}

static json_t *json_steps(const Puzzle *puzzle, const Told *steps, int count);

static json_t *json_reason(const Puzzle *puzzle, const Told *step) {
    json_t *reason = json_pack(
        "{s:o, s:o, s:o, s:o, s:o, s:o}", "units", json_units(puzzle, step->units), "cover",
        json_units(puzzle, step->cover), "cells", json_cells(puzzle, step->cells), "values",
        json_values(puzzle, step->values, step->technique->value_count), "clues",
        json_clues(puzzle, step->clues), "steps",
        json_steps(puzzle, step->inner, step->inner_count));
    return json_checked(reason,
                        step->rule && json_object_set_new(reason, "rule", json_string(step->rule)));
}

static json_t *json_step(const Puzzle *puzzle, const Told *step) {
    json_t *place = json_array();
    json_t *eliminate = json_array();
    int failures = 0;
    int cell = 0;
    int value = 0;
    if (cluecore_step_placement(step, &cell, &value))
        failures |= append_candidate(place, puzzle, cell, value);
    for (size_t i = 0; cluecore_step_elimination(step, i, &cell, &value); i++)
        failures |= append_candidate(eliminate, puzzle, cell, value);
    return json_checked(json_pack("{s:s, s:o, s:o, s:o, s:o, s:I, s:o}", "technique",
                                  step->technique->name, "text", json_text(step->text), "reason",
                                  json_reason(puzzle, step), "place", place, "eliminate", eliminate,
                                  "cost", (json_int_t)step->cost, "uncertainty",
                                  json_bits(step->uncertainty)),
                        failures);
}

static json_t *json_steps(const Puzzle *puzzle, const Told *steps, int count) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < count; i++)
        failures |= json_array_append_new(array, json_step(puzzle, &steps[i]));
    return json_checked(array, failures);
}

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

char *cluecore_explanation_json(const Explanation *explanation, cluecore_error **error) {
    const Result *result = explanation->result;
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
