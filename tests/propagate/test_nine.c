/* The search for the classic 9x9 against brute force, on every kernel that this processor runs. */
#include "propagate/nine/search.h"
#include "puzzle/validate.h"
#include "support/brute.h"
#include "support/invent.h"
#include "support/support.h"

#include <string.h>

static const NineKernel *(*const kernels[])(void) = {nine_kernel_portable, nine_kernel_avx2,
                                                     nine_kernel_avx512};

enum { KERNEL_COUNT = sizeof kernels / sizeof *kernels, ROUNDS = 60 };

typedef struct {
    Grids solutions;
    uint64_t work;
} Run;

static Run no_run(void) {
    return (Run){.solutions = {.cell_count = NINE_CELLS}};
}

/* Adds to `run` until the search ends or the work reaches the limit. */
static SearchEvent resume(NineSearch *search, Run *run, uint64_t work_limit) {
    Value grid[NINE_CELLS];
    SearchEvent event;
    while ((event = nine_search_next(search, &run->work, work_limit, grid)) == SEARCH_FOUND)
        if (!grids_add(&run->solutions, grid))
            ck_abort();
    return event;
}

static Run run_kernel(const Puzzle *puzzle, const NineKernel *kernel, uint64_t work_limit) {
    NineSearch search;
    Run run = no_run();
    nine_search_start(&search, puzzle, NULL);
    search.kernel = kernel;
    resume(&search, &run, work_limit);
    return run;
}

static void expect_same_order(const Grids *a, const Grids *b) {
    ck_assert_int_eq(a->count, b->count);
    if (a->count > 0)
        ck_assert(memcmp(grids_at(a, 0), grids_at(b, 0), (size_t)a->count * NINE_CELLS) == 0);
}

static Run run_every_kernel(const Puzzle *puzzle, uint64_t work_limit) {
    const Run first = run_kernel(puzzle, kernels[0](), work_limit);
    for (int i = 1; i < KERNEL_COUNT; i++) {
        if (!kernels[i]())
            continue;
        Run other = run_kernel(puzzle, kernels[i](), work_limit);
        expect_same_order(&other.solutions, &first.solutions);
        ck_assert_uint_eq(other.work, first.work);
        grids_free(&other.solutions);
    }
    return first;
}

/* Brute force in reading order. The shared one would try pencil marks only on full grids. */
static int count_from(int cell, const Candidates *allowed, Candidates used[3][9]) {
    if (cell == NINE_CELLS)
        return 1;
    Candidates *row = &used[0][cell / 9];
    Candidates *column = &used[1][cell % 9];
    Candidates *box = &used[2][cell / 27 * 3 + cell % 9 / 3];
    const Candidates values = allowed[cell] & ~(*row | *column | *box);
    int count = 0;
    FOR_EACH_VALUE (value, values) {
        const Candidates bit = candidates_of(value);
        *row ^= bit, *column ^= bit, *box ^= bit;
        count += count_from(cell + 1, allowed, used);
        *row ^= bit, *column ^= bit, *box ^= bit;
    }
    return count;
}

static int count_by_brute_force(const Puzzle *puzzle) {
    if (puzzle_only_givens(puzzle))
        return brute_count(puzzle, ALL_CLUES, INT32_MAX);
    Candidates allowed[NINE_CELLS] = {0};
    for (int i = 0; i < puzzle->clue_count; i++)
        allowed[puzzle->clues[i].cells[0]] = puzzle->clues[i].allowed;
    return count_from(0, allowed, (Candidates[3][9]){{0}});
}

static void expect_different_solutions(const Puzzle *puzzle, const Grids *found) {
    Grids seen = {.cell_count = NINE_CELLS};
    for (int i = 0; i < found->count; i++) {
        const Value *grid = grids_at(found, i);
        ck_assert(validate_grid(puzzle, grid).kind == FAULT_NONE && !grids_contain(&seen, grid) &&
                  grids_add(&seen, grid));
    }
    grids_free(&seen);
}

/* Givens in even rounds, and pencil marks alone in odd ones. Some have a mistake. */
static Puzzle *invent_classic(Random *random, int round) {
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    Value grid[NINE_CELLS];
    invent_grid(random, puzzle, grid);
    const bool is_wrong = round % 5 == 0;
    if (round % 2 == 0) {
        invent_givens(random, puzzle, grid, 29 + round % 7, is_wrong);
        return puzzle;
    }
    const int wrong_cell = is_wrong ? random_below(random, NINE_CELLS) : -1;
    for (int cell = 0; cell < NINE_CELLS; cell++) {
        Candidates marks = candidates_of(cell == wrong_cell ? grid[cell] % 9 + 1 : grid[cell]);
        for (int i = 0; i < 3; i++)
            marks |= candidates_of(1 + random_below(random, 9));
        const Clue clue = candidates_clue(cell, marks);
        ck_assert(puzzle_add_clue(puzzle, &clue, NULL));
    }
    return puzzle;
}

START_TEST(every_kernel_agrees_with_brute_force) {
    Random random = {1};
    int with_count[3] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        Puzzle *puzzle = invent_classic(&random, round);
        Run run = run_every_kernel(puzzle, UINT64_MAX);
        expect_different_solutions(puzzle, &run.solutions);
        ck_assert_int_eq(run.solutions.count, count_by_brute_force(puzzle));
        with_count[run.solutions.count < 2 ? run.solutions.count : 2]++;
        grids_free(&run.solutions);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert(with_count[0] && with_count[1] && with_count[2]);
}
END_TEST

/* An empty grid has the deepest search, and values with more than two ways through a band. */
START_TEST(every_kernel_fills_an_empty_grid) {
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    Run run = run_every_kernel(puzzle, 200000);
    ck_assert_int_gt(run.solutions.count, 100);
    expect_different_solutions(puzzle, &run.solutions);
    grids_free(&run.solutions);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(pauses_change_nothing) {
    Random random = {2};
    int pauses = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Puzzle *puzzle = invent_classic(&random, round);
        Run whole = run_kernel(puzzle, nine_kernel_fastest(), UINT64_MAX);
        Run paused = no_run();
        NineSearch search;
        nine_search_start(&search, puzzle, NULL);
        while (resume(&search, &paused, paused.work + 1) == SEARCH_PAUSED)
            pauses++;
        expect_same_order(&paused.solutions, &whole.solutions);
        ck_assert_uint_eq(paused.work, whole.work);
        grids_free(&paused.solutions);
        grids_free(&whole.solutions);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(pauses, ROUNDS);
}
END_TEST

START_TEST(the_remainders_hold_the_other_solutions_in_order) {
    Random random = {3};
    int remainders = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Puzzle *puzzle = invent_classic(&random, round);
        Run whole = run_kernel(puzzle, nine_kernel_fastest(), UINT64_MAX);
        Run pieced = no_run();
        NineSearch search;
        nine_search_start(&search, puzzle, NULL);
        resume(&search, &pieced, (uint64_t)random_below(&random, (int)whole.work));
        Candidates within[NINE_CELLS];
        for (int i = 0; nine_search_remainder(&search, i, within); i++, remainders++) {
            NineSearch part;
            nine_search_start(&part, puzzle, within);
            ck_assert_int_eq(resume(&part, &pieced, UINT64_MAX), SEARCH_EXHAUSTED);
        }
        expect_same_order(&pieced.solutions, &whole.solutions);
        grids_free(&pieced.solutions);
        grids_free(&whole.solutions);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(remainders, ROUNDS);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_kernel_agrees_with_brute_force);
    tcase_add_test(tests, every_kernel_fills_an_empty_grid);
    tcase_add_test(tests, pauses_change_nothing);
    tcase_add_test(tests, the_remainders_hold_the_other_solutions_in_order);
}
