/* What each built-in solver would get wrong, or abort on, if it were called naively. */
#include "formulas.h"

#include "certificates/drat.h"
#include "support/support.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

START_TEST(a_blocking_clause_that_is_already_false_prints_nothing) {
    FILE *capture = tmpfile();
    fflush(stdout);
    const int saved = dup(STDOUT_FILENO);
    dup2(fileno(capture), STDOUT_FILENO);
    Solver solver;
    open_solver(&solver, backend_at((size_t)_i), (SolverSetup){0}, 1);
    solver_add(&solver, (Literal[]){1}, 1);
    const Answer first = answer_of(&solver, NULL, 0);
    solver_add(&solver, (Literal[]){-1}, 1);
    const Answer second = answer_of(&solver, NULL, 0);
    solver_close(&solver);
    fflush(stdout);
    dup2(saved, STDOUT_FILENO);
    ck_assert(first == ANSWER_SAT && second == ANSWER_UNSAT);
    ck_assert_int_eq(lseek(fileno(capture), 0, SEEK_END), 0);
    fclose(capture);
}
END_TEST

START_TEST(the_model_has_the_right_signs_and_outlives_the_next_clause) {
    Solver solver;
    open_solver(&solver, backend_at((size_t)_i), (SolverSetup){0}, 50);
    solver_add(&solver, (Literal[]){1}, 1);
    solver_add(&solver, (Literal[]){-2}, 1);
    ck_assert_int_eq(answer_of(&solver, NULL, 0), ANSWER_SAT);
    solver_add(&solver, (Literal[]){3, 4}, 2);
    ck_assert(solver.model[1] && !solver.model[2]);
    ck_assert_msg(!solver.model[50], "a variable that it never saw is false");
    solver_close(&solver);
}
END_TEST

START_TEST(failed_assumptions_of_either_sign_outlive_the_next_clause) {
    Solver solver;
    open_solver(&solver, backend_at((size_t)_i), (SolverSetup){0}, 0);
    solver_add(&solver, (Literal[]){1, -2}, 2);
    solver_add(&solver, (Literal[]){3, 4}, 2);
    ck_assert_int_eq(answer_of(&solver, (Literal[]){3, -1, 9, 2}, 4), ANSWER_UNSAT);
    solver_add(&solver, (Literal[]){5}, 1);
    ck_assert(!solver.failed[0] && solver.failed[1] && !solver.failed[2] && solver.failed[3]);
    ck_assert_int_eq(answer_of(&solver, NULL, 0), ANSWER_SAT);
    solver_close(&solver);
}
END_TEST

START_TEST(the_environment_cannot_switch_on_what_aborts) {
    setenv("CADICAL_FACTOR", "1", 1);
    Solver solver;
    open_solver(&solver, backend_at((size_t)_i), (SolverSetup){0}, 0);
    add_pigeons(&solver.sink, 5);
    solver_add(&solver, (Literal[]){1000, 2000}, 2);
    ck_assert_int_eq(answer_of(&solver, NULL, 0), ANSWER_UNSAT);
    solver_close(&solver);
}
END_TEST

START_TEST(a_step_limit_holds_for_one_call_each_time) {
    Solver solver;
    open_solver(&solver, backend_at((size_t)_i), (SolverSetup){0}, 0);
    add_pigeons(&solver.sink, 7);
    for (int call = 0; call < 3; call++) {
        const uint64_t before = solver_counters(&solver).steps;
        Answer answer = ANSWER_SAT;
        ck_assert(solver_solve(&solver, NULL, 0, &(Limits){.steps = 20}, &answer, NULL));
        ck_assert_int_eq(answer, ANSWER_UNKNOWN);
        const uint64_t taken = solver_counters(&solver).steps - before;
        ck_assert_msg(taken >= 10 && taken <= 60, "it took %d steps", (int)taken);
    }
    ck_assert_int_eq(answer_of(&solver, NULL, 0), ANSWER_UNSAT);

    const Counters counters = solver_counters(&solver);
    const unsigned has = solver.backend->capabilities;
    ck_assert(!counters.learned == !(has & COUNTS_LEARNED));
    ck_assert(!counters.decisions == !(has & COUNTS_DECISIONS));
    ck_assert(!counters.propagations == !(has & COUNTS_PROPAGATIONS));
    solver_close(&solver);
}
END_TEST

static bool when_run_down(void *polls_left) {
    return --*(int *)polls_left < 0;
}

typedef struct {
    Sink sink;
    Solver *solver;
    Literal guard;
} Guarded;

static bool add_guarded(Sink *sink, const Literal *literals, int count) {
    const Guarded *guarded = (Guarded *)sink;
    Literal clause[MAX_VALUES] = {-guarded->guard};
    memcpy(clause + 1, literals, (size_t)count * sizeof *literals);
    solver_add(guarded->solver, clause, count + 1);
    return true;
}

START_TEST(an_interrupted_call_leaves_nothing_for_the_next) {
    Solver solver;
    open_solver(&solver, backend_at((size_t)_i), (SolverSetup){0}, 0);
    Guarded guarded = {{add_guarded}, &solver, 500};
    add_pigeons(&guarded.sink, 14);
    int polls_left = 2;
    const Limits limits = {NO_STEP_LIMIT, when_run_down, &polls_left};
    Answer answer = ANSWER_SAT;
    ck_assert(solver_solve(&solver, &guarded.guard, 1, &limits, &answer, NULL));
    ck_assert_int_eq(answer, ANSWER_UNKNOWN);
    ck_assert_int_eq(answer_of(&solver, &(Literal){-guarded.guard}, 1), ANSWER_SAT);

    /* A call too short for the solver to poll must stop as well. */
    ck_assert(solver_solve(&solver, NULL, 0, &limits, &answer, NULL));
    ck_assert_int_eq(answer, ANSWER_UNKNOWN);
    solver_close(&solver);
}
END_TEST

typedef struct {
    const Backend *backend;
    int refuted;
} Worker;

static void *refute_many(void *context) {
    Worker *worker = context;
    for (int i = 0; i < 20; i++) {
        Solver solver;
        Answer answer = ANSWER_UNKNOWN;
        if (solver_open(&solver, worker->backend, &(SolverSetup){.plain = i % 2}, NULL)) {
            add_pigeons(&solver.sink, 3);
            solver_solve(&solver, NULL, 0, &(Limits){.steps = NO_STEP_LIMIT}, &answer, NULL);
        }
        worker->refuted += answer == ANSWER_UNSAT;
        solver_close(&solver);
    }
    return NULL;
}

START_TEST(solvers_can_be_made_on_several_threads) {
    Worker workers[4];
    pthread_t threads[COUNT_OF(workers)];
    for (size_t i = 0; i < COUNT_OF(workers); i++) {
        workers[i] = (Worker){backend_at((size_t)_i), 0};
        ck_assert_int_eq(pthread_create(&threads[i], NULL, refute_many, &workers[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(workers); i++) {
        pthread_join(threads[i], NULL);
        ck_assert_int_eq(workers[i].refuted, 20);
    }
}
END_TEST

typedef struct {
    Sink sink;
    Solver solver;
    Database database;
} Both;

static bool add_to_both(Sink *sink, const Literal *literals, int count) {
    Both *both = (Both *)sink;
    Literal copy[MAX_VALUES];
    memcpy(copy, literals, (size_t)count * sizeof *literals);
    solver_add(&both->solver, literals, count);
    database_add(&both->database, copy, database_prepare(&both->database, copy, count));
    return true;
}

/* Sudoku is too easy to set off the simplifications that would be missing from a proof. */
START_TEST(the_proof_of_a_pigeonhole_formula_checks) {
    setenv("CADICAL_LRAT", "1", 1);
    FILE *proof = tmpfile();
    Both both = {.sink = {add_to_both}};
    open_solver(&both.solver, backend_at((size_t)_i / 2),
                (SolverSetup){.proof = proof, .plain = _i % 2}, 0);
    add_pigeons(&both.sink, 7);
    ck_assert_int_eq(answer_of(&both.solver, NULL, 0), ANSWER_UNSAT);
    solver_close(&both.solver);

    rewind(proof);
    const int first = ungetc(getc(proof), proof);
    ck_assert_msg(first > 0 && strchr("-123456789", first), "the proof is text with no header");
    Task task;
    task_init(&task, NULL, NULL);
    const bool refuted = drat_check(&task, &both.database, proof, "proof");
    expect_no_error(task.error);
    ck_assert(refuted);
    database_free(&both.database);
    fclose(proof);
}
END_TEST

START_TEST(a_formula_is_measured_before_a_solver_can_run_out_of_memory) {
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    Settings settings = *settings_or_default(NULL);
    settings.backend = backend_at((size_t)_i)->name;
    settings.presolve = PRESOLVE_NONE;
    settings.max_clauses = 1000;
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_solve(puzzle, &settings, &error));
    expect_error(&error, "more than 1000 clauses");
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    int count = 0;
    while (backend_at((size_t)count))
        count++;
    const TTest *const for_each[] = {
        a_blocking_clause_that_is_already_false_prints_nothing,
        the_model_has_the_right_signs_and_outlives_the_next_clause,
        failed_assumptions_of_either_sign_outlive_the_next_clause,
        the_environment_cannot_switch_on_what_aborts,
        a_step_limit_holds_for_one_call_each_time,
        an_interrupted_call_leaves_nothing_for_the_next,
        solvers_can_be_made_on_several_threads,
        a_formula_is_measured_before_a_solver_can_run_out_of_memory,
    };
    for (size_t i = 0; i < COUNT_OF(for_each); i++)
        tcase_add_loop_test(tests, for_each[i], 0, count);
    tcase_add_loop_test(tests, the_proof_of_a_pigeonhole_formula_checks, 0, 2 * count);
}
