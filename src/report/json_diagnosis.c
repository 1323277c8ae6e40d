#include "report/json.h"

#include "puzzle/names.h"

#include <cluecore/findings.h>

static json_t *json_candidates(const Puzzle *puzzle, Candidates set) {
    Value values[MAX_VALUES] = {0};
    int count = 0;
    FOR_EACH_VALUE (value, set)
        values[count++] = (Value)value;
    return json_values(puzzle, values, count);
}

static json_t *json_value_of(const Puzzle *puzzle, const Clue *clue) {
    return clue_is_given(clue) ? json_value(puzzle, clue->value) : json_integer(clue->value);
}

static json_t *json_clue(const Puzzle *puzzle, const Clue *clue) {
    json_t *object = json_pack("{s:s, s:o}", "kind", clue->kind->key, "cells",
                               json_cells(puzzle, clue_cells(clue)));
    int failures = 0;
    if (clue->value != NO_VALUE)
        failures |= json_object_set_new(object, "value", json_value_of(puzzle, clue));
    if (clue_is_candidates(clue))
        failures |= json_object_set_new(object, "values", json_candidates(puzzle, clue->allowed));
    if (clue->kind->list == LIST_VALUES)
        failures |= json_object_set_new(object, "values",
                                        json_values(puzzle, clue->listed, clue->listed_count));
    if (clue->name)
        failures |= json_object_set_new(object, "name", json_text(clue->name));
    if (clue->definition)
        failures |= json_object_set_new(object, "definition", json_text(clue->definition->text));
    json_t *members = clue->member_count ? json_array() : NULL;
    for (int i = 0; i < clue->member_count; i++)
        failures |= json_array_append_new(members, json_clue(puzzle, &clue->members[i]));
    if (clue->member_count)
        failures |= json_object_set_new(object, "members", members);
    return json_checked(object, failures);
}

json_t *json_clues(const Puzzle *puzzle, ClueList list) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < list.count; i++)
        failures |= json_array_append_new(array, json_clue(puzzle, &puzzle->clues[list.items[i]]));
    return json_checked(array, failures);
}

static json_t *json_cores(const Puzzle *puzzle, ClueLists cores) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < cores.count; i++)
        failures |= json_array_append_new(
            array, json_pack("{s:o}", "clues", json_clues(puzzle, cores.items[i])));
    return json_checked(array, failures);
}

static int append_rules(json_t *array, RuleSet rules) {
    int failures = 0;
    FOR_EACH_RULE (rule, rules)
        failures |= json_array_append_new(array, json_string(rule_at(rule)->word));
    return failures;
}

static json_t *json_rules(const Puzzle *puzzle, const Core *core) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < core->unit_count; i++)
        failures |=
            json_array_append_new(array, json_string(name_unit(puzzle, core->units[i]).text));
    return json_checked(array, failures | append_rules(array, core->rules));
}

static json_t *json_rule_words(Rules rules) {
    json_t *array = json_array();
    const int failures = rules.regions ? json_array_append_new(array, json_string("regions")) : 0;
    return json_checked(array, failures | append_rules(array, rules.set));
}

static json_t *json_suspect_rules(const Diagnosis *diagnosis) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < diagnosis->suspect_rule_count; i++) {
        const SuspectRule *suspect = &diagnosis->suspect_rules[i];
        failures |= json_array_append_new(
            array, json_pack("{s:o, s:s}", "rules", json_rule_words(suspect->rules), "verdict",
                             cluecore_verdict_name(suspect->verdict)));
    }
    return json_checked(array, failures);
}

static json_t *json_core(const Puzzle *puzzle, const Core *core) {
    json_t *object =
        json_pack("{s:o, s:b, s:b, s:i}", "clues", json_clues(puzzle, core->clues), "minimal",
                  core->minimal, "minimum", core->minimum, "lower_bound", core->lower_bound);
    int failures = 0;
    if (core->clues.count == 0 || rules_any(core->rules)) {
        failures |= json_object_set_new(object, "rules", json_rules(puzzle, core));
        failures |= json_object_set_new(object, "rules_minimal", json_boolean(core->rules_minimal));
    }
    return json_checked(object, failures);
}

static json_t *json_edit(const Puzzle *puzzle, const Edit *edit) {
    const Clue *clue = edit->op == EDIT_ADD ? NULL : &puzzle->clues[edit_clue(edit)];
    json_t *object = json_pack("{s:s}", "op", edit_op_name(edit->op));
    int failures = 0;
    if (clue && !clue_is_given(clue))
        failures |= json_object_set_new(object, "clue", json_clue(puzzle, clue));
    else
        failures |= json_object_set_new(
            object, "cell",
            json_string(name_cell(puzzle, clue ? clue->cells[0] : edit_target(edit)).text));
    if (edit->op == EDIT_CHANGE || edit->op == EDIT_ADD)
        failures |= json_object_set_new(object, "value",
                                        json_value_of(puzzle, &edit->replacements[0].with));
    if (edit->op == EDIT_MOVE || edit->op == EDIT_SWAP)
        failures |= json_object_set_new(object, "to",
                                        json_string(name_cell(puzzle, edit_target(edit)).text));
    return json_checked(object, failures);
}

static int add_key_marks(json_t *object, const Fix *fix) {
    int failures = 0;
    if (fix->puzzle->intended)
        failures |= json_object_set_new(object, "intended", json_boolean(fix->intended));
    if (fix->fits_key && !fix->intended)
        failures |= json_object_set_new(object, "gives_corrected_key", json_true());
    return failures;
}

static json_t *json_repair(const Puzzle *puzzle, const Fix *repair) {
    json_t *edits = json_array();
    int failures = 0;
    for (int i = 0; i < repair->edit_count; i++)
        failures |= json_array_append_new(edits, json_edit(puzzle, &repair->edits[i]));
    json_t *object =
        json_pack("{s:o, s:o, s:b, s:o}", "edits", edits, "text", json_text(repair->text),
                  "symmetric", repair->symmetric, "solution", json_grid(puzzle, repair->solution));
    return json_checked(object, failures | add_key_marks(object, repair));
}

static json_t *json_repairs(const Puzzle *puzzle, const Diagnosis *diagnosis) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < diagnosis->repair_count; i++)
        failures |= json_array_append_new(array, json_repair(puzzle, diagnosis->repairs[i].fix));
    return json_checked(array, failures);
}

static json_t *json_fix(const Fix *fix) {
    json_t *object = json_pack("{s:o, s:o, s:o, s:o}", "text", json_text(fix->text), "remove",
                               json_texts(fix->removed.items, fix->removed.count), "add",
                               json_texts(fix->added.items, fix->added.count), "solution",
                               json_grid(fix->puzzle, fix->solution));
    return json_checked(object, add_key_marks(object, fix));
}

static json_t *json_fixes(const Diagnosis *diagnosis) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < diagnosis->fix_count; i++)
        failures |= json_array_append_new(array, json_fix(&diagnosis->fixes[i]));
    return json_checked(array, failures);
}

json_t *json_ambiguous(const Puzzle *puzzle, const Candidates *candidates) {
    json_t *array = json_array();
    int failures = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (candidates_count(candidates[cell]) > 1)
            failures |= json_array_append_new(
                array, json_pack("{s:s, s:o}", "cell", name_cell(puzzle, cell).text, "values",
                                 json_candidates(puzzle, candidates[cell])));
    return json_checked(array, failures);
}

/* Sets `key`, and beside it whether the list is complete. */
static int set_list(json_t *object, const char *key, json_t *list, bool complete) {
    const int failures = json_object_set_new(object, key, list);
    return failures | json_object_set_new(object, name_printf("%s_complete", key).text,
                                          json_boolean(complete));
}

static int add_cores(json_t *object, const Puzzle *puzzle, const Diagnosis *diagnosis) {
    int failures = json_object_set_new(object, "core", json_core(puzzle, &diagnosis->core));
    failures |=
        json_object_set_new(object, "why", json_texts(diagnosis->why.items, diagnosis->why.count));
    failures |= json_object_set_new(object, "why_steps",
                                    json_steps(puzzle, diagnosis->why_steps, diagnosis->why.count));
    failures |= set_list(object, "in_every_core", json_clues(puzzle, diagnosis->in_every_core),
                         diagnosis->in_every_core_complete);
    failures |= json_object_set_new(object, "disjoint_cores",
                                    json_cores(puzzle, diagnosis->disjoint_cores));
    failures |= set_list(object, "suspect_rules", json_suspect_rules(diagnosis),
                         diagnosis->suspect_rules_complete);
    if (diagnosis->all_cores.count)
        failures |= set_list(object, "cores", json_cores(puzzle, diagnosis->all_cores),
                             diagnosis->all_cores_complete);
    return failures;
}

static json_t *json_key_typos(const Puzzle *puzzle, const Value *meant) {
    json_t *array = json_array();
    int failures = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const Value value = puzzle->intended[cell];
        if (value != meant[cell])
            failures |= json_array_append_new(
                array, json_pack("{s:s, s:o, s:i}", "cell", name_cell(puzzle, cell).text, "value",
                                 value ? json_integer(value) : json_null(), "likely", meant[cell]));
    }
    return json_checked(array, failures);
}

static int add_key_review(json_t *object, const Result *result) {
    const Puzzle *puzzle = result->puzzle;
    const KeyReview *key = &result->diagnosis->key;
    int failures = json_object_set_new(object, "key_used", json_boolean(key->grid));
    failures |=
        json_object_set_new(object, "contradicts_solution", json_clues(puzzle, key->broken_clues));
    if (key->grid) {
        failures |=
            json_object_set_new(object, "contradicts_rules", json_rule_words(key->broken_rules));
        failures |= json_object_set_new(object, "key_typos", json_key_typos(puzzle, key->grid));
    }
    if (result->verdict == CLUECORE_UNIQUE)
        failures |=
            json_object_set_new(object, "intended", json_boolean(!result_misses_intended(result)));
    return failures;
}

static int add_stop(json_t *object, const Result *result) {
    const char *word = cluecore_result_stopped_by(result);
    return word ? json_object_set_new(object, "stopped_by", json_string(word)) : 0;
}

int json_add_diagnosis(json_t *object, const Result *result) {
    const Puzzle *puzzle = result->puzzle;
    const Diagnosis *diagnosis = result->diagnosis;
    int failures = 0;
    if (result->verdict == CLUECORE_IMPOSSIBLE)
        failures |= add_cores(object, puzzle, diagnosis);
    if (result->verdict == CLUECORE_MULTIPLE)
        failures |=
            set_list(object, "ambiguous", json_ambiguous(puzzle, diagnosis->true_candidates),
                     diagnosis->true_candidates_complete);
    if (result->verdict == CLUECORE_UNIQUE)
        failures |= set_list(object, "redundant", json_clues(puzzle, diagnosis->redundant),
                             diagnosis->redundant_complete);
    if (result->verdict == CLUECORE_IMPOSSIBLE || result->verdict == CLUECORE_MULTIPLE) {
        failures |= set_list(object, "repairs", json_repairs(puzzle, diagnosis),
                             diagnosis->repairs_complete);
        failures |= set_list(object, "fixes", json_fixes(diagnosis), diagnosis->fixes_complete);
    }
    if (puzzle->intended)
        failures |= add_key_review(object, result);
    if (puzzle->key_problem)
        failures |= json_object_set_new(object, "key_problem", json_text(puzzle->key_problem));
    return failures | add_stop(object, result);
}
