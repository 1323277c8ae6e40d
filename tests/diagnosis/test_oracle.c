/* The search and the solver answer a diagnosis's questions alike, and a solver has the last word.
 */
#include "diagnosis/oracle.h"
#include "support/asking.h"
#include "support/support.h"

#include <cluecore/formats.h>

typedef struct {
    cluecore_options *options;
    Task task;
    Network network;
    Oracle oracle;
} Asker;

static void asker_open(Asker *asker, const Puzzle *puzzle, const char *options) {
    asker->options = options_from("%s", options);
    task_init(&asker->task, puzzle, asker->options);
    ck_assert(task_lower_for_search(&asker->task, puzzle, &asker->network));
    ck_assert(oracle_open(&asker->oracle, &asker->task, &asker->network, puzzle->clue_count));
}

static void asker_close(Asker *asker, cluecore_error **error) {
    oracle_close(&asker->oracle);
    network_free(&asker->network);
    task_end(&asker->task, error);
    cluecore_options_free(asker->options);
}

static Puzzle *parse(const char *text) {
    Puzzle *puzzle = cluecore_puzzle_parse(text, NULL, NULL);
    ck_assert_ptr_nonnull(puzzle);
    return puzzle;
}

static const char *const impossible[] = {
    "size 9\ngiven 1 r1c4\ngiven 1 r2c7\ngiven 2 r3c1\ngiven 3 r3c2\ngiven 4 r3c3\ngiven 5 r9c9\n",
    "size 6\nrules nonconsecutive\ndifference 1 r1c1 r1c2\ndifference 1 r1c2 r1c3\ngiven 1 r1c1\n"
    "given 4 r1c3\ngiven 2 r2c1\ndifference 1 r4c4 r4c5\n",
    "size 4\ncage 3 r1c1 r1c2\ncage 6 r1c3 r1c4\ncage 7 r2c1 r2c2\ncage 4 r2c3 r2c4\ngiven 1 "
    "r4c1\n",
    "size 6\nrules antiknight\ngiven 1 r1c3\ngiven 1 r3c4\ngiven 2 r5c5\n",
};

START_TEST(the_search_and_the_solver_agree_on_every_set_of_clues) {
    Puzzle *puzzle = parse(impossible[_i]);
    Asker search;
    Asker solver;
    asker_open(&search, puzzle, "seed=1");
    asker_open(&solver, puzzle, "engine=sat");
    const Set on = oracle_new_set(&search.oracle);
    const Set reply = oracle_new_set(&search.oracle);
    int refuted = 0;
    for (on.bits[0] = 0; on.bits[0] < 1U << puzzle->clue_count; on.bits[0]++) {
        const Answer answer = oracle_ask(&solver.oracle, on, reply);
        ck_assert_int_eq(oracle_ask(&search.oracle, on, reply), answer);
        refuted += answer == ANSWER_UNSAT && oracle_confirm(&search.oracle, on);
        ck_assert(answer == ANSWER_SAT || set_within(search.oracle.refuted, on));
    }
    ck_assert(refuted > 0 && refuted < 1 << puzzle->clue_count);
    cluecore_error *error = NULL;
    asker_close(&search, &error);
    asker_close(&solver, &error);
    expect_no_error(error);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(clues_that_can_hold_are_not_confirmed_as_a_core) {
    Puzzle *puzzle = parse(impossible[_i]);
    Asker asker;
    asker_open(&asker, puzzle, "seed=1");
    const Set one_clue = oracle_new_set(&asker.oracle);
    set_add(one_clue, 0);
    ck_assert(!oracle_confirm(&asker.oracle, one_clue));
    cluecore_error *error = NULL;
    asker_close(&asker, &error);
    expect_error(&error, "the solver found a solution");
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(true_candidates_beyond_the_count_are_the_solvers) {
    Puzzle *puzzle = parse("size 6\nrules diagonal+\ncage 7 r1c1 r1c2 r2c1\nthermo r3c3 r3c4 r4c4 "
                           "r5c4\ngiven 6 r6c1\ngiven 2 r4c2\ngiven 3 r2c5\n");
    cluecore_options *options[] = {options_from("limit=2"), options_from("limit=2 engine=sat")};
    Result *searched = diagnose_or_fail(puzzle, options[0]);
    Result *solved = diagnose_or_fail(puzzle, options[1]);
    ck_assert(!searched->exact && searched->diagnosis->true_candidates_complete);
    ck_assert_mem_eq(searched->diagnosis->true_candidates, solved->diagnosis->true_candidates,
                     (size_t)puzzle->cell_count * sizeof(Candidates));
    ck_assert_int_eq(searched->diagnosis->repair_count, solved->diagnosis->repair_count);
    cluecore_result_free(searched);
    cluecore_result_free(solved);
    cluecore_options_free(options[0]);
    cluecore_options_free(options[1]);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* Unless a unit is fixed, the solver has to refute each renaming of the values. */
START_TEST(the_core_of_rules_is_minimal_within_the_effort_or_says_that_it_is_not) {
    Puzzle *puzzle = parse("size 9\nrules antiknight diagonal windoku\n");
    cluecore_options *options = options_from("effort=%s", _i ? "1" : "0.001");
    Result *result = diagnose_or_fail(puzzle, options);
    const Core *core = &result->diagnosis->core;
    ck_assert_int_eq(core->rules_minimal, _i);
    ck_assert(rules_contain(core->rules, rules_parse("antiknight")) && core->unit_count > 0);
    cluecore_result_free(result);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_search_and_the_solver_agree_on_every_set_of_clues, 0,
                        COUNT_OF(impossible));
    tcase_add_loop_test(tests, clues_that_can_hold_are_not_confirmed_as_a_core, 0,
                        COUNT_OF(impossible));
    tcase_add_test(tests, true_candidates_beyond_the_count_are_the_solvers);
    tcase_add_loop_test(
        tests, the_core_of_rules_is_minimal_within_the_effort_or_says_that_it_is_not, 0, 2);
}
