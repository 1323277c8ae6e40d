/* A diagnosis that is cut short: what it keeps, and what it blames. */
#include "diagnosis/budgets.h"
#include "support/asking.h"
#include "support/support.h"

#include <cluecore/report.h>

#include <string.h>

static const char typo[] =
    "9.........4.1.8..68.2.75.9...84...7.27.....14.3...76...5.86.9.36..7.1.2.........8";

static bool count_down(void *polls) {
    return --*(int *)polls < 0;
}

START_TEST(repairs_come_before_the_smallest_core_and_an_interruption_is_named) {
    Puzzle *puzzle = puzzle_from_digits(typo);
    cluecore_options *options = options_from("seed=1");
    int with_repairs_alone = 0;
    bool interrupted = true;
    for (int allowed = 1; interrupted; allowed += 1 + allowed / 16) {
        int polls = allowed;
        cluecore_options_set_cancel(options, count_down, &polls);
        Result *result = diagnose_or_fail(puzzle, options);
        const Diagnosis *diagnosis = result->diagnosis;
        char *text = cluecore_result_text(result, 0, NULL);
        interrupted = result->interrupted;
        ck_assert_int_eq(strstr(text, "because the search was interrupted") != NULL, interrupted);
        ck_assert(!strstr(text, "effort") && !strstr(text, "time limit"));
        ck_assert(!diagnosis->core.minimum || diagnosis->repair_count == 3);
        with_repairs_alone += diagnosis->repair_count == 3 && !diagnosis->core.minimum;
        cluecore_string_free(text);
        cluecore_result_free(result);
    }
    ck_assert_int_gt(with_repairs_alone, 0);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(the_end_of_a_share_of_the_time_is_not_the_time_limit) {
    cluecore_options *options = options_from("timeout=100000");
    Task task;
    task_init(&task, NULL, options);
    const double deadline = time_share_begin(&task, 0);
    while (!task_stopped(&task))
        continue;
    ck_assert_int_eq(stop_of(&task), STOP_TIME_LIMIT);
    ck_assert(time_share_end(&task, deadline) && !task_stopped(&task));
    ck_assert(!time_share_end(&task, time_share_begin(&task, 50)));
    task_end(&task, NULL);
    cluecore_options_free(options);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, repairs_come_before_the_smallest_core_and_an_interruption_is_named);
    tcase_add_test(tests, the_end_of_a_share_of_the_time_is_not_the_time_limit);
}
