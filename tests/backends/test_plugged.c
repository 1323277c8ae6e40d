/* A caller's own solver. The one here hands its work to a built-in one, unless told to misbehave.
 */
#include "formulas.h"

#include "support/support.h"

#include <cluecore/cluecore.h>

#include <stdlib.h>

typedef enum { WORKS, NOT_CREATED, LOSES_CLAUSES, FAILS, GIVES_UP, WAITS, LIES } Behaviour;

typedef struct {
    Behaviour behaviour;
    int alive;
    int calls;
    int failed_calls;
} Lab;

typedef struct {
    Lab *lab;
    Solver solver;
    const int *assumptions;
} Mine;

static void *create(void *context, uint64_t seed) {
    Lab *lab = context;
    if (lab->behaviour == NOT_CREATED)
        return NULL;
    Mine *mine = memory_copy(&(Mine){.lab = lab}, 1, sizeof *mine);
    open_solver(&mine->solver, backend_at(0), (SolverSetup){.seed = seed}, 1000);
    lab->alive++;
    return mine;
}

static void release(void *solver) {
    Mine *mine = solver;
    mine->lab->alive--;
    solver_close(&mine->solver);
    free(mine);
}

static bool add(void *solver, const int *literals, size_t count) {
    Mine *mine = solver;
    solver_add(&mine->solver, literals, (int)count);
    return mine->lab->behaviour != LOSES_CLAUSES;
}

static cluecore_answer solve(void *solver, const int *assumptions, size_t count,
                             const cluecore_limits *limits) {
    Mine *mine = solver;
    const Behaviour behaviour = mine->lab->behaviour;
    mine->lab->calls++;
    mine->assumptions = assumptions;
    ck_assert_uint_gt(cluecore_limits_steps(limits), 0);
    while (behaviour == WAITS && !cluecore_limits_interrupted(limits))
        mine->lab->calls++;
    if (behaviour == FAILS)
        return CLUECORE_ANSWER_FAILED;
    if (behaviour == GIVES_UP || behaviour == WAITS)
        return CLUECORE_ANSWER_UNKNOWN;
    return (cluecore_answer)answer_of(&mine->solver, assumptions, (int)count);
}

static bool value(void *solver, int variable) {
    const Mine *mine = solver;
    return mine->lab->behaviour == LIES || mine->solver.model[variable];
}

static bool failed(void *solver, int assumption) {
    const Mine *mine = solver;
    int at = 0;
    while (mine->assumptions[at] != assumption)
        at++;
    mine->lab->failed_calls++;
    return mine->solver.failed[at];
}

static uint64_t steps(void *solver) {
    return solver_counters(&((Mine *)solver)->solver).steps;
}

static const cluecore_backend mine = {sizeof mine, create, release, add,
                                      solve,       value,  failed,  steps};

static cluecore_options *options_with(const cluecore_backend *backend, Lab *lab) {
    cluecore_options *options = cluecore_options_new(NULL);
    ck_assert(cluecore_options_set(options, "presolve", "none", NULL));
    ck_assert(cluecore_options_set_backend(options, backend, lab, NULL));
    return options;
}

static uint64_t count_empty_grid(const cluecore_options *options, cluecore_error **error) {
    Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    cluecore_result *result = cluecore_count(puzzle, options, NULL, NULL, error);
    const uint64_t count =
        result && cluecore_result_is_exact(result) ? cluecore_result_count(result) : 0;
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    return count;
}

START_TEST(it_is_used_until_another_is_chosen) {
    Lab lab = {0};
    cluecore_options *options = options_with(&mine, &lab);
    cluecore_options *copy = cluecore_options_copy(options, NULL);
    ck_assert(_i ? cluecore_options_set(options, "backend", "auto", NULL)
                 : cluecore_options_set_backend(options, NULL, NULL, NULL));
    ck_assert_uint_eq(count_empty_grid(options, NULL), 288);
    ck_assert_int_eq(lab.calls, 0);
    cluecore_options_free(options);

    ck_assert_uint_eq(count_empty_grid(copy, NULL), 288);
    ck_assert(lab.calls > 288 && lab.alive == 0);
    cluecore_options_free(copy);
}
END_TEST

/* The table of a program that was compiled before, with, or after this version's members. */
START_TEST(a_table_of_any_age_finds_the_core) {
    struct {
        cluecore_backend known;
        void *later;
    } longest = {mine, &longest};
    const size_t sizes[] = {offsetof(cluecore_backend, failed), sizeof mine, sizeof longest};
    longest.known.size = sizes[_i];
    cluecore_backend *table = memory_copy(&longest, 1, sizes[_i]);
    Lab lab = {0};
    cluecore_options *options = options_with(table, &lab);
    free(table);

    Puzzle *puzzle = puzzle_from_digits("12....3......4.3");
    ck_assert(cluecore_puzzle_add_given(puzzle, 3, 1, NULL));
    cluecore_result *result = cluecore_diagnose(puzzle, options, NULL);
    ck_assert_int_eq(cluecore_clue_cell(cluecore_result_clue(result, CLUECORE_CLUES_CORE, 0), 0),
                     0);
    ck_assert_int_eq(cluecore_clue_cell(cluecore_result_clue(result, CLUECORE_CLUES_CORE, 1), 0),
                     3);
    ck_assert_ptr_null(cluecore_result_clue(result, CLUECORE_CLUES_CORE, 2));
    ck_assert(lab.calls > 0 && (lab.failed_calls > 0) == (_i > 0));
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    cluecore_options_free(options);
}
END_TEST

START_TEST(a_table_that_lacks_a_member_is_refused) {
    cluecore_backend table = mine;
    table.size = _i ? 0 : table.size;
    table.value = _i ? table.value : NULL;
    cluecore_options *options = cluecore_options_new(NULL);
    cluecore_error *error = NULL;
    ck_assert(!cluecore_options_set_backend(options, &table, NULL, &error));
    expect_error(&error, "a backend needs");
    ck_assert_uint_eq(count_empty_grid(options, NULL), 288);
    cluecore_options_free(options);
}
END_TEST

static bool after_many_calls(void *lab) {
    return ((Lab *)lab)->calls > 100;
}

START_TEST(one_that_misbehaves_gives_no_verdict) {
    static const char *const causes[] = {[NOT_CREATED] = "could not be created",
                                         [LOSES_CLAUSES] = "failed to take a clause",
                                         [FAILS] = "failed to answer",
                                         [LIES] = "false model"};
    Lab lab = {.behaviour = (Behaviour)_i};
    cluecore_options *options = options_with(&mine, &lab);
    if (lab.behaviour == WAITS)
        cluecore_options_set_cancel(options, after_many_calls, &lab);
    cluecore_error *error = NULL;
    ck_assert_uint_eq(count_empty_grid(options, &error), 0);
    if (causes[_i])
        expect_error(&error, causes[_i]);
    expect_no_error(error);
    ck_assert_int_eq(lab.alive, 0);
    cluecore_options_free(options);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_is_used_until_another_is_chosen, 0, 2);
    tcase_add_loop_test(tests, a_table_of_any_age_finds_the_core, 0, 3);
    tcase_add_loop_test(tests, a_table_that_lacks_a_member_is_refused, 0, 2);
    tcase_add_loop_test(tests, one_that_misbehaves_gives_no_verdict, NOT_CREATED, LIES + 1);
}
