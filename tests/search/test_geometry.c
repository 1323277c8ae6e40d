/* Oblong, holed and zero-based grids, against brute force and against known counts. */
#include "puzzle/geometry.h"
#include "puzzle/variables.h"
#include "support/asking.h"
#include "support/brute.h"
#include "support/invent.h"
#include "support/support.h"

#include <cluecore/workshop.h>

static int agree(Puzzle *puzzle, cluecore_options *options) {
    const int count = expect_solutions_as_brute_force(puzzle, options);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
    return count;
}

static cluecore_options *pipeline_for(int round) {
    static const char *const ways[] = {"presolve=full", "presolve=none", "presolve=basic",
                                       "engine=backtrack", "presolve=none dedupe"};
    return options_from("%s", ways[(size_t)round % COUNT_OF(ways)]);
}

START_TEST(every_configuration_agrees_with_brute_force) {
    Random random = {(uint64_t)_i};
    int solvable = 0;
    for (int geometry = 0; geometry < geometry_count(); geometry++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, geometry, grid);
        invent_clue(&random, puzzle, invent_kind(&random), geometry % 4 == _i % 4 ? NULL : grid);
        solvable += agree(puzzle, configuration_at(_i)) > 0;
    }
    ck_assert_int_gt(solvable, geometry_count() / 2);
}
END_TEST

START_TEST(each_kind_of_clue_agrees_with_brute_force) {
    Random random = {(uint64_t)_i};
    int solvable = 0;
    for (int round = 0; round < 3 * geometry_count(); round++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, round % geometry_count(), grid);
        for (int clues = 1 + round % 2; clues > 0; clues--)
            invent_clue(&random, puzzle, clue_kind_at((size_t)_i), round % 3 ? grid : NULL);
        solvable += agree(puzzle, pipeline_for(round)) > 0;
    }
    ck_assert_int_ge(solvable, geometry_count());
}
END_TEST

START_TEST(each_rule_agrees_with_brute_force) {
    Random random = {(uint64_t)_i};
    int solvable = 0;
    int narrowed = !rule_at(_i)->broken_at;
    for (int round = 0; round < 2 * geometry_count() || solvable < 2 || !narrowed; round++) {
        ck_assert_int_lt(round, 3000);
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, round % geometry_count(), grid);
        const int without = narrowed ? 0 : brute_count(puzzle, ALL_CLUES, INT32_MAX);
        const bool fits = puzzle_add_rules(puzzle, rules_of(_i), NULL);
        narrowed = narrowed || brute_count(puzzle, ALL_CLUES, INT32_MAX) < without;
        for (size_t kind = 0; clue_kind_at(kind); kind++)
            for (int i = random_below(&random, 3); i > 0 && clue_kind_at(kind)->negative_rule; i--)
                invent_clue(&random, puzzle, clue_kind_at(kind), grid);
        solvable += agree(puzzle, pipeline_for(round)) > 0 && fits;
    }
}
END_TEST

/* Only a full unit has a known total, and it depends on the numbers. */
START_TEST(implied_sums_lose_no_solution) {
    Random random = {(uint64_t)_i};
    for (int round = 0; round < 6; round++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, _i, grid);
        for (int clues = 0; clues < puzzle->cell_count / 3; clues++)
            invent_clue(&random, puzzle, clue_kind_find("cage"), grid);
        ck_assert_int_ge(agree(puzzle, pipeline_for(round)), 1);
    }
}
END_TEST

START_TEST(dancing_links_and_symmetry_count_the_same) {
    Random random = {(uint64_t)_i};
    Value grid[MAX_CELLS];
    Puzzle *puzzle = invent_puzzle(&random, _i, grid);
    Result *result = cluecore_count_by_symmetry(puzzle, NULL, NULL, NULL, NULL);
    ck_assert(result->exact);
    const int count = (int)result->count;
    cluecore_result_free(result);
    ck_assert_int_eq(count, agree(puzzle, options_from("engine=dlx")));
}
END_TEST

static const VariableGroup lone_variable = {.name = "A", .count = 1};
static const Position sharing_a_box[] = {{0, 0}, {2, 2}};

static const struct {
    Geometry geometry;
    bool has_boxes;
    int count;
} known[] = {
    /* Latin rectangles: 4! times the 9 derangements of a second row, or 24 ways to add two. */
    {{2, 4, .lowest = 1, .highest = 4}, false, 216},
    {{3, 4, .lowest = 0, .highest = 3}, false, 576},
    /* 4 * 3 * 2 first rows, and 11 second rows for each. */
    {{2, 3, .lowest = 1, .highest = 4}, false, 264},
    /* 288 grids, and 288 / 4! ways to complete a second from one box. */
    {{4, 4, sharing_a_box, 2, .lowest = 1, .highest = 4}, true, 3456},
    /* Nothing binds a raw grid. */
    {{2, 5, .lowest = 0, .highest = 1, .is_raw = true}, false, 1024},
    {{3, 3, .lowest = 1, .highest = 3}, false, 12},
    /* A variable off the grid is free to take any value. */
    {{4, 4, .lowest = 1, .highest = 4, .groups = &lone_variable, .group_count = 1}, true, 288 * 4},
};

START_TEST(empty_grids_have_their_known_counts) {
    Puzzle *puzzle = puzzle_new(known[_i].geometry, NULL);
    ck_assert(known[_i].has_boxes || cluecore_puzzle_set_regions(puzzle, NULL, NULL));
    ck_assert_int_eq(agree(puzzle, options_from("model=minimal")), known[_i].count);
}
END_TEST

/* The variable is the sum of r1c1 and r1c2, which only 1 and 2 or 1 and 3 keep within 4: 4 of the
 * 12 ordered pairs. */
START_TEST(a_clue_can_bind_a_variable_off_the_grid) {
    Puzzle *puzzle = puzzle_new(
        (Geometry){4, 4, .lowest = 1, .highest = 4, .groups = &lone_variable, .group_count = 1},
        NULL);
    const Clue arrow = {.kind = clue_kind_find("arrow"),
                        .value = NO_VALUE,
                        .cells = (Cell[]){16, 16, 0, 1},
                        .cell_count = 4,
                        .part_lengths = (int[]){1, 3},
                        .part_count = 2};
    ck_assert(puzzle_add_clue(puzzle, &arrow, NULL));
    ck_assert_int_eq(agree(puzzle, pipeline_for(_i)), 288 / 3);
}
END_TEST

void add_tests(TCase *tests) {
    int kinds = 0;
    while (clue_kind_at((size_t)kinds))
        kinds++;
    tcase_add_loop_test(tests, every_configuration_agrees_with_brute_force, 0,
                        configuration_count());
    tcase_add_loop_test(tests, each_kind_of_clue_agrees_with_brute_force, 0, kinds);
    tcase_add_loop_test(tests, each_rule_agrees_with_brute_force, 0, rule_count);
    tcase_add_loop_test(tests, implied_sums_lose_no_solution, 0, geometry_count());
    tcase_add_loop_test(tests, dancing_links_and_symmetry_count_the_same, 0, geometry_count());
    tcase_add_loop_test(tests, empty_grids_have_their_known_counts, 0, COUNT_OF(known));
    tcase_add_loop_test(tests, a_clue_can_bind_a_variable_off_the_grid, 0, 4);
}
