/* The presolver keeps every solution, invents none, and does deduce. */
#include "propagate/presolve.h"
#include "search/task.h"
#include "support/brute.h"
#include "support/invent.h"
#include "support/support.h"

#include <string.h>

typedef struct {
    Presolved outcome;
    Candidates cells[81];
    Grids shown;
} Outcome;

static bool keep(void *shown, const Value *grid) {
    return grids_add(shown, grid);
}

static bool never(void *context) {
    (void)context;
    return false;
}

static Outcome presolve(const Puzzle *puzzle, bool probe) {
    Outcome result = {.shown = {.cell_count = puzzle->cell_count}};
    Presolver presolver = {
        .probe = probe, .found = keep, .interrupted = never, .context = &result.shown};
    Task task;
    Network network;
    task_init(&task, puzzle, NULL);
    ck_assert(task_lower_for_search(&task, puzzle, &network));
    result.outcome = presolve_network(&presolver, &network, NULL, result.cells, NULL);
    network_free(&network);
    ck_assert(task_end(&task, NULL));
    if (result.outcome == PRESOLVED_OPEN && probe) {
        const Candidates open = result.cells[presolver.split.cell];
        ck_assert(candidates_has(open, presolver.split.value) && !candidates_single(open));
    }
    return result;
}

static bool lies_within(const Value *grid, const Candidates *cells, int cell_count) {
    for (int cell = 0; cell < cell_count; cell++)
        if (!candidates_has(cells[cell], grid[cell]))
            return false;
    return true;
}

/* Returns whether the puzzle was settled. */
static bool expect_same_solutions(const Puzzle *puzzle, const Grids *all, bool probe) {
    Outcome result = presolve(puzzle, probe);
    int wrong = 0;
    for (int i = 0; i < result.shown.count; i++)
        wrong += !grids_contain(all, grids_at(&result.shown, i));
    for (int i = 0; i < all->count; i++)
        wrong += result.outcome == PRESOLVED_OPEN
                     ? !lies_within(grids_at(all, i), result.cells, puzzle->cell_count)
                     : !grids_contain(&result.shown, grids_at(all, i));
    ck_assert_int_eq(wrong, 0);
    grids_free(&result.shown);
    return result.outcome == PRESOLVED_EXHAUSTED;
}

START_TEST(it_never_changes_the_solutions) {
    static const struct {
        int size;
        int givens;
        int clues;
    } families[] = {{4, 1, 4}, {6, 8, 4}, {8, 24, 3}, {9, 31, 0}, {9, 30, 3}};
    Random random = {(uint64_t)_i};
    int settled = 0;
    for (int round = 0; round < 60; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(families[_i].size, NULL);
        Value grid[81];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, families[_i].givens + round % 5, round % 7 == 0);
        for (int i = 0; i < families[_i].clues; i++)
            invent_clue(&random, puzzle, invent_kind(&random), grid);
        Grids all = brute_solutions(puzzle, ALL_CLUES, INT32_MAX);
        for (int way = 0; way < 2; way++)
            settled += expect_same_solutions(puzzle, &all, way);
        grids_free(&all);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(settled, 10);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_never_changes_the_solutions, 0, 5);
}
