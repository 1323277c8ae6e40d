/* The diagnosis's "why", for cores that are chosen here and so do not depend on the solver. */
#include "explaining.h"

#include "clues/kinds.h"
#include "diagnosis/set_aside.h"
#include "diagnosis/why.h"

#include <string.h>

/* The sentences, one to a line, for a core of the first `count` clues; 0 is all of them. */
static char *why_of(const Puzzle *puzzle, int count) {
    Task task;
    Network network;
    int clues[MAX_CELLS];
    for (int i = 0; i < puzzle->clue_count; i++)
        clues[i] = i;
    task_init(&task, puzzle, NULL);
    Result *result = result_new(puzzle, QUESTION_DIAGNOSIS, NULL);
    ck_assert(result && task_lower_for_search(&task, puzzle, &network));
    result->diagnosis->core.clues = (ClueList){clues, count ? count : puzzle->clue_count};
    why_explain(&task, &network, result);
    Text text = {0};
    for (size_t i = 0; cluecore_result_why(result, i); i++)
        text_printf(&text, "%s\n", cluecore_result_why(result, i));
    network_free(&network);
    cluecore_result_free(result);
    ck_assert(task_end(&task, NULL));
    return text_finish(&text, NULL);
}

static const struct {
    const char *puzzle;
    const char *why;
} told[] = {
    {"1..1............", "Row 1 has 1 twice, in r1c1 and r1c4.\n"},
    {"size 4\ncage 9 r1c1 r1c2",
     "The 9 cage at r1c1 cannot be met: 2 different values add up to at most 7.\n"},
    {"size 4\npalindrome r1c1 r1c2 r1c3", "The palindrome from r1c1 to r1c3 cannot be met: it "
                                          "makes r1c1 and r1c3 equal, but both are in row 1.\n"},
    {"2.....1..1......",
     "Row 1 has no place for 1, because of r3c2=1 and r2c3=1, and r1c1 is 2.\n"},
    {"size 4\ncage 3 r1c1 r1c2\ncage 6 r1c3 r1c4",
     "Row 1 adds up to 10, but the 2 sums that fill it come to 9.\n"},
    {"size 4\ncage 3 r1c1 r1c2\ncage 5 r2c1 r2c2\ncage 7 r1c3 r1c4\ncage 5 r2c3 r2c4",
     "Box 1 adds up to 10, but the 2 sums that fill it come to 8.\n"},
    {"size 6\ncage 9 r1c1 r1c2\ncage 10 r1c3 r1c4",
     "The total of row 1 (21 against 19 in the cages, so r1c5 + r1c6 = 2) cannot be met.\n"},
    {"1..............3\nthermo r4c4 r3c4 r2c4",
     "The thermometer from r4c4 to r2c4 cannot be met: r4c4 can only be 3; r3c4 and r2c4 can only "
     "be 1, 2 or 4.\n"},

    {"size 4\nvalues 0-3\ngiven 0 r1c1\ngiven 0 r1c4", "Row 1 has 0 twice, in r1c1 and r1c4.\n"},
    {"size 4\nvalues 0-3\ncage 1 r1c1 r1c2\ncage 4 r1c3 r1c4",
     "Row 1 adds up to 6, but the 2 sums that fill it come to 5.\n"},
    {"size 4\ngrids r1c1 r3c3\ngiven 2 r3c3\ngiven 2 r6c3",
     "Column 3 of grid 2 has 2 twice, in r3c3 and r6c3.\n"},
    {"size 4\ngrids r1c1 r3c3\ngiven 1 r5c5\ngiven 1 r6c6",
     "Box 4 of grid 2 has 1 twice, in r5c5 and r6c6.\n"},
    {"size 4x2\nrules latin\ncage 3 r1c1 r2c1\ncage 6 r3c1 r4c1",
     "Column 1 adds up to 10, but the 2 sums that fill it come to 9.\n"},
    {"size 2x3\nvalues 5-8\nrules latin\ngiven 5 r1c1\ngiven 6 r1c2\ngiven 8 r2c3\ncandidates r1c3 "
     ": 5 6 8",
     "No value is left for r1c3, because of row 1, the candidates of r1c3 and column 3.\n"},
};

START_TEST(short_conflicts_are_told_in_full) {
    Puzzle *puzzle = parsed(told[_i].puzzle);
    char *why = why_of(puzzle, 0);
    ck_assert_str_eq(why, told[_i].why);
    cluecore_string_free(why);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* Adds each wrong given in turn to a puzzle that singles solve. Those will then do for the
 * contradiction too, so nothing harder may be used. */
START_TEST(singles_and_box_lines_come_first) {
    Puzzle *puzzle = loaded("examples/sound.sdk");
    cluecore_result *result = cluecore_solve(puzzle, NULL, NULL);
    const Value *solution = cluecore_result_solution(result, 0);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        Puzzle *broken = puzzle_copy_with(puzzle, puzzle->clues, puzzle->clue_count, NULL);
        ck_assert(cluecore_puzzle_add_given(broken, cell, solution[cell] % 9 + 1, NULL));
        char *why = why_of(broken, 0);
        ck_assert_msg(!strstr(why, "cannot be") && !strstr(why, "case analysis"), "%s", why);
        ck_assert_msg(strstr(why, "twice") || strstr(why, "no place") || strstr(why, "No value"),
                      "%s", why);
        cluecore_string_free(why);
        cluecore_puzzle_free(broken);
    }
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static const struct {
    const char *puzzle;
    const char *words;
} harder[] = {
    {NEEDS_CHAIN, ": if it were, then "},
    {NEEDS_X_WING, "one in each; so "},
    {NEEDS_NESTING, "it takes case analysis"},
};

/* Forbidding a true value leaves no solution, and for some cell that is as hard to see as the
 * solution was to find. */
START_TEST(harder_conflicts_use_harder_techniques) {
    Puzzle *puzzle = parsed(harder[_i].puzzle);
    cluecore_result *result = cluecore_solve(puzzle, NULL, NULL);
    bool seen = false;
    for (Cell cell = 0; cell < puzzle->cell_count && !seen; cell++) {
        Puzzle *broken = puzzle_copy_with(puzzle, puzzle->clues, puzzle->clue_count, NULL);
        const Clue marks = {.kind = &clue_candidates,
                            .value = NO_VALUE,
                            .cell_count = 1,
                            .cells = &cell,
                            .allowed = candidates_remove(
                                candidates_up_to(9), cluecore_result_solution(result, 0)[cell])};
        ck_assert(puzzle_add_clue(broken, &marks, NULL));
        char *why = why_of(broken, 0);
        seen = strstr(why, harder[_i].words) != NULL;
        cluecore_string_free(why);
        cluecore_puzzle_free(broken);
    }
    ck_assert(seen);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* Two cages stand in for a core that no short chain explains. */
START_TEST(a_killer_falls_back_on_all_its_sums) {
    Puzzle *puzzle = loaded("examples/killer-typo.txt");
    char *why = why_of(puzzle, 2);
    ck_assert_str_eq(why, "A conflict is plainer to see with the other clues too: the whole grid "
                          "adds up to 126, but the 15 sums that fill it come to 127.\n");
    cluecore_string_free(why);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static json_t *diagnosed(const Puzzle *puzzle) {
    cluecore_result *result = cluecore_diagnose(puzzle, NULL, NULL);
    char *text = cluecore_result_json(result, NULL);
    json_t *json = json_loads(text, 0, NULL);
    cluecore_string_free(text);
    cluecore_result_free(result);
    return json;
}

static const char *const chained[] = {
    "size 6\nthermo r1c1 r1c2 r1c3 r1c4\ncage 4 r1c5 r1c6\ncage 3 r2c1 r2c2",
    "size 6\narrow r1c1 r1c2 r1c3 r1c4\nthermo r1c1 r2c1",
    "size 4\nrules nonconsecutive\ncage 5 r1c1 r1c2\ncage 4 r1c3 r1c4",
};

START_TEST(a_chain_is_confirmed_from_its_json) {
    Puzzle *puzzle = parsed(chained[_i]);
    json_t *json = diagnosed(puzzle);
    const json_t *steps = json_object_get(json, "why_steps");
    ck_assert_uint_eq(json_array_size(steps), json_array_size(json_object_get(json, "why")));
    expect_confirmed(puzzle, json);
    for (size_t i = 0; i < json_array_size(steps); i++)
        ck_assert_uint_gt(json_array_size(json_object_get(json_array_get(steps, i), "cells")), 0);
    json_decref(json);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_core_names_only_the_rules_that_it_needs) {
    Puzzle *puzzle = parsed("size 9\nrules antiknight diagonal+\ngiven 1 r1c3\ngiven 1 r2c5");
    json_t *json = diagnosed(puzzle);
    const json_t *rules = json_object_get(json_object_get(json, "core"), "rules");
    ck_assert_uint_eq(json_array_size(rules), 1);
    ck_assert_str_eq(json_string_value(json_array_get(rules, 0)), "antiknight");
    json_decref(json);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* The givens leave 1 and 2 to be placed in r1c1, r1c2, r3c1 and r3c2, in two ways. */
START_TEST(a_suspect_is_set_aside) {
    Puzzle *puzzle = parsed("..343412..434321\ncage 6 r1c1 r2c1");
    Task task;
    Network network;
    Told steps[SET_ASIDE_STEPS];
    const int cage = puzzle->clue_count - 1;
    task_init(&task, puzzle, NULL);
    Result *result = result_new(puzzle, QUESTION_DIAGNOSIS, NULL);
    ck_assert(result && task_lower_for_search(&task, puzzle, &network));
    result->diagnosis->in_every_core = (ClueList){&cage, 1};
    ck_assert(set_aside_explain(&task, &network, result, steps));
    ck_assert_str_eq(steps[0].text, "Without the 6 cage at r1c1, the rest has 2 solutions, in "
                                    "which r1c1 is 1 or 2; r2c1 is 3.");
    ck_assert_str_eq(steps[1].text, "None of those solutions meets the 6 cage at r1c1: its cells "
                                    "add up to totals from 4 to 5, but never to 6.");
    ck_assert_int_eq(steps[1].lit_cells.count, 2);
    network_free(&network);
    cluecore_result_free(result);
    ck_assert(task_end(&task, NULL));
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_chain_is_confirmed_from_its_json, 0, COUNT_OF(chained));
    tcase_add_test(tests, a_core_names_only_the_rules_that_it_needs);
    tcase_add_test(tests, a_suspect_is_set_aside);
    tcase_add_loop_test(tests, short_conflicts_are_told_in_full, 0, COUNT_OF(told));
    tcase_add_test(tests, singles_and_box_lines_come_first);
    tcase_add_loop_test(tests, harder_conflicts_use_harder_techniques, 0, COUNT_OF(harder));
    tcase_add_test(tests, a_killer_falls_back_on_all_its_sums);
}
