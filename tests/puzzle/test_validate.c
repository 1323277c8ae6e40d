/* Mutations of a valid grid: each must be rejected, and for the right reason. */
#include "puzzle/validate.h"
#include "rules/table.h"
#include "support/support.h"

static const char solved[] = "123456789456789123789123456234567891567891234891234567"
                             "345678912678912345912345678";
static Puzzle *puzzle;
static Value grid[81];

static void set_up(void) {
    puzzle = cluecore_puzzle_new(9, NULL);
    grid_from_digits(grid, solved);
}

static void tear_down(void) {
    cluecore_puzzle_free(puzzle);
}

static void swap(int a, int b) {
    const Value value = grid[a];
    grid[a] = grid[b];
    grid[b] = value;
}

static void expect_fault(FaultKind kind, const char *words) {
    ck_assert_int_eq(validate_grid(puzzle, grid).kind, kind);
    cluecore_error *error = NULL;
    ck_assert(!cluecore_puzzle_validate(puzzle, grid, &error));
    expect_error(&error, words);
}

START_TEST(accepts_a_valid_grid) {
    ck_assert(cluecore_puzzle_add_given(puzzle, 10, 5, NULL));
    ck_assert(cluecore_puzzle_validate(puzzle, grid, NULL));
}
END_TEST

START_TEST(duplicate_in_a_row) {
    grid[24] = 7;
    expect_fault(FAULT_REPEAT, "row 3 has 7 twice, in r3c1 and r3c7");
}
END_TEST

START_TEST(duplicate_in_a_column) {
    swap(0, 1);
    expect_fault(FAULT_REPEAT, "column 1 has 2 twice, in r1c1 and r4c1");
}
END_TEST

START_TEST(duplicate_in_a_box) {
    for (int cell = 0; cell < 81; cell++)
        grid[cell] = (Value)((cell / 9 + cell % 9) % 9 + 1);
    expect_fault(FAULT_REPEAT, "box 1 has 2 twice, in r1c2 and r2c1");
    ck_assert(cluecore_puzzle_set_regions(puzzle, NULL, NULL));
    ck_assert(cluecore_puzzle_validate(puzzle, grid, NULL));
}
END_TEST

START_TEST(missing_digit) {
    grid[40] = 0;
    expect_fault(FAULT_BLANK, "r5c5 is empty");
}
END_TEST

START_TEST(foreign_symbol) {
    grid[80] = 10;
    expect_fault(FAULT_FOREIGN, "r9c9 holds 10, expected 1 to 9");
}
END_TEST

START_TEST(changed_given) {
    ck_assert(cluecore_puzzle_add_given(puzzle, 10, 6, NULL));
    expect_fault(FAULT_CLUE, "breaks r2c2=6: it has 5 there");
}
END_TEST

START_TEST(swap_that_keeps_rows_and_breaks_boxes) {
    for (int column = 0; column < 9; column++)
        swap(2 * 9 + column, 3 * 9 + column);
    expect_fault(FAULT_REPEAT, "box 1 has 2 twice, in r1c2 and r3c1");
}
END_TEST

START_TEST(unit_that_sums_to_45) {
    grid[3] = grid[5] = 5;
    expect_fault(FAULT_REPEAT, "row 1 has 5 twice, in r1c4 and r1c5");
}
END_TEST

static const struct {
    const RuleKind *rule;
    FaultKind fault;
    const char *words;
} broken_rules[] = {
    {&rule_falling_diagonal, FAULT_REPEAT, "the falling diagonal has 5 twice, in r2c2 and r4c4"},
    {&rule_rising_diagonal, FAULT_REPEAT, "the rising diagonal has 9 twice, in r1c9 and r5c5"},
    {&rule_windoku, FAULT_REPEAT, "window 1 has 5 twice, in r2c2 and r4c4"},
    {&rule_nonconsecutive, FAULT_PAIR, "r1c1=1 and r1c2=2 break the non-consecutive rule"},
    {&rule_negative_ratio, FAULT_PAIR, "r1c1=1 and r1c2=2 break the negative ratio rule"},
    {&rule_negative_xv, FAULT_PAIR, "r1c1=1 and r2c1=4 break the negative XV rule"},
};

START_TEST(extra_rule) {
    ck_assert(puzzle_add_rules(puzzle, rules_of(rule_of(broken_rules[_i].rule)), NULL));
    expect_fault(broken_rules[_i].fault, broken_rules[_i].words);
}
END_TEST

START_TEST(region_of_the_wrong_size) {
    int regions[81];
    for (int cell = 0; cell < 81; cell++)
        regions[cell] = cell / 9;
    regions[9] = regions[10] = regions[11] = 0;
    cluecore_error *error = NULL;
    ck_assert(!cluecore_puzzle_set_regions(puzzle, regions, &error));
    expect_error(&error, "region 1, at r1c1, has 12 cells, expected 9");
}
END_TEST

static const struct {
    const char *kind;
    int cell;
    const char *other_kind; /* of a second mark, or NULL */
    int other;
    bool holds;
} extremes[] = {
    {"minimum", 0, NULL, 0, true}, /* 1 beside 2 and 4 */
    {"maximum", 0, NULL, 0, false},
    {"maximum", 20, NULL, 0, true},      /* 9 beside 6, 8, 1 and 4 */
    {"minimum", 1, NULL, 0, false},      /* 2 beside 1, 3 and 5 */
    {"minimum", 1, "minimum", 0, true},  /* the 1 is then exempt */
    {"minimum", 1, "maximum", 0, false}, /* but not by the other kind of mark */
    {"minimum", 1, "minimum", 2, false},
    {"maximum", 19, NULL, 0, false}, /* 8 beside 5, 7, 9 and 3 */
    {"maximum", 19, "maximum", 20, true},
    {"maximum", 45, "maximum", 46, true}, /* 8 beside 5, 9 and 3 */
    {"minimum", 26, NULL, 0, false},      /* 6 beside 3, 5 and 1 */
    {"maximum", 26, NULL, 0, true},
    {"maximum", 17, NULL, 0, false}, /* 3 beside 9, 2 and 6 */
    {"minimum", 35, NULL, 0, true},  /* 1 beside 6, 9 and 4 */
    {"minimum", 27, NULL, 0, true},  /* 2 beside 7, 3 and 5; the 1 of r4c9 is no neighbour */
};

static void add_mark(const char *kind, int cell) {
    const Clue mark = {clue_kind_find(kind), NO_VALUE, .cell_count = 1, .cells = cell_alone(cell)};
    ck_assert(puzzle_add_clue(puzzle, &mark, NULL));
}

START_TEST(an_extreme_is_beyond_its_unmarked_neighbours) {
    add_mark(extremes[_i].kind, extremes[_i].cell);
    if (extremes[_i].other_kind)
        add_mark(extremes[_i].other_kind, extremes[_i].other);
    ck_assert_int_eq(puzzle->clues->kind->holds(puzzle, puzzle->clues, grid), extremes[_i].holds);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_extreme_is_beyond_its_unmarked_neighbours, 0, COUNT_OF(extremes));
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, accepts_a_valid_grid);
    tcase_add_test(tests, duplicate_in_a_row);
    tcase_add_test(tests, duplicate_in_a_column);
    tcase_add_test(tests, duplicate_in_a_box);
    tcase_add_test(tests, missing_digit);
    tcase_add_test(tests, foreign_symbol);
    tcase_add_test(tests, changed_given);
    tcase_add_test(tests, swap_that_keeps_rows_and_breaks_boxes);
    tcase_add_test(tests, unit_that_sums_to_45);
    tcase_add_loop_test(tests, extra_rule, 0, COUNT_OF(broken_rules));
    tcase_add_test(tests, region_of_the_wrong_size);
}
