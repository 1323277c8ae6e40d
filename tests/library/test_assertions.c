/* The library's assertions are on under `./dev test`, and gone from a plain build. */
#include "diagnosis/budgets.h"
#include "support/support.h"

#include <signal.h>
#include <stdlib.h>

static bool expects_assertions(void) {
#ifdef NDEBUG
    /* `./dev test` sets this, so that it cannot pass in the wrong kind of build. */
    return getenv("EXPECT_ASSERTIONS") != NULL;
#else
    return true;
#endif
}

/* The mistake is harmless where it goes unnoticed, since this task has no deadline. */
START_TEST(a_mistake_aborts_only_with_assertions) {
    Task task = {0};
    ck_assert(time_share_begin(&task, 200) == 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test_raise_signal(tests, a_mistake_aborts_only_with_assertions,
                                expects_assertions() ? SIGABRT : 0);
}
