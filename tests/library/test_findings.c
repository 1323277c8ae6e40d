/* The getters give what the JSON shows. */
#include <cluecore/cluecore.h>

#include "support/asking.h"
#include "support/support.h"

#include <jansson.h>
#include <stdlib.h>

static json_t *load(char *text) {
    json_t *object = json_loads(text, 0, NULL);
    ck_assert_ptr_nonnull(object);
    free(text);
    return object;
}

static const char *string_at(const json_t *array, size_t index) {
    return json_string_value(json_array_get(array, index));
}

static void expect_string(char *string, const char *expected) {
    ck_assert_pstr_eq(string, expected);
    free(string);
}

static void expect_flag(bool flag, const json_t *object, const char *key) {
    ck_assert_msg(flag == json_is_true(json_object_get(object, key)), "%s differs", key);
}

static void expect_cell(const Puzzle *puzzle, int cell, const char *name) {
    expect_string(cell < 0 ? NULL : cluecore_puzzle_cell_name(puzzle, cell, NULL), name);
}

static void expect_clue(const Puzzle *puzzle, const Clue *clue, const json_t *object) {
    ck_assert(!clue == !object);
    if (clue)
        expect_cell(puzzle, cluecore_clue_cell(clue, 0),
                    string_at(json_object_get(object, "cells"), 0));
}

/* Each loop runs one past the end. */
static void expect_cores(const Result *result, cluecore_core_list list, const json_t *cores) {
    ck_assert_uint_eq(cluecore_result_core_count(result, list), json_array_size(cores));
    for (size_t core = 0; core <= json_array_size(cores); core++) {
        const json_t *clues = json_object_get(json_array_get(cores, core), "clues");
        for (size_t i = 0; i <= json_array_size(clues); i++)
            expect_clue(result->puzzle, cluecore_result_core_clue(result, list, core, i),
                        json_array_get(clues, i));
    }
}

static void expect_rules(const Result *result, const json_t *object) {
    const json_t *core = json_object_get(object, "core");
    const json_t *rules = json_object_get(core, "rules");
    for (size_t i = 0; i <= json_array_size(rules); i++)
        expect_string(cluecore_result_core_rule(result, i, NULL), string_at(rules, i));
    expect_flag(cluecore_result_core_rules_minimal(result), core, "rules_minimal");
    rules = json_object_get(object, "contradicts_rules");
    for (size_t i = 0; i <= json_array_size(rules); i++)
        ck_assert_pstr_eq(cluecore_result_contradicted_rule(result, i), string_at(rules, i));
    const json_t *suspects = json_object_get(object, "suspect_rules");
    for (size_t at = 0; at <= json_array_size(suspects); at++) {
        const json_t *suspect = json_array_get(suspects, at);
        rules = json_object_get(suspect, "rules");
        for (size_t i = 0; i <= json_array_size(rules); i++)
            ck_assert_pstr_eq(cluecore_result_suspect_rule(result, at, i), string_at(rules, i));
        ck_assert_str_eq(cluecore_verdict_name(cluecore_result_suspect_verdict(result, at)),
                         suspect ? json_string_value(json_object_get(suspect, "verdict"))
                                 : "unknown");
    }
    expect_flag(cluecore_result_suspects_complete(result), object, "suspect_rules_complete");
}

/* Each has something under its key. */
static const struct {
    const char *puzzle;
    const char *key;
} broken[] = {
    {"1134341221434322", "disjoint_cores"},
    {"12....3...4.....", "cores"},
    {"1134\n3412\n2143\n4321\nsolution 1234341221434322\n", "key_typos"},
    {"size 4\nrules antiking antiknight\n", "suspect_rules"},
    {"12.4\n.4..\n..4.\n4..2\nrules diagonal\nsolution 1234341221434321\n", "contradicts_rules"},
};

START_TEST(a_diagnosis_reads_as_its_json) {
    Puzzle *puzzle = cluecore_puzzle_parse(broken[_i].puzzle, NULL, NULL);
    cluecore_options *options = options_from("all-cores");
    Result *result = diagnose_or_fail(puzzle, options);
    json_t *object = load(cluecore_result_json(result, NULL));
    ck_assert_uint_gt(json_array_size(json_object_get(object, broken[_i].key)), 0);

    const json_t *clash = json_object_get(object, "clash");
    for (size_t i = 0; i < 3; i++)
        expect_cell(puzzle, cluecore_result_clash_cell(result, i),
                    string_at(json_object_get(clash, "cells"), i));
    expect_string(cluecore_result_clash_unit(result, NULL),
                  json_string_value(json_object_get(clash, "unit")));
    expect_string(cluecore_result_clash_text(result, NULL),
                  json_string_value(json_object_get(clash, "text")));
    ck_assert_int_eq(
        cluecore_result_core_lower_bound(result),
        json_integer_value(json_object_get(json_object_get(object, "core"), "lower_bound")));
    expect_cores(result, CLUECORE_CORES_DISJOINT, json_object_get(object, "disjoint_cores"));
    expect_cores(result, CLUECORE_CORES_ALL, json_object_get(object, "cores"));
    if (json_object_get(object, "cores"))
        expect_flag(cluecore_result_cores_complete(result), object, "cores_complete");
    expect_rules(result, object);
    for (size_t i = 0; cluecore_result_repair(result, i); i++)
        expect_flag(cluecore_repair_is_symmetric(cluecore_result_repair(result, i)),
                    json_array_get(json_object_get(object, "repairs"), i), "symmetric");
    for (size_t i = 0; cluecore_result_fix(result, i); i++) {
        const cluecore_fix *fix = cluecore_result_fix(result, i);
        expect_flag(cluecore_fix_gives_corrected_key(fix) && !cluecore_fix_is_intended(fix),
                    json_array_get(json_object_get(object, "fixes"), i), "gives_corrected_key");
    }
    json_decref(object);
    cluecore_result_free(result);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static void expect_reason(const cluecore_explanation *explanation, const cluecore_step *step,
                          const json_t *reason) {
    const Puzzle *puzzle = cluecore_result_puzzle(cluecore_explanation_result(explanation));
    ck_assert_pstr_eq(cluecore_step_rule(step), json_string_value(json_object_get(reason, "rule")));
    for (size_t i = 0; i < 5; i++) {
        const json_t *value = json_array_get(json_object_get(reason, "values"), i);
        ck_assert_int_eq(cluecore_step_value(step, i), value ? json_integer_value(value) : -1);
        expect_cell(puzzle, cluecore_step_cell(step, i),
                    string_at(json_object_get(reason, "cells"), i));
        expect_clue(puzzle, cluecore_step_clue(explanation, step, i),
                    json_array_get(json_object_get(reason, "clues"), i));
        expect_string(cluecore_step_unit(explanation, step, false, i, NULL),
                      string_at(json_object_get(reason, "units"), i));
        expect_string(cluecore_step_unit(explanation, step, true, i, NULL),
                      string_at(json_object_get(reason, "cover"), i));
    }
}

START_TEST(an_explanation_reads_as_its_json) {
    Puzzle *puzzle = cluecore_puzzle_parse(
        "12..\n3...\n....\n...1\ncage 7 r1c3 r1c4\nthermo r1c3 r1c4\nthermo r3c1 r4c1\n", NULL,
        NULL);
    cluecore_explanation *explanation = cluecore_explain(puzzle, NULL, NULL);
    json_t *object = load(cluecore_explanation_json(explanation, NULL));
    const json_t *steps = json_object_get(object, "steps");
    ck_assert(cluecore_explanation_is_complete(explanation) && json_array_size(steps) > 0);
    ck_assert_double_eq_tol(cluecore_explanation_uncertainty(explanation),
                            json_real_value(json_object_get(object, "uncertainty")), 0.001);
    for (size_t i = 0; i < json_array_size(steps); i++)
        expect_reason(explanation, cluecore_explanation_step(explanation, i),
                      json_object_get(json_array_get(steps, i), "reason"));
    json_decref(object);
    cluecore_explanation_free(explanation);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_diagnosis_reads_as_its_json, 0, (int)COUNT_OF(broken));
    tcase_add_test(tests, an_explanation_reads_as_its_json);
}
