/* Each option that is set exists in this CaDiCaL, and takes the value. CI runs this with the oldest
 * version that is supported and with the newest. */
#include "backends/cadical_options.h"
#include "support/support.h"

static void set_and_check(CCaDiCaL *solver, const char *name, int value) {
    ccadical_set_option(solver, name, 1);
    ck_assert_msg(ccadical_get_option(solver, name), "%s has no option %s", ccadical_signature(),
                  name);
    ccadical_set_option(solver, name, value);
    ck_assert_msg(ccadical_get_option(solver, name) == value, "%s does not take %d for %s",
                  ccadical_signature(), value, name);
}

START_TEST(each_option_exists_and_takes_its_value) {
    const SolverSetup setup = {.plain = true, .style = (Style)_i, .seed = 7, .proof = stdout};
    CCaDiCaL *solver = ccadical_init();
    cadical_configure(solver, &setup, set_and_check);
    ck_assert_int_eq(ccadical_get_option(solver, "seed"), 7);
    const int interval = ccadical_get_option(solver, "reluctantint");
    ck_assert_int_eq(interval ? interval : ccadical_get_option(solver, "reluctant"),
                     _i == STYLE_REFUTING ? 16 : 1024);
    ccadical_release(solver);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_option_exists_and_takes_its_value, STYLE_USUAL,
                        STYLE_REFUTING + 1);
}
