/* Rules of one's own, against C's arithmetic and the C library's regular expressions. */
#include "base/random.h"
#include "formats/reading.h"
#include "support/asking.h"

#include <regex.h>
#include <stdlib.h>

/* Nothing but the clue binds these cells. */
static Puzzle *free_cells(int count, const char *values, const char *clue) {
    Text text = {0};
    text_printf(&text, "size 1x%d raw\nvalues %s\n%s\n", count, values, clue);
    Puzzle *puzzle = parse(text.data, NULL);
    text_free(&text);
    return puzzle;
}

static int count_both_ways(const Puzzle *puzzle, int configuration) {
    cluecore_options *searching = options_from("engine=auto");
    cluecore_options *solving = configuration_at(configuration % configuration_count());
    expect_solutions_as_brute_force(puzzle, solving);
    const int count = expect_solutions_as_brute_force(puzzle, searching);
    cluecore_options_free(searching);
    cluecore_options_free(solving);
    return count;
}

static bool clue_holds(const Puzzle *puzzle, const Value *grid) {
    return puzzle->clues[0].kind->holds(puzzle, &puzzle->clues[0], grid);
}

#define EXPECT_FORMULA(formula, test)                                                              \
    do {                                                                                           \
        Puzzle *puzzle = free_cells(2, "0-9", "pair \"" formula "\" r1c1 r1c2");                   \
        for (int a = 0; a <= 9; a++)                                                               \
            for (int b = 0; b <= 9; b++)                                                           \
                ck_assert_msg(clue_holds(puzzle, (Value[]){(Value)(a + 1), (Value)(b + 1)}) ==     \
                                  (test),                                                          \
                              "%s of %d and %d", formula, a, b);                                   \
        cluecore_puzzle_free(puzzle);                                                              \
    } while (false)

START_TEST(formulas_count_as_in_algebra) {
    EXPECT_FORMULA("|a - b| >= 4", abs(a - b) >= 4);
    EXPECT_FORMULA("||a-b|-2| = 1", abs(abs(a - b) - 2) == 1);
    EXPECT_FORMULA("a - b - 1 == -2 + 3 * 2", a - b == 5);
    EXPECT_FORMULA("a / b = 2", b && a == 2 * b);
    EXPECT_FORMULA("a / b != 2", b && a != 2 * b);
    EXPECT_FORMULA("a / 3 + b / 3 = 1", a + b == 3);
    EXPECT_FORMULA("(a - b) mod 3 = 1", (a - b + 9) % 3 == 1);
    EXPECT_FORMULA("a div 3 <> B DIV 3", a / 3 != b / 3);
}
END_TEST

START_TEST(formulas_combine_tests) {
    EXPECT_FORMULA("1 < a < b", 1 < a && a < b);
    EXPECT_FORMULA("a = 2b or b = 2a and not a = 1", a == 2 * b || (b == 2 * a && a != 1));
    EXPECT_FORMULA("(a < 3 || b < 3) && a % 2 = 0", (a < 3 || b < 3) && a % 2 == 0);
    EXPECT_FORMULA("max(a, b) = 2 * min(a, b)", a == 2 * b || b == 2 * a);
    EXPECT_FORMULA("(a < 5) != (b < 5)", (a < 5) != (b < 5));
    EXPECT_FORMULA("abs(a − b) × 2 ≥ 9", abs(a - b) >= 5);
    EXPECT_FORMULA("0 1, 3 2,", (a == 0 && b == 1) || (a == 3 && b == 2));
}
END_TEST

static void add_pattern(Text *text, Random *random, int depth) {
    static const char *const atoms[] = {"1", "2", "3", ".", "[12]", "[^2]", "[2-3]"};
    static const char *const quantifiers[] = {"", "", "", "*", "+", "?", "{2}", "{0,2}", "{2,}"};
    for (int count = 1 + random_below(random, 3); count > 0; count--) {
        if (depth && random_below(random, 3) == 0) {
            text_add(text, "(");
            add_pattern(text, random, depth - 1);
            text_add(text, ")");
        } else {
            text_add(text, atoms[random_below(random, COUNT_OF(atoms))]);
        }
        text_add(text, quantifiers[random_below(random, COUNT_OF(quantifiers))]);
        text_add(text, count > 1 && random_below(random, 4) == 0 ? "|" : "");
    }
}

START_TEST(patterns_match_as_posix_does) {
    enum { LENGTH = 4, GRIDS = 81 };
    Random random = {(uint64_t)_i};
    Text pattern = {0};
    Text line = {0};
    add_pattern(&pattern, &random, 2);
    regex_t posix;
    text_printf(&line, "^(%s)$", pattern.data);
    ck_assert_int_eq(regcomp(&posix, line.data, REG_EXTENDED | REG_NOSUB), 0);
    text_free(&line);
    text_printf(&line, "regex \"%s\" r1c1 r1c2 r1c3 r1c4", pattern.data);
    Puzzle *puzzle = free_cells(LENGTH, "1-3", line.data);
    int matches = 0;
    for (int index = 0; index < GRIDS; index++) {
        Value grid[LENGTH];
        char digits[LENGTH + 1] = "";
        for (int i = 0, rest = index; i < LENGTH; i++, rest /= 3)
            digits[i] = (char)('0' + (grid[i] = (Value)(1 + rest % 3)));
        const bool is_match = regexec(&posix, digits, 0, NULL, 0) == 0;
        ck_assert_msg(clue_holds(puzzle, grid) == is_match, "%s on %s", pattern.data, digits);
        matches += is_match;
    }
    ck_assert_int_eq(count_both_ways(puzzle, _i), matches);
    regfree(&posix);
    text_free(&pattern);
    text_free(&line);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_random_automaton_is_lowered_to_what_it_accepts) {
    static const char *const symbols[] = {"0", "1-2", "0 2", "/", "any", "1 /"};
    Random random = {(uint64_t)_i};
    Text line = {0};
    text_add(&line, "automaton \"start 0 1; accept 0 3");
    for (int i = 0; i < 12; i++) {
        text_printf(&line, "; %d", random_below(&random, 4));
        text_printf(&line, " -> %d", random_below(&random, 4));
        text_printf(&line, " on %s", symbols[random_below(&random, COUNT_OF(symbols))]);
    }
    text_add(&line, "\" r1c1 r1c2 / r1c3 / r1c4 r1c1");
    Puzzle *puzzle = free_cells(4, "0-2", line.data);
    count_both_ways(puzzle, _i);
    text_free(&line);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* Three cells of 0 to 3, and how many of their 64 fillings each clue leaves. */
static const struct {
    const char *clue;
    int count;
} counted[] = {
    {"linear \"= 3\" r1c1 r1c2 r1c3", 10},
    {"linear \"!= 3\" r1c1 r1c2 r1c3", 54},
    {"linear \"< 3\" r1c1 r1c2 r1c3", 10},
    {"linear \">= 8\" r1c1 r1c2 r1c3", 4},
    {"linear \"2 -1 > 4\" r1c1 r1c2", 2 * 4},
    {"linear \"-1 -1 1 <= -5\" r1c1 r1c1 r1c2", 2 * 4},
    {"linear \"0 0 = 1\" r1c1 r1c2", 0},
    {"allpairs \"a < b\" r1c1 r1c2 r1c3", 4},
    {"allpairs \"a != b\" r1c1 r1c2 r1c1", 0},
    {"pair \"a != b\" r1c1 r1c2 r1c3", 4 * 3 * 3},
    {"regex \"(0|1){2}?3*?\" r1c1 r1c2 r1c3", 5},
    {"regex \"1{0}2\" r1c1 / r1c3", 4},
    {"automaton \"start start; accept end; start -> start on any; start -> end on /; "
     "end -> end on 3\" r1c1 / r1c2 r1c3",
     4},
    {"or { given 0 r1c1; given 0 r1c2; given 0 r1c3 }", 64 - 27},
    {"or { and { given 0 r1c1; or { odd r1c2; odd r1c3 } }; linear \"= 9\" r1c1 r1c2 r1c3 }", 13},
    {"or { cage 9 r1c1 r1c2; cage 9 r1c2 r1c3 }", 0},
    {"or { cage 9 r1c1 r1c2; cage r1c3 }", 64},
    {"variables A\nlinear \"1 1 -1 = 0\" r1c1 r1c2 $A", 10 * 4},
};

START_TEST(worked_examples_have_their_counts) {
    Puzzle *puzzle = free_cells(3, "0-3", counted[_i].clue);
    ck_assert_int_eq(count_both_ways(puzzle, _i), counted[_i].count);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* A deterministic machine for this would need 2 to the 31 states. */
START_TEST(a_pattern_that_looks_far_back_stays_small) {
    Text line = {0};
    text_add(&line, "regex \".*1.{30}\"");
    for (int column = 1; column <= 60; column++)
        text_printf(&line, " r1c%d", column);
    text_add(&line, "\ngiven 2 r1c30");
    Puzzle *puzzle = free_cells(60, "1-2", line.data);
    Result *result = cluecore_check(puzzle, NULL, NULL);
    ck_assert_int_eq(result->verdict, CLUECORE_IMPOSSIBLE);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    text_free(&line);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, formulas_count_as_in_algebra);
    tcase_add_test(tests, formulas_combine_tests);
    tcase_add_loop_test(tests, patterns_match_as_posix_does, 0, 60);
    tcase_add_loop_test(tests, a_random_automaton_is_lowered_to_what_it_accepts, 0, 40);
    tcase_add_loop_test(tests, worked_examples_have_their_counts, 0, COUNT_OF(counted));
    tcase_add_test(tests, a_pattern_that_looks_far_back_stays_small);
}
