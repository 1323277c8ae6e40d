/* The depth-first search against the solver and brute force, and its pauses against itself. */
#include "network/merged_sums.h"
#include "propagate/tree.h"
#include "support/asking.h"
#include "support/brute.h"
#include "support/invent.h"
#include "support/support.h"

/* Compares whole sets of solutions, and returns their size. */
static int expect_all_agree(Puzzle *puzzle) {
    cluecore_options *search = options_from("engine=auto");
    cluecore_options *sat = options_from("engine=sat presolve=none");
    const int count = expect_solutions_as_brute_force(puzzle, search);
    ck_assert_int_eq(expect_solutions_as_brute_force(puzzle, sat), count);
    cluecore_options_free(search);
    cluecore_options_free(sat);
    cluecore_puzzle_free(puzzle);
    return count;
}

START_TEST(search_sat_and_brute_force_agree_on_each_kind) {
    Random random = {(uint64_t)_i};
    int solvable = 0;
    for (int round = 0; round < 2 * geometry_count(); round++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, round % geometry_count(), grid);
        for (int clues = 1 + round % 3; clues > 0; clues--)
            invent_clue(&random, puzzle, clue_kind_at((size_t)_i), round % 5 ? grid : NULL);
        invent_clue(&random, puzzle, invent_kind(&random), grid);
        solvable += expect_all_agree(puzzle) > 0;
    }
    ck_assert_int_ge(solvable, geometry_count() / 3);
}
END_TEST

START_TEST(they_agree_on_each_rule) {
    Random random = {(uint64_t)_i};
    for (int round = 0; round < 2 * geometry_count(); round++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, round % geometry_count(), grid);
        puzzle_add_rules(puzzle, rules_of(_i), NULL);
        expect_all_agree(puzzle);
    }
}
END_TEST

/* Long cages have more sets than are fitted at once, and sets that fit only at first sight. */
START_TEST(they_agree_on_killers) {
    Random random = {(uint64_t)_i};
    for (int round = 0; round < 10; round++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, 28, round % 5 == 0);
        for (int i = 0; i < 8; i++)
            invent_clue(&random, puzzle, clue_kind_find("cage"), grid);
        ck_assert(expect_all_agree(puzzle) > 0 || round % 5 == 0);
    }
}
END_TEST

static void take_solutions(Tree *tree, uint64_t work_limit, Grids *found) {
    Value grid[MAX_CELLS];
    uint64_t work = 0;
    while (tree_next(tree, &work, work_limit, grid) == SEARCH_FOUND) {
        ck_assert(!grids_contain(found, grid));
        ck_assert(grids_add(found, grid));
    }
}

static void expect_same(Grids *found, const Puzzle *puzzle) {
    Grids all = brute_solutions(puzzle, ALL_CLUES, INT32_MAX);
    ck_assert_int_eq(found->count, all.count);
    for (int i = 0; i < all.count; i++)
        ck_assert(grids_contain(found, grids_at(&all, i)));
    grids_free(&all);
    grids_free(found);
}

typedef struct {
    Layout layout;
    Network network;
    Tree tree;
    int merged; /* how many sums */
} Searched;

static void start(Searched *searched, const Puzzle *puzzle) {
    uint64_t work = 0;
    ck_assert(layout_init(&searched->layout, puzzle, NULL));
    ck_assert(network_init(&searched->network, puzzle, &searched->layout, NULL));
    const int before = searched->network.constraint_count;
    ck_assert(network_add_merged_sums(&searched->network, NULL));
    searched->merged = searched->network.constraint_count - before;
    ck_assert(tree_init(&searched->tree, &searched->network, NULL));
    tree_start(&searched->tree, NULL, &work);
}

static void finish(Searched *searched) {
    tree_free(&searched->tree);
    network_free(&searched->network);
    layout_free(&searched->layout);
}

START_TEST(the_remainder_holds_each_solution_not_yet_given_once) {
    Random random = {0};
    int parts = 0;
    for (int round = 0; round < 4 * geometry_count(); round++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, round % geometry_count(), grid);
        Grids found = {.cell_count = puzzle->cell_count};
        Searched whole;
        Searched part;
        start(&whole, puzzle);
        start(&part, puzzle);
        take_solutions(&whole.tree, (uint64_t)random_below(&random, 20000), &found);
        Candidates cells[MAX_CELLS];
        for (int i = 0; tree_remainder(&whole.tree, i, cells); i++, parts++) {
            uint64_t work = 0;
            tree_start(&part.tree, cells, &work);
            take_solutions(&part.tree, UINT64_MAX, &found);
        }
        expect_same(&found, puzzle);
        finish(&whole);
        finish(&part);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(parts, 2 * geometry_count());
}
END_TEST

START_TEST(merged_sums_lose_no_solution) {
    Random random = {0};
    int merged = 0;
    for (int round = 0; round < 6 * geometry_count(); round++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, round % geometry_count(), grid);
        for (int i = 0; i < 5; i++)
            invent_clue(&random, puzzle, clue_kind_find("littlekiller"), grid);
        Grids found = {.cell_count = puzzle->cell_count};
        Searched searched;
        start(&searched, puzzle);
        take_solutions(&searched.tree, UINT64_MAX, &found);
        merged += searched.merged;
        expect_same(&found, puzzle);
        finish(&searched);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(merged, 20);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, search_sat_and_brute_force_agree_on_each_kind, 0, kind_count());
    tcase_add_loop_test(tests, they_agree_on_each_rule, 0, rule_count);
    tcase_add_loop_test(tests, they_agree_on_killers, 0, 4);
    tcase_add_test(tests, the_remainder_holds_each_solution_not_yet_given_once);
    tcase_add_test(tests, merged_sums_lose_no_solution);
}
