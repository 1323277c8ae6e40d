/* The workshop on oblong, holed and zero-based grids, against brute force. */
#include "tools.h"

#include "puzzle/geometry.h"
#include "support/brute.h"
#include "support/invent.h"

#include <math.h>

static void expect_unique_and_minimal(const cluecore_draft *draft) {
    const Puzzle *puzzle = cluecore_draft_puzzle(draft);
    Grids found = brute_solutions(puzzle, ALL_CLUES, 2);
    ck_assert_int_eq(found.count, 1);
    ck_assert(grids_contain(&found, cluecore_result_solution(cluecore_draft_result(draft), 0)));
    ck_assert(cluecore_draft_is_minimal(draft));
    for (int i = 0; i < puzzle->clue_count; i++)
        ck_assert_int_eq(brute_count(puzzle, ALL_CLUES ^ (ClueMask)1 << i, 2), 2);
    grids_free(&found);
}

START_TEST(generated_and_minimized_puzzles_are_unique_and_minimal) {
    Random random = {(uint64_t)_i};
    Value grid[MAX_CELLS];
    Puzzle *puzzle = invent_puzzle(&random, _i, grid);
    Puzzle *empty = puzzle_new(geometry_of(puzzle), NULL);
    cluecore_generator *generator = cluecore_generator_new(empty, NULL, NULL);
    for (uint64_t index = 0; index < 4; index++) {
        cluecore_draft *draft = cluecore_generate(generator, index, NULL);
        ck_assert(geometry_equal(cluecore_draft_puzzle(draft), empty));
        expect_unique_and_minimal(draft);
        cluecore_draft_free(draft);
    }
    invent_givens(&random, empty, grid, empty->cell_count, 0);
    cluecore_draft *draft = cluecore_minimize(empty, NULL, NULL, NULL);
    expect_unique_and_minimal(draft);
    cluecore_draft_free(draft);
    cluecore_generator_free(generator);
    cluecore_puzzle_free(empty);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* Each of these canvases looks the same after a half turn, which reverses the order of its cells.
 */
START_TEST(a_half_turn_keeps_the_pattern_of_givens) {
    Random random = {(uint64_t)_i};
    Value grid[MAX_CELLS];
    Puzzle *puzzle = invent_puzzle(&random, _i, grid);
    puzzle->clue_count = 0;
    cluecore_generator *generator = cluecore_generator_new(puzzle, NULL, NULL);
    ck_assert(cluecore_generator_set_symmetry(generator, "rotate180", NULL));
    cluecore_draft *draft = cluecore_generate(generator, 0, NULL);
    ck_assert_int_eq(brute_count(cluecore_draft_puzzle(draft), ALL_CLUES, 2), 1);
    puzzle_givens(cluecore_draft_puzzle(draft), grid);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        ck_assert_int_eq(!grid[cell], !grid[puzzle->cell_count - 1 - cell]);
    cluecore_draft_free(draft);
    cluecore_generator_free(generator);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static const Position sharing_a_cell[] = {{0, 3}, {3, 0}};

static const struct {
    Geometry geometry;
    double count;
} known[] = {
    /* A quarter of the 288 second grids has the right value in the shared cell. */
    {{4, 4, sharing_a_cell, 2, .lowest = 0, .highest = 3}, 288 * 72},
    /* Any 5 of 9 values, in any order. */
    {{1, 5, .lowest = 0, .highest = 8}, 9 * 8 * 7 * 6 * 5},
    /* 7! first rows, and 1,854 derangements of each. */
    {{2, 7, .lowest = 2, .highest = 8}, 5040 * 1854},
};

START_TEST(estimates_are_close_to_known_counts) {
    Puzzle *puzzle = puzzle_new(known[_i].geometry, NULL);
    ck_assert(puzzle->canvas.grid_count > 1 || cluecore_puzzle_set_regions(puzzle, NULL, NULL));
    cluecore_estimate *estimate = cluecore_estimate_count(puzzle, 5000, NULL, NULL);
    double value = 0;
    ck_assert(cluecore_estimate_log10(estimate, &value, NULL, NULL));
    ck_assert_double_eq_tol(value, log10(known[_i].count), 0.02);
    cluecore_estimate_free(estimate);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* A comparison validates each answer, and counts a run that disagrees as wrong. */
START_TEST(every_engine_can_be_compared) {
    static const char *const engines[] = {"sat", "backtrack", "dlx"};
    Random random = {1};
    cluecore_comparison *comparison = cluecore_comparison_new(NULL, 3, NULL);
    for (size_t i = 0; i < COUNT_OF(engines); i++)
        ck_assert(cluecore_comparison_add(comparison, engines[i], NULL, NULL, NULL, NULL));
    for (int geometry = 0; geometry < geometry_count(); geometry++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, geometry, grid);
        invent_givens(&random, puzzle, grid, 3, geometry % 2);
        ck_assert(cluecore_comparison_run(comparison, puzzle, NULL));
        cluecore_puzzle_free(puzzle);
    }
    for (size_t i = 0; i < COUNT_OF(engines); i++)
        ck_assert_int_eq((int)cluecore_comparison_count(comparison, i, CLUECORE_RUN_SOLVED),
                         geometry_count());
    cluecore_comparison_free(comparison);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, generated_and_minimized_puzzles_are_unique_and_minimal, 0,
                        geometry_count());
    tcase_add_loop_test(tests, a_half_turn_keeps_the_pattern_of_givens, 0, geometry_count());
    tcase_add_loop_test(tests, estimates_are_close_to_known_counts, 0, COUNT_OF(known));
    tcase_add_test(tests, every_engine_can_be_compared);
}
