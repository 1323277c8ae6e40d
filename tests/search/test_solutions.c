/* Verdicts, counts and solutions against brute force. */
#include "clues/kinds.h"
#include "rules/table.h"
#include "support/asking.h"
#include "support/invent.h"
#include "support/support.h"

static cluecore_options *pipeline_for(int round) {
    const char *second =
        cluecore_solver_signature(1) ? cluecore_option_choice("backend", 2) : "auto";
    static const char *const levels[] = {"none", "basic", "full"};
    return options_from("presolve=%s backend=%s", levels[round % 3],
                        round % 2 ? cluecore_option_choice("backend", 1) : second);
}

static int agree(Puzzle *puzzle, int round) {
    cluecore_options *options = pipeline_for(round);
    const int count = expect_solutions_as_brute_force(puzzle, options);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
    return count;
}

START_TEST(every_configuration_agrees_with_brute_force) {
    Random random = {(uint64_t)_i};
    cluecore_options *options = configuration_at(_i);
    int seen[3] = {0};
    for (int round = 0; round < 8 || !seen[0] || !seen[1] || !seen[2]; round++) {
        const int size = round % 2 ? 6 : 4;
        Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
        Value grid[36];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, (size == 4 ? 2 : 10) + random_below(&random, 7),
                      round % 3 == 0);
        const int count = expect_solutions_as_brute_force(puzzle, options);
        seen[count < 2 ? count : 2]++;
        cluecore_puzzle_free(puzzle);
    }
    cluecore_options_free(options);
}
END_TEST

START_TEST(each_kind_of_clue_agrees_with_brute_force) {
    Random random = {(uint64_t)_i};
    int solvable = 0;
    for (int round = 0; round < 30; round++) {
        const int size = round % 5 < 3 ? 4 : 6;
        Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
        Value grid[36];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, size == 4 ? 1 : 9, 0);
        for (int clues = 1 + round % 2; clues > 0; clues--)
            invent_clue(&random, puzzle, clue_kind_at((size_t)_i), round % 4 ? grid : NULL);
        solvable += agree(puzzle, round) > 0;
    }
    ck_assert_int_ge(solvable, 10);
}
END_TEST

/* Dots and marks are added since the negative rules depend on them. */
START_TEST(each_rule_agrees_with_brute_force) {
    static const ClueKind *const marks[] = {&clue_difference, &clue_ratio, &clue_xv};
    Random random = {(uint64_t)_i};
    int solvable = 0;
    for (int round = 0; round < 12 || solvable < 2; round++) {
        ck_assert_int_lt(round, 2000);
        const int size = round % 2 && _i != rule_of(&rule_windoku) ? 5 : 4;
        Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
        if (_i == rule_of(&rule_disjoint) && size == 5) {
            cluecore_puzzle_free(puzzle);
            continue;
        }
        ck_assert(puzzle_add_rules(puzzle, rules_of((Rule)_i), NULL));
        for (int cell = 0; size == 5 && cell < 4; cell++)
            ck_assert(cluecore_puzzle_add_given(puzzle, cell, 1 + (2 * cell + round) % 5, NULL));
        for (int clues = round % 4; clues > 0; clues--)
            invent_clue(&random, puzzle, marks[random_below(&random, 3)], NULL);
        solvable += agree(puzzle, round) > 0;
    }
}
END_TEST

START_TEST(mixed_clues_agree_with_brute_force) {
    Random random = {1};
    for (int round = 0; round < 150; round++) {
        const int size = round % 4 ? 4 : 6;
        Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
        Value grid[36];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, size == 4 ? 0 : 8, 0);
        for (int clues = 0; clues < 4; clues++)
            invent_clue(&random, puzzle, invent_kind(&random), grid);
        agree(puzzle, round);
    }
}
END_TEST

/* Enough cages to cover whole units, whose implied sums must lose no solution. */
START_TEST(killers_agree_with_brute_force) {
    Random random = {2};
    for (int round = 0; round < 60; round++) {
        const int size = round % 2 ? 4 : 6;
        Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
        Value grid[36];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, size == 4 ? 0 : 7, 0);
        for (int clues = 0; clues < 2 * size; clues++)
            invent_clue(&random, puzzle, clues ? &clue_cage : &clue_little_killer, grid);
        ck_assert_int_ge(agree(puzzle, round), 1);
    }
}
END_TEST

/* This reaches the presolver's path for 9x9, its first splits, and those of a long count. */
START_TEST(nine_by_nine_agrees_with_brute_force) {
    Random random = {(uint64_t)_i};
    for (int round = 0; round < 9; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
        Value grid[81];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, 29 + random_below(&random, 8), round % 4 == 3);
        for (int clues = round % 3; clues > 0; clues--)
            invent_clue(&random, puzzle, &clue_candidates, grid);
        agree(puzzle, round ? 2 : 1);
    }
}
END_TEST

void add_tests(TCase *tests) {
    int kinds = 0;
    while (clue_kind_at((size_t)kinds))
        kinds++;
    tcase_add_loop_test(tests, every_configuration_agrees_with_brute_force, 0,
                        configuration_count());
    tcase_add_loop_test(tests, each_kind_of_clue_agrees_with_brute_force, 0, kinds);
    /* No grid this small and plain meets some of the others; test_geometry.c has them all. */
    for (Rule rule = 0; rule < rule_count; rule++)
        if (!rule_at(rule)->broken_at)
            tcase_add_loop_test(tests, each_rule_agrees_with_brute_force, rule, rule + 1);
    tcase_add_test(tests, mixed_clues_agree_with_brute_force);
    tcase_add_test(tests, killers_agree_with_brute_force);
    tcase_add_loop_test(tests, nine_by_nine_agrees_with_brute_force, 0, 8);
}
