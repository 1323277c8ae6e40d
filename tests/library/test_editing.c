/* Editing a puzzle through the public API. */
#include <cluecore/cluecore.h>

#include "puzzle/names.h"
#include "puzzle/variables.h"
#include "support/brute.h"
#include "support/invent.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static cluecore_puzzle *parse(const char *text) {
    cluecore_error *error = NULL;
    cluecore_puzzle *puzzle = cluecore_puzzle_parse(text, NULL, &error);
    expect_no_error(error);
    return puzzle;
}

static void expect_string(char *string, const char *expected) {
    ck_assert_pstr_eq(string, expected);
    cluecore_string_free(string);
}

static void expect_same(const cluecore_puzzle *puzzle, const cluecore_puzzle *other) {
    char *text = cluecore_puzzle_format(other, "text", NULL);
    expect_string(cluecore_puzzle_format(puzzle, "text", NULL), text);
    cluecore_string_free(text);
}

/* Frees the puzzle. */
static void expect_text(cluecore_puzzle *puzzle, const char *text) {
    cluecore_puzzle *expected = parse(text);
    expect_same(puzzle, expected);
    cluecore_puzzle_free(expected);
    cluecore_puzzle_free(puzzle);
}

START_TEST(each_kind_goes_out_and_comes_back_as_a_directive) {
    Random random = {(uint64_t)_i};
    Value grid[MAX_CELLS];
    cluecore_error *error = NULL;
    cluecore_puzzle *puzzle = cluecore_puzzle_new(6, NULL);
    invent_grid(&random, puzzle, grid);
    const ClueKind *kind = clue_kind_at((size_t)_i);
    if (kind_needs_regions(kind)) {
        ck_assert(puzzle_add_region_variables(puzzle, NULL));
        const Name typed = name_printf("%s %s", kind->word, kind->covers_grid ? "" : "r2c2 down");
        ck_assert(cluecore_puzzle_add_directive(puzzle, typed.text, NULL));
    } else {
        ck_assert(invent_clue(&random, puzzle, kind, grid));
    }
    const cluecore_clue *clue = cluecore_puzzle_clue(puzzle, 0);
    ck_assert_str_eq(cluecore_clue_kind(clue), cluecore_kind_name((size_t)_i));
    char *directive = cluecore_clue_directive(puzzle, clue, NULL);
    const char *word = cluecore_kind_word(cluecore_clue_kind(clue));
    ck_assert_int_eq(strncmp(directive, word, strlen(word)), 0);

    cluecore_puzzle *copy = cluecore_puzzle_copy(puzzle, NULL);
    cluecore_puzzle_remove_directive(copy, directive, &error);
    expect_no_error(error);
    ck_assert_int_eq(cluecore_puzzle_find_clue(copy, clue), -1);
    cluecore_puzzle_add_directive(copy, directive, &error);
    cluecore_puzzle_replace_clue(copy, 0, directive, &error);
    expect_no_error(error);
    ck_assert_int_eq(cluecore_puzzle_find_clue(copy, clue), 0);
    expect_same(copy, puzzle);
    cluecore_string_free(directive);
    cluecore_puzzle_free(copy);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(clues_are_added_by_kind) {
    cluecore_puzzle *puzzle = parse("size 4\nvalues 0-3\n");
    const int arrow[] = {0, 1, CLUECORE_NEXT_PART, 1, 2, 3};
    ck_assert(cluecore_puzzle_add_clue(puzzle, "killercage", 3, (int[]){4, 5}, 2, NULL, 0, NULL));
    ck_assert(cluecore_puzzle_add_clue(puzzle, "arrow", -1, arrow, 6, NULL, 0, NULL));
    ck_assert(
        cluecore_puzzle_add_clue(puzzle, "candidates", -1, (int[]){9}, 1, (int[]){1, 4}, 2, NULL));
    ck_assert(
        cluecore_puzzle_add_clue(puzzle, "sandwich", 2, (int[]){12, 8, 4, 0}, 4, NULL, 0, NULL));
    ck_assert(cluecore_puzzle_add_clue(puzzle, "given", 1, (int[]){15}, 1, NULL, 0, NULL));

    ck_assert_uint_eq(cluecore_puzzle_clue_count(puzzle), 5);
    const cluecore_clue *clue = cluecore_puzzle_clue(puzzle, 2);
    ck_assert_int_eq(cluecore_clue_part_length(clue, 0), 2);
    ck_assert_int_eq(cluecore_clue_part_length(clue, 1), 3);
    ck_assert_int_eq(cluecore_clue_part_length(clue, 2), 0);
    clue = cluecore_puzzle_clue(puzzle, 3);
    ck_assert_int_eq(cluecore_clue_listed(clue, 1), 4);
    ck_assert_int_eq(cluecore_clue_listed(clue, 2), -1);
    expect_string(cluecore_clue_text(puzzle, cluecore_puzzle_clue(puzzle, 1), NULL),
                  "the 3 cage at r2c1");
    expect_text(puzzle, "size 4\nvalues 0-3\ngiven 0 r4c4\ncage 3 r2c1 r2c2\n"
                        "arrow r1c1 r1c2 / r1c3 r1c4\ncandidates r3c2 : 0 3\nsandwich 2 r5c1\n");
}
END_TEST

START_TEST(a_failed_change_changes_nothing) {
    static const char text[] = "size 4\nrules antiking\ncage 3 r1c1 r1c2\ngiven 1 r4c4\n";
    cluecore_puzzle *puzzle = parse(text);
    cluecore_error *error = NULL;
    ck_assert(!cluecore_puzzle_add_directive(puzzle, "odd r1c1\ncage 4 r2c1 r9c9", &error));
    ck_assert_uint_eq(cluecore_error_line(error), 2);
    ck_assert_uint_eq(cluecore_error_column(error), 13);
    expect_error(&error, "off the 4x4 grid");
    ck_assert(!cluecore_puzzle_add_directive(puzzle, "size 9", &error));
    expect_error(&error, "geometry");
    ck_assert(!cluecore_puzzle_add_directive(puzzle, "cgae 3 r1c1", &error));
    expect_error(&error, "did you mean 'cage'");
    ck_assert(!cluecore_puzzle_add_directive(puzzle, "", &error));
    expect_error(&error, "no directive");
    ck_assert(!cluecore_puzzle_remove_directive(puzzle, "given 1 r4c4\ncage 4 r1c1 r1c2", &error));
    expect_error(&error, "does not have the 4 cage");
    ck_assert(!cluecore_puzzle_remove_directive(puzzle, "rules antiking latin", &error));
    expect_error(&error, "does not have the rule latin");
    ck_assert(!cluecore_puzzle_replace_clue(puzzle, 0, "odd r1c1 r1c2", &error));
    expect_error(&error, "2 clues");
    ck_assert(!cluecore_puzzle_remove_clue(puzzle, 2, &error));
    expect_error(&error, "no clue 2");
    ck_assert(!cluecore_puzzle_set_clue_value(puzzle, 0, 5, &error));
    expect_error(&error, "value");
    ck_assert(!cluecore_puzzle_set_rule(puzzle, "antibishops", true, &error));
    expect_error(&error, "no rule");
    ck_assert(!cluecore_puzzle_add_clue(puzzle, "cgae", 3, (int[]){0}, 1, NULL, 0, &error));
    expect_error(&error, "no kind");
    ck_assert(!cluecore_puzzle_add_clue(puzzle, "cage", 3, (int[]){16}, 1, NULL, 0, &error));
    expect_error(&error, "off the grid");
    ck_assert(!cluecore_puzzle_add_clue(puzzle, "cage", -1, (int[]){0}, 1, (int[]){1}, 1, &error));
    expect_error(&error, "takes none");
    expect_text(puzzle, text);
}
END_TEST

START_TEST(rules_are_switched) {
    cluecore_puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    ck_assert(cluecore_puzzle_set_rule(puzzle, "diagonal", true, NULL));
    ck_assert_int_eq(brute_count(puzzle, ALL_CLUES, 1000), 48);
    ck_assert(cluecore_puzzle_remove_directive(puzzle, "rules diagonal+", NULL));
    ck_assert(!cluecore_puzzle_has_rule(puzzle, "diagonal"));
    ck_assert_str_eq(cluecore_puzzle_rule(puzzle, 0), "diagonal-");
    ck_assert_ptr_null(cluecore_puzzle_rule(puzzle, 1));
    ck_assert(cluecore_puzzle_set_rule(puzzle, "diagonal", false, NULL));
    ck_assert(cluecore_puzzle_add_directive(puzzle, "rules latin", NULL));
    ck_assert_int_eq(brute_count(puzzle, ALL_CLUES, 1000), 576);
    ck_assert_int_eq(cluecore_puzzle_region(puzzle, 15), -1);
    ck_assert(cluecore_puzzle_add_directive(puzzle, "odd r1c1", NULL));
    ck_assert(cluecore_puzzle_remove_directive(puzzle, "odd r1c1\nrules latin", NULL));
    ck_assert_int_eq(brute_count(puzzle, ALL_CLUES, 1000), 288);
    ck_assert_int_eq(cluecore_puzzle_region(puzzle, 15), 3);
    for (size_t i = 0; cluecore_rule_name(i); i++)
        ck_assert_ptr_nonnull(cluecore_rule_meaning(cluecore_rule_name(i)));
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(the_heading_regions_and_key_are_set) {
    static const char lines[] = "title T\nauthor A\nruleset R\nregions\n1112\n1222\n3334\n3444\n"
                                "solution 1234432112344321\n";
    cluecore_puzzle *puzzle = parse("\n\n1...............");
    cluecore_error *error = NULL;
    cluecore_puzzle_add_directive(puzzle, lines, &error);
    expect_no_error(error);
    ck_assert_str_eq(cluecore_puzzle_title(puzzle), "T");
    ck_assert_str_eq(cluecore_puzzle_author(puzzle), "A");
    ck_assert_str_eq(cluecore_puzzle_ruleset(puzzle), "R");
    ck_assert_int_eq(cluecore_puzzle_region(puzzle, 4), 0);
    ck_assert_int_eq(cluecore_puzzle_key(puzzle)[4], 4);
    ck_assert_uint_eq(cluecore_puzzle_line(puzzle), 3);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(variables_names_and_members_are_read) {
    cluecore_puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    cluecore_error *error = NULL;
    cluecore_puzzle_add_directive(puzzle,
                                  "variables A\nvariables L 2x3 \"shade\"\n"
                                  "or { odd r1c1; even $A } as \"either\"",
                                  &error);
    expect_no_error(error);
    int first = 0;
    int count = 0;
    int columns = 0;
    ck_assert_str_eq(cluecore_puzzle_variables(puzzle, 1, &first, &count, &columns), "L");
    ck_assert(first == 17 && count == 6 && columns == 3 && !cluecore_puzzle_is_raw(puzzle));
    ck_assert_str_eq(cluecore_puzzle_variables_label(puzzle, 1), "shade");
    ck_assert_ptr_null(cluecore_puzzle_variables(puzzle, 2, NULL, NULL, NULL));
    ck_assert(cluecore_puzzle_cell_position(puzzle, 6, &first, &count) && first == 1 && count == 2);
    ck_assert(!cluecore_puzzle_cell_position(puzzle, 16, &first, &count));

    const cluecore_clue *clue = cluecore_puzzle_clue(puzzle, 0);
    ck_assert_str_eq(cluecore_clue_name(clue), "either");
    ck_assert_ptr_null(cluecore_clue_definition(clue));
    ck_assert_int_eq(cluecore_clue_cell(cluecore_clue_member(clue, 1), 0), 16);
    ck_assert_ptr_null(cluecore_clue_member(clue, 2));
    ck_assert(cluecore_puzzle_add_clue(puzzle, "cage", 3, (int[]){16, 22}, 2, NULL, 0, NULL));
    expect_string(cluecore_clue_directive(puzzle, cluecore_puzzle_clue(puzzle, 1), NULL),
                  "cage 3 $A $L.r2c3");
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(an_edited_puzzle_is_written_in_its_own_form) {
    static const char *const formats[] = {"text", "fpuzzles", "link"};
    cluecore_puzzle *first = parse("size 4\nrules antiking\ngiven 1 r4c4\ncage 3 r1c1 r1c2\n"
                                   "thermo r2c1 r2c2\nodd r3c3\n");
    char *source = cluecore_puzzle_format(first, formats[_i], NULL);
    cluecore_puzzle *puzzle = parse(source);
    ck_assert(cluecore_puzzle_set_clue_value(
        puzzle, (size_t)cluecore_puzzle_find_clue(puzzle, cluecore_puzzle_clue(first, 1)), 4,
        NULL));
    ck_assert(cluecore_puzzle_remove_directive(puzzle, "thermo r2c1 r2c2\nodd r3c3", NULL));
    ck_assert(cluecore_puzzle_set_rule(puzzle, "antiking", false, NULL));
    ck_assert(cluecore_puzzle_add_directive(puzzle, "rules antiknight\ngiven 2 r3c1", NULL));
    char *written = cluecore_puzzle_format(puzzle, NULL, NULL);
    ck_assert_int_eq(strncmp(written, source, 5), 0);
    expect_text(parse(written),
                "size 4\nrules antiknight\ngiven 2 r3c1\ngiven 1 r4c4\ncage 4 r1c1 r1c2\n");
    free(written);
    free(source);
    cluecore_puzzle_free(puzzle);
    cluecore_puzzle_free(first);
}
END_TEST

START_TEST(certificates_and_exports_stay_in_memory) {
    cluecore_puzzle *puzzle = parse(_i ? "12.4.4....4.4..2" : "12..............");
    char *statement = NULL;
    char *formula = NULL;
    char *proof = NULL;
    cluecore_result *result =
        cluecore_prove_strings(puzzle, NULL, &statement, &formula, &proof, NULL);
    ck_assert_int_eq(cluecore_result_verdict(result), _i ? CLUECORE_UNIQUE : CLUECORE_MULTIPLE);
    ck_assert(statement && !formula == !_i && !proof == !_i);
    cluecore_verification *verification =
        cluecore_verify_strings(puzzle, NULL, statement, formula, proof, NULL);
    ck_assert(cluecore_verification_accepted(verification));
    cluecore_verification_free(verification);
    cluecore_result_free(result);
    free(statement);
    free(formula);
    free(proof);

    formula = cluecore_export_string(puzzle, "dimacs", NULL, NULL);
    result = cluecore_decode_strings(formula, "s UNKNOWN", NULL);
    expect_same(cluecore_result_puzzle(result), puzzle);
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_decode_strings(formula, "", &error));
    expect_error(&error, "no answer");
    ck_assert_ptr_null(cluecore_export_string(puzzle, "smt", NULL, &error));
    expect_error(&error, "no export format");
    cluecore_result_free(result);
    free(formula);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_value_is_named_as_the_puzzle_writes_it) {
    cluecore_puzzle *puzzle = cluecore_puzzle_parse("size 4\nsymbols WORD\n", NULL, NULL);
    char *name = cluecore_puzzle_value_name(puzzle, 3, NULL);
    ck_assert_str_eq(name, "R");
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_puzzle_value_name(puzzle, 5, &error));
    expect_error(&error, "expected 1 to 4");
    free(name);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_value_is_named_as_the_puzzle_writes_it);
    tcase_add_loop_test(tests, each_kind_goes_out_and_comes_back_as_a_directive, 0, kind_count());
    tcase_add_test(tests, clues_are_added_by_kind);
    tcase_add_test(tests, a_failed_change_changes_nothing);
    tcase_add_test(tests, rules_are_switched);
    tcase_add_test(tests, the_heading_regions_and_key_are_set);
    tcase_add_test(tests, variables_names_and_members_are_read);
    tcase_add_loop_test(tests, an_edited_puzzle_is_written_in_its_own_form, 0, 3);
    tcase_add_loop_test(tests, certificates_and_exports_stay_in_memory, 0, 2);
}
