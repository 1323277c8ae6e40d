/* An at-most-one of the caller's own. */
#include <cluecore/cluecore.h>

#include "support/asking.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

typedef enum { SOUND, LACKS_A_CLAUSE, NEEDS_ONE, STRAYS, STRAYS_LATE } Flaw;

/* The sequential counter, just as the built-in one has it, but for a flaw. */
static void counter(void *context, cluecore_clauses *clauses, int count) {
    const Flaw flaw = *(const Flaw *)context;
    for (int i = 1; i < count; i++) {
        const int seen = cluecore_clauses_new_variable(clauses);
        cluecore_clauses_add(clauses, (int[]){-i, seen}, 2);
        cluecore_clauses_add(clauses, (int[]){-seen, -i - 1}, 2);
        if (i > 1 && !(flaw == LACKS_A_CLAUSE && i == 6))
            cluecore_clauses_add(clauses, (int[]){-seen + 1, seen}, 2);
    }
    if (flaw == NEEDS_ONE && count == 3)
        cluecore_clauses_add(clauses, (int[]){1, 2, 3}, 3);
    if (flaw == STRAYS || (flaw == STRAYS_LATE && count > CLUECORE_CHECKED_AMO_LITERALS))
        cluecore_clauses_add(clauses, (int[]){1, -2 * count}, 2);
}

static cluecore_options *plugged(Flaw *flaw, const char *more) {
    cluecore_options *options = options_from("%s", more);
    cluecore_error *error = NULL;
    cluecore_options_set_amo(options, "mine", counter, flaw, &error);
    expect_no_error(error);
    return options;
}

START_TEST(a_flaw_is_named_and_the_options_stay) {
    static const char *const messages[] = {
        [LACKS_A_CLAUSE] = "of 7 variables allows 1 -2 -3 -4 -5 -6 7",
        [NEEDS_ONE] = "of 3 variables forbids -1 -2 -3",
        [STRAYS] = "of no variable",
    };
    Flaw flaw = (Flaw)_i;
    cluecore_options *options = cluecore_options_new(NULL);
    cluecore_error *error = NULL;
    ck_assert(!cluecore_options_set_amo(options, "mine", counter, &flaw, &error));
    expect_error(&error, messages[_i]);
    ck_assert(!cluecore_options_set(options, "amo", "mine", NULL));
    cluecore_options_free(options);
}
END_TEST

START_TEST(a_name_must_be_new_and_plain) {
    static const char *const names[] = {"", "ladder", "auto", "a,b", "abcdefghijklmnopqrstuvwx"};
    Flaw flaw = SOUND;
    cluecore_options *options = cluecore_options_new(NULL);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert(!cluecore_options_set_amo(options, names[i], counter, &flaw, NULL));
    cluecore_options_free(options);
}
END_TEST

START_TEST(it_finds_the_solutions_and_cores) {
    Flaw flaw = SOUND;
    cluecore_options *options = plugged(&flaw, _i ? "presolve=basic model=triad" : "presolve=none");
    Puzzle *puzzle = cluecore_puzzle_parse("size 4\ncage 6 r1c1 r2c2 r3c3\n", NULL, NULL);
    ck_assert_int_gt(expect_solutions_as_brute_force(puzzle, options), 1);
    cluecore_puzzle_add_directive(puzzle, "cage r1c2 r3c1\ngiven 1 r1c2 r3c1", NULL);
    Result *result = diagnose_or_fail(puzzle, options);
    ck_assert_int_eq(result->diagnosis->core.clues.count, 3);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    cluecore_options_free(options);
}
END_TEST

START_TEST(it_is_exported_under_its_name) {
    Flaw flaw = SOUND;
    cluecore_options *options = plugged(&flaw, "");
    Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    ck_assert(cluecore_options_set(options, "amo", "sequential", NULL));
    char *theirs = cluecore_export_string(puzzle, NULL, options, NULL);
    ck_assert(cluecore_options_set(options, "amo", "mine", NULL));
    char *mine = cluecore_export_string(puzzle, NULL, options, NULL);
    ck_assert_ptr_nonnull(strstr(mine, "--amo mine"));
    ck_assert_str_eq(strstr(mine, "p cnf"), strstr(theirs, "p cnf"));
    free(theirs);
    free(mine);
    cluecore_puzzle_free(puzzle);
    cluecore_options_free(options);
}
END_TEST

START_TEST(a_stray_literal_beyond_the_check_is_an_error) {
    Flaw flaw = STRAYS_LATE;
    cluecore_options *options = plugged(&flaw, "");
    Puzzle *puzzle = cluecore_puzzle_new(12, NULL);
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_export_string(puzzle, NULL, options, &error));
    expect_error(&error, "'mine' has a literal");
    cluecore_puzzle_free(puzzle);
    cluecore_options_free(options);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_flaw_is_named_and_the_options_stay, LACKS_A_CLAUSE, STRAYS_LATE);
    tcase_add_test(tests, a_name_must_be_new_and_plain);
    tcase_add_loop_test(tests, it_finds_the_solutions_and_cores, 0, 2);
    tcase_add_test(tests, it_is_exported_under_its_name);
    tcase_add_test(tests, a_stray_literal_beyond_the_check_is_an_error);
}
