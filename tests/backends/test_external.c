/* What a program that embeds the library needs of external solvers. external.cases has the rest. */
#include "formulas.h"

#include "backends/words.h"
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>

START_TEST(a_command_is_split_at_spaces_outside_quotes) {
    Words words;
    ck_assert(words_split(&words, " a  'b \"c'd\t\"\" $x;y "));
    ck_assert_int_eq(words.count, 4);
    ck_assert_str_eq(words.items[0], "a");
    ck_assert_str_eq(words.items[1], "b \"cd");
    ck_assert_str_eq(words.items[2], "");
    ck_assert_str_eq(words.items[3], "$x;y");
    ck_assert(!words_split(&words, "") && !words_split(&words, "'' a") &&
              !words_split(&words, "a '"));

    char longest[MAX_COMMAND + 2] = {0};
    for (int i = 0; i < MAX_COMMAND; i++)
        longest[i] = i % 2 ? ' ' : 'a';
    ck_assert(words_split(&words, longest) && words.count == MAX_COMMAND / 2);
    longest[MAX_COMMAND] = 'a';
    ck_assert(!words_split(&words, longest));
}
END_TEST

static int open_descriptors(void) {
    int count = 0;
    for (int descriptor = 0; descriptor < 256; descriptor++)
        count += fcntl(descriptor, F_GETFD) >= 0;
    return count;
}

static void open_external(Solver *solver, const char *backend) {
    Settings settings = *settings_or_default(NULL);
    ck_assert(cluecore_options_set(&settings, "backend", backend, NULL));
    open_solver(solver, backend_choose(&settings, NULL), (SolverSetup){.settings = &settings}, 2);
    solver_add(solver, (Literal[]){1, 2}, 2);
}

START_TEST(assumptions_hold_for_one_run_whether_or_not_children_are_ignored) {
    signal(SIGCHLD, _i ? SIG_IGN : SIG_DFL);
    Solver solver;
    open_external(&solver, "external:picosat");
    ck_assert_int_eq(answer_of(&solver, (Literal[]){-1, -2}, 2), ANSWER_UNSAT);
    ck_assert(solver.failed[0] && solver.failed[1]);
    ck_assert_int_eq(answer_of(&solver, (Literal[]){-1}, 1), ANSWER_SAT);
    ck_assert(!solver.model[1] && solver.model[2]);
    solver_close(&solver);
}
END_TEST

static bool after_two_polls(void *polls) {
    return ++*(int *)polls > 2;
}

START_TEST(no_child_and_no_descriptor_is_left) {
    static const char *const backends[] = {"external:picosat", "external:false",
                                           "external:./missing",
                                           "external:sh -c 'exec sleep 1000'"};
    const int before = open_descriptors();
    Solver solver;
    open_external(&solver, backends[_i]);
    int polls = 0;
    Answer answer = ANSWER_UNSAT;
    const Limits limits = {NO_STEP_LIMIT, _i == 3 ? after_two_polls : NULL, &polls};
    ck_assert(solver_solve(&solver, NULL, 0, &limits, &answer, NULL) == (_i == 0 || _i == 3));
    ck_assert_int_eq(answer, _i ? ANSWER_UNKNOWN : ANSWER_SAT);
    solver_close(&solver);
    ck_assert_int_eq(open_descriptors(), before);
    ck_assert(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_command_is_split_at_spaces_outside_quotes);
    tcase_add_loop_test(tests, assumptions_hold_for_one_run_whether_or_not_children_are_ignored, 0,
                        2);
    tcase_add_loop_test(tests, no_child_and_no_descriptor_is_left, 0, 4);
}
