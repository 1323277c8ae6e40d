/* The option "rules" holds for a puzzle that was built, as for one that was read. */
#include "support/asking.h"
#include "support/support.h"

#include <cluecore/cluecore.h>

#include <stdlib.h>
#include <string.h>

static uint64_t count_of(Result *result) {
    ck_assert_ptr_nonnull(result);
    const uint64_t count = result->count;
    cluecore_result_free(result);
    return count;
}

START_TEST(it_changes_a_count) {
    Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    cluecore_options *options = options_from(_i ? "rules=latin" : "rules=diagonal");
    ck_assert_uint_eq(count_of(cluecore_count(puzzle, options, NULL, NULL, NULL)), _i ? 576 : 48);
    ck_assert_uint_eq(count_of(cluecore_count_by_symmetry(puzzle, options, NULL, NULL, NULL)),
                      _i ? 576 : 48);
    ck_assert_uint_eq(count_of(cluecore_count(puzzle, NULL, NULL, NULL, NULL)), 288);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* No 4x4 obeys the anti-king rule. */
START_TEST(every_question_sees_it) {
    Puzzle *puzzle = puzzle_from_digits("1234341221434321");
    cluecore_options *options = options_from("rules=antiking");
    cluecore_error *error = NULL;
    Result *diagnosis = diagnose_or_fail(puzzle, options);
    ck_assert_int_eq(diagnosis->verdict, CLUECORE_IMPOSSIBLE);
    ck_assert(rules_equal(diagnosis->puzzle->rules, rules_parse("antiking")));
    cluecore_result_free(diagnosis);
    ck_assert_uint_eq(count_of(cluecore_check(puzzle, options, NULL)), 0);

    cluecore_draft *draft = cluecore_minimize(puzzle, NULL, options, NULL);
    ck_assert_int_eq(cluecore_draft_result(draft)->verdict, CLUECORE_IMPOSSIBLE);
    cluecore_draft_free(draft);
    cluecore_explanation *explanation = cluecore_explain(puzzle, options, NULL);
    ck_assert_int_eq(cluecore_explanation_result(explanation)->verdict, CLUECORE_IMPOSSIBLE);
    cluecore_explanation_free(explanation);
    ck_assert(!cluecore_canonical_form(puzzle, options, &error));
    expect_error(&error, "has the anti-king rule");

    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    ck_assert(cluecore_export(puzzle, NULL, options, stream, NULL));
    fclose(stream);
    ck_assert_ptr_nonnull(strstr(text, "c puzzle rules antiking\n"));
    free(text);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_rule_that_does_not_fit_is_an_error) {
    Puzzle *puzzle = cluecore_puzzle_new(6, NULL);
    cluecore_options *options = options_from("rules=windoku");
    cluecore_error *error = NULL;
    ck_assert(!cluecore_check(puzzle, options, &error));
    expect_error(&error, "windoku needs a square size");
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_changes_a_count, 0, 2);
    tcase_add_test(tests, every_question_sees_it);
    tcase_add_test(tests, a_rule_that_does_not_fit_is_an_error);
}
