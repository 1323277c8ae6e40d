/* Steps of reasoning as JSON. */
#include "report/json.h"

#include "puzzle/names.h"

#include <math.h>

json_t *json_bits(double bits) {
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

static json_t *json_reason(const Puzzle *puzzle, const Told *step) {
    json_t *reason = json_pack(
        "{s:o, s:o, s:o, s:o, s:o, s:o}", "units", json_units(puzzle, step->units), "cover",
        json_units(puzzle, step->cover), "cells", json_cells(puzzle, step->cells), "values",
        json_values(puzzle, step->values, step->value_count), "clues",
        json_clues(puzzle, step->clues), "steps",
        json_steps(puzzle, step->inner, step->inner_count));
    return json_checked(reason,
                        step->rule && json_object_set_new(reason, "rule", json_string(step->rule)));
}

static json_t *json_step(const Puzzle *puzzle, const Told *step) {
    json_t *place = json_array();
    json_t *eliminate = json_array();
    int failures = 0;
    if (step->places)
        failures |= append_candidate(place, puzzle, step->cells.cells[0], step->values[0]);
    for (int i = 0; !step->places && i < step->removed.count; i++)
        FOR_EACH_VALUE (value, step->removed.items[i].values)
            failures |= append_candidate(eliminate, puzzle, step->removed.items[i].cell, value);
    return json_checked(
        json_pack("{s:s, s:o, s:o, s:o, s:o, s:I, s:o, s:o, s:o}", "technique", step->name, "text",
                  json_text(step->text), "reason", json_reason(puzzle, step), "place", place,
                  "eliminate", eliminate, "cost", (json_int_t)step->cost, "uncertainty",
                  json_bits(step->uncertainty), "cells", json_cells(puzzle, step->lit_cells),
                  "clues", json_clues(puzzle, step->lit_clues)),
        failures);
}

json_t *json_steps(const Puzzle *puzzle, const Told *steps, int count) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < count; i++)
        failures |= json_array_append_new(array, json_step(puzzle, &steps[i]));
    return json_checked(array, failures);
}
