/* A solver that runs out of steps costs no solution: other configurations and halves take over. */
#include <cluecore/backend.h>

#include "backends/solver.h"
#include "support/asking.h"
#include "support/invent.h"
#include "support/support.h"

#include <stdatomic.h>
#include <stdlib.h>

/* A real solver, which pretends that every question needs a million steps. */
typedef struct {
    Solver solver;
    atomic_int *refusals;
} Sluggard;

static void *create(void *refusals, uint64_t seed) {
    Sluggard *sluggard = memory_new(1, sizeof *sluggard);
    sluggard->refusals = refusals;
    solver_open(&sluggard->solver, backend_at(0), &(SolverSetup){.plain = true, .seed = seed},
                NULL);
    return sluggard;
}

static void release(void *sluggard) {
    solver_close(sluggard);
    free(sluggard);
}

static bool add(void *sluggard, const int *literals, size_t count) {
    solver_add(sluggard, literals, (int)count);
    return true;
}

static cluecore_answer solve(void *state, const int *assumptions, size_t count,
                             const cluecore_limits *limits) {
    Sluggard *sluggard = state;
    Answer answer = ANSWER_UNKNOWN;
    sluggard->solver.model_size = sluggard->solver.max_variable;
    if (cluecore_limits_steps(limits) < 1000000)
        ++*sluggard->refusals;
    else
        solver_solve(&sluggard->solver, assumptions, (int)count, limits, &answer, NULL);
    return (cluecore_answer)answer;
}

static bool value(void *sluggard, int variable) {
    return ((Solver *)sluggard)->model[variable];
}

static cluecore_options *sluggish_options(int jobs, atomic_int *refusals) {
    static const cluecore_backend backend = {.size = sizeof backend,
                                             .create = create,
                                             .release = release,
                                             .add = add,
                                             .solve = solve,
                                             .value = value};
    cluecore_options *options = options_from("jobs=%d", jobs);
    ck_assert(cluecore_options_set_backend(options, &backend, refusals, NULL));
    return options;
}

START_TEST(a_hard_cube_is_halved_and_loses_no_solution) {
    Random random = {7};
    atomic_int refusals = 0;
    cluecore_options *options = sluggish_options(1 + 2 * _i, &refusals);
    for (int round = 0; round < 3; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(6, NULL);
        Value grid[36];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, 7, 0);
        ck_assert_int_gt(expect_solutions_as_brute_force(puzzle, options), 1);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(refusals, 6);
    cluecore_options_free(options);
}
END_TEST

START_TEST(a_wide_open_grid_outlasts_the_short_runs) {
    atomic_int refusals = 0;
    cluecore_options *options = sluggish_options(1, &refusals);
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    Result *result = cluecore_check(puzzle, options, NULL);
    ck_assert(result && result->verdict == CLUECORE_MULTIPLE && !result->interrupted);
    ck_assert_int_ge(refusals, 4);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    cluecore_options_free(options);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_hard_cube_is_halved_and_loses_no_solution, 0, 2);
    tcase_add_test(tests, a_wide_open_grid_outlasts_the_short_runs);
}
