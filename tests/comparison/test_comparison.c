#include "backends/backend.h"
#include "comparison/contender.h"
#include "comparison/formula.h"
#include "engines/oracle.h"

#include <cluecore/backend.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static const char unique[] = "123.341221434321";
static const char two_ways[] = "..343412..434321";

/* Takes the options. */
static Comparison *begin(cluecore_options *options, int repeats) {
    Comparison *comparison = cluecore_comparison_new(options, repeats, NULL);
    ck_assert_ptr_nonnull(comparison);
    cluecore_options_free(options);
    return comparison;
}

static void add(Comparison *comparison, const char *engine, const char *backend,
                const char *model) {
    cluecore_error *error = NULL;
    cluecore_comparison_add(comparison, engine, backend, "commander", model, &error);
    expect_no_error(error);
}

static void run(Comparison *comparison, const char *digits) {
    Puzzle *puzzle = puzzle_from_digits(digits);
    cluecore_error *error = NULL;
    cluecore_comparison_run(comparison, puzzle, &error);
    expect_no_error(error);
    cluecore_puzzle_free(puzzle);
}

/* A figure from a configuration's line of JSON, or -1 for null. */
static double figure(const Comparison *comparison, int index, const char *key) {
    char *lines = cluecore_comparison_json(comparison, NULL);
    const char *line = lines;
    for (int i = 0; i < index; i++)
        line = strchr(line, '\n') + 1;
    json_t *object = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
    const json_t *value = json_object_get(object, key);
    ck_assert_msg(json_is_number(value) || json_is_null(value), "no figure %s in %s", key, line);
    const double number = json_is_null(value) ? -1 : json_number_value(value);
    json_decref(object);
    cluecore_string_free(lines);
    return number;
}

/* Shuffled or not, nobody may be wrong. */
START_TEST(everyone_agrees_on_random_puzzles) {
    enum { PUZZLES = 40 };
    Comparison *comparison =
        begin(oracle_options((const char *[]){"presolve", _i ? "basic" : "none", NULL}), 3);
    add(comparison, "backtrack", NULL, NULL);
    add(comparison, "dlx", NULL, NULL);
    for (size_t i = 0; backend_at(i); i++)
        add(comparison, NULL, backend_at(i)->name, i ? "minimal" : "triad");
    Random random = {0};
    for (int i = 0; i < PUZZLES; i++) {
        Puzzle *puzzle = oracle_puzzle(&random, false);
        ck_assert(cluecore_comparison_run(comparison, puzzle, NULL));
        cluecore_puzzle_free(puzzle);
    }
    for (size_t i = 0; i < comparison->count; i++)
        ck_assert_uint_eq(cluecore_comparison_count(comparison, i, CLUECORE_RUN_SOLVED), PUZZLES);
    ck_assert_uint_eq(cluecore_comparison_count(comparison, 9, CLUECORE_RUN_SOLVED), 0);
    cluecore_comparison_free(comparison);
}
END_TEST

/* The second puzzle needs a hidden single, and the third a guess. The last has a clash. */
START_TEST(reports_what_propagation_decides) {
    Comparison *comparison = begin(NULL, 2);
    add(comparison, NULL, NULL, "minimal");
    add(comparison, NULL, NULL, "extended");
    add(comparison, "backtrack", NULL, NULL);
    add(comparison, "dlx", NULL, NULL);
    run(comparison, unique);
    run(comparison, "3..4.5..46....6...13.......5...43...");
    run(comparison, two_ways);
    run(comparison, "11..............");
    ck_assert_double_eq(figure(comparison, 0, "propagation_share"), 0.5);
    for (int i = 1; i < 4; i++)
        ck_assert_double_eq(figure(comparison, i, "propagation_share"), 0.75);
    cluecore_comparison_free(comparison);
}
END_TEST

START_TEST(the_presolver_is_off_unless_asked_for) {
    Comparison *comparison =
        begin(_i ? oracle_options((const char *[]){"presolve", "full", NULL}) : NULL, 1);
    ck_assert(cluecore_comparison_add(comparison, NULL, NULL, "pairwise", "extended", NULL));
    run(comparison, unique);
    ck_assert_double_eq(figure(comparison, 0, "variables"), 64);
    /* 64 groups of four, each with one long clause and six pairs, and 15 givens; or a unit for
     * each. */
    ck_assert_double_eq(figure(comparison, 0, "clauses"), _i ? 64 : 64 * 7 + 15);
    ck_assert_double_eq(figure(comparison, 0, "literals"), _i ? 64 : 64 * 16 + 15);
    ck_assert_double_eq(figure(comparison, 0, "solved"), 1);
    cluecore_comparison_free(comparison);
}
END_TEST

START_TEST(only_real_counters_are_reported) {
    Comparison *comparison = begin(NULL, 1);
    add(comparison, "dlx", NULL, NULL);
    for (size_t i = 0; backend_at(i); i++)
        add(comparison, NULL, backend_at(i)->name, NULL);
    run(comparison, two_ways);
    ck_assert_double_eq(figure(comparison, 0, "nodes"), 3);
    ck_assert_double_eq(figure(comparison, 0, "clauses"), -1);
    for (int i = 1; i < (int)comparison->count; i++) {
        const bool is_cadical = strcmp(comparison->contenders[i].backend, "cadical") == 0;
        ck_assert_int_eq(figure(comparison, i, "learned") >= 0, is_cadical);
        ck_assert_int_eq(figure(comparison, i, "propagations") > 0, !is_cadical);
        ck_assert_double_eq(figure(comparison, i, "nodes"), -1);
    }
    cluecore_comparison_free(comparison);
}
END_TEST

/* A solver that gives two set answers, and as its model one set grid of size 4. */
typedef struct {
    cluecore_answer answers[2];
    const char *grid;
    const char *problem;
    cluecore_run_ending ending;
    int calls;
} Script;

static void *script_create(void *script, uint64_t seed) {
    (void)seed;
    return script;
}

static void script_release(void *script) {
    ((Script *)script)->calls = 0;
}

static bool script_add(void *script, const int *literals, size_t count) {
    (void)script, (void)literals, (void)count;
    return true;
}

static cluecore_answer script_solve(void *state, const int *assumptions, size_t count,
                                    const cluecore_limits *limits) {
    (void)assumptions, (void)count, (void)limits;
    Script *script = state;
    return script->answers[script->calls++];
}

static bool script_value(void *script, int variable) {
    return ((const Script *)script)->grid[(variable - 1) / 4] - '1' == (variable - 1) % 4;
}

#define SAT CLUECORE_ANSWER_SAT
#define UNSAT CLUECORE_ANSWER_UNSAT

static const Script scripts[] = {
    {{UNSAT}, NULL, "answered impossible, but there is a solution", CLUECORE_RUN_WRONG, 0},
    {{SAT, UNSAT}, "1234341221434321", "answered unique, but there is", CLUECORE_RUN_WRONG, 0},
    {{SAT, SAT}, "1234341221434321", "the same solution twice", CLUECORE_RUN_WRONG, 0},
    {{SAT}, "1234341212434321", "column 1 has 1 twice", CLUECORE_RUN_WRONG, 0},
    {{CLUECORE_ANSWER_UNKNOWN}, NULL, "gave up", CLUECORE_RUN_FAILED, 0},
    {{CLUECORE_ANSWER_FAILED}, NULL, "solver", CLUECORE_RUN_FAILED, 0},
};

/* It is alone, so that only the validator and the referee can catch it. */
START_TEST(a_bad_solver_is_caught) {
    static const cluecore_backend backend = {.size = sizeof backend,
                                             .create = script_create,
                                             .release = script_release,
                                             .add = script_add,
                                             .solve = script_solve,
                                             .value = script_value};
    Script script = scripts[_i];
    cluecore_options *options = cluecore_options_new(NULL);
    ck_assert(cluecore_options_set_backend(options, &backend, &script, NULL));
    Comparison *comparison = begin(options, 1);
    add(comparison, NULL, NULL, NULL);
    run(comparison, two_ways);
    ck_assert_uint_eq(cluecore_comparison_count(comparison, 0, script.ending), 1);
    ck_assert_double_eq(figure(comparison, 0, "solved"), 0);
    ck_assert_double_eq(figure(comparison, 0, "median_us"), -1);
    expect_error(&comparison->contenders[0].problem, script.problem);
    cluecore_comparison_free(comparison);
}
END_TEST

static void count_run(void *runs) {
    ++*(int *)runs;
}

static bool after_five_runs(void *runs) {
    return *(const int *)runs >= 5;
}

START_TEST(a_cancelled_puzzle_counts_for_nobody) {
    int runs = 0;
    cluecore_options *options = cluecore_options_new(NULL);
    cluecore_options_set_cancel(options, after_five_runs, &runs);
    Comparison *comparison = begin(options, 2);
    cluecore_comparison_set_progress(comparison, count_run, &runs);
    add(comparison, "dlx", NULL, NULL);
    add(comparison, "sat", NULL, NULL);
    run(comparison, unique);
    Puzzle *puzzle = puzzle_from_digits(unique);
    cluecore_error *error = NULL;
    ck_assert(!cluecore_comparison_run(comparison, puzzle, &error));
    ck_assert_int_eq(cluecore_error_kind(error), CLUECORE_ERROR_INTERRUPTED);
    expect_error(&error, "cancelled");
    ck_assert_int_eq(runs, 5);
    for (int i = 0; i < 2; i++) {
        ck_assert_double_eq(figure(comparison, i, "puzzles"), 1);
        ck_assert_double_eq(figure(comparison, i, "solved"), 1);
    }
    cluecore_puzzle_free(puzzle);
    cluecore_comparison_free(comparison);
}
END_TEST

START_TEST(wrong_use_is_an_error) {
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_comparison_new(NULL, 0, &error));
    expect_error(&error, "expected 1 to 1000");
    Comparison *comparison = begin(NULL, 1);
    ck_assert(!cluecore_comparison_add(comparison, NULL, NULL, "lader", NULL, &error));
    expect_error(&error, "--amo is 'lader'");
    run(comparison, unique);
    ck_assert(!cluecore_comparison_add(comparison, NULL, NULL, NULL, NULL, &error));
    expect_error(&error, "has begun");
    cluecore_comparison_free(comparison);
    cluecore_comparison_free(NULL);
}
END_TEST

/* Clause i is i + 1 literals over variables of its own, so it can be known by its length. */
START_TEST(a_shuffle_changes_everything_but_the_meaning) {
    enum { CLAUSES = 8, VARIABLES = 36, PLACEMENTS = 20 };
    Formula formula = {.placement_count = PLACEMENTS, .variable_count = VARIABLES};
    Literal literals[VARIABLES];
    for (int i = 0; i < VARIABLES; i++)
        literals[i] = i % 2 ? i + 1 : -(i + 1);
    for (int i = 0; i < CLAUSES; i++)
        clauses_add(&formula.clauses, &literals[i * (i + 1) / 2], i + 1);
    ck_assert(formula_shuffle(&formula, &(Random){1}, NULL));

    int moved_clauses = 0, moved_literals = 0, renamed = 0, kept = 0;
    const Literal *clause = formula.clauses.literals;
    for (int i = 0; i < CLAUSES; i++, clause += clause_length(clause) + 1) {
        const int length = clause_length(clause);
        moved_clauses += length != i + 1;
        for (int j = 0; j < length; j++) {
            const Literal before = literals[length * (length - 1) / 2 + j];
            const Literal after = formula_literal(&formula, before);
            ck_assert((after > 0) == (before > 0));
            ck_assert((abs(after) > PLACEMENTS) == (abs(before) > PLACEMENTS));
            renamed += after != before;
            moved_literals += clause[j] != after;
            for (int k = 0; k < length; k++)
                kept += clause[k] == after;
        }
    }
    ck_assert_int_eq(kept, VARIABLES);
    ck_assert(moved_clauses > 3 && moved_literals > 18 && renamed > 18);
    formula_free(&formula);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, everyone_agrees_on_random_puzzles, 0, 2);
    tcase_add_test(tests, reports_what_propagation_decides);
    tcase_add_loop_test(tests, the_presolver_is_off_unless_asked_for, 0, 2);
    tcase_add_test(tests, only_real_counters_are_reported);
    tcase_add_loop_test(tests, a_bad_solver_is_caught, 0, COUNT_OF(scripts));
    tcase_add_test(tests, a_cancelled_puzzle_counts_for_nobody);
    tcase_add_test(tests, wrong_use_is_an_error);
    tcase_add_test(tests, a_shuffle_changes_everything_but_the_meaning);
}
