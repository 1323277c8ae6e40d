#include "engines/cover.h"
#include "engines/oracle.h"
#include "search/reference.h"

#include <cluecore/formats.h>

#include <stdlib.h>

static const Engine *const engines[] = {&engine_backtrack, &engine_dlx};

static const char easy[] =
    "9.........4.1.8..68.2.75.9...84...7.27.....14.3...76...5.86.9.36..9.1.2.........8";

static Puzzle *parse(const char *text) {
    cluecore_error *error = NULL;
    Puzzle *puzzle = cluecore_puzzle_parse(text, NULL, &error);
    expect_no_error(error);
    return puzzle;
}

typedef struct {
    Tally tally;
    EngineCounts counts;
} Searched;

static Searched search_all(const Engine *engine, const Puzzle *puzzle, Random *shuffle) {
    Task task;
    task_init(&task, puzzle, NULL);
    Searched searched;
    searched.tally =
        search_by_engine(&task, engine, (Query){.limit = NO_LIMIT}, shuffle, &searched.counts);
    ck_assert(task_end(&task, NULL) && searched.tally.exact);
    return searched;
}

START_TEST(lists_what_brute_force_and_sat_list) {
    const Engine *engine = engines[_i];
    cluecore_options *alone = oracle_options((const char *[]){"engine", engine->name, NULL});
    cluecore_options *presolved =
        oracle_options((const char *[]){"engine", engine->name, "presolve", "full", NULL});
    Random random = {(uint64_t)_i};
    int seen[3] = {0};
    for (int round = 0; round < 300; round++) {
        Puzzle *puzzle = oracle_puzzle(&random, engine->has_sums);
        Grids solutions = oracle_solutions(puzzle);
        oracle_expect(puzzle, alone, &solutions);
        oracle_expect(puzzle, presolved, &solutions);
        oracle_expect(puzzle, NULL, &solutions);
        ck_assert_uint_eq(search_all(engine, puzzle, &random).tally.count,
                          (uint64_t)solutions.count);
        seen[solutions.count < 2 ? solutions.count : 2]++;
        grids_free(&solutions);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_msg(seen[0] > 20 && seen[1] > 20 && seen[2] > 20, "verdicts: %d, %d and %d", seen[0],
                  seen[1], seen[2]);
    cluecore_options_free(alone);
    cluecore_options_free(presolved);
}
END_TEST

START_TEST(counts_nodes_contradictions_and_depth) {
    static const struct {
        const char *text;
        uint64_t solutions;
        EngineCounts counts;
    } cases[] = {
        {"123.341221434321", 1, {1, 0, 0}},
        {"11..............", 0, {1, 1, 0}},
        /* One rectangle of ones and twos can be filled in two ways. */
        {"..343412..434321", 2, {3, 0, 1}},
        /* Three cells of a row share two values, which singles see only after a guess. */
        {"size 9\ncandidates 12 r1c1\ncandidates 12 r1c2\ncandidates 12 r1c3\n", 0, {3, 2, 1}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Puzzle *puzzle = parse(cases[i].text);
        const Searched searched = search_all(engines[_i], puzzle, NULL);
        ck_assert_uint_eq(searched.tally.count, cases[i].solutions);
        ck_assert_uint_eq(searched.counts.nodes, cases[i].counts.nodes);
        ck_assert_uint_eq(searched.counts.contradictions, cases[i].counts.contradictions);
        ck_assert_int_eq(searched.counts.depth, cases[i].counts.depth);
        cluecore_puzzle_free(puzzle);
    }
}
END_TEST

/* The two cells share a row and cannot both be 1. Whichever is guessed first gets it. */
START_TEST(backtracking_breaks_ties_by_degree) {
    static const char *const texts[] = {
        "size 9\ncandidates 12 r1c1\ncandidates 12 r1c9\ncage r1c1 r5c5\n",
        "size 9\ncandidates 12 r1c1\ncandidates 12 r1c9\ncage r1c9 r5c5\n",
    };
    Puzzle *puzzle = parse(texts[_i]);
    cluecore_options *options = oracle_options((const char *[]){"engine", "backtrack", NULL});
    Result *result = cluecore_solve(puzzle, options, NULL);
    ck_assert_int_eq(cluecore_result_solution(result, 0)[_i ? 8 : 0], 1);
    cluecore_result_free(result);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static bool never(void *context) {
    (void)context;
    return false;
}

START_TEST(the_matrix_is_knuths) {
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    Task task;
    task_init(&task, puzzle, NULL);
    Network network;
    Cover cover;
    ck_assert(task_lower(&task, puzzle, &network));
    ck_assert(cover_init(&cover, &(EngineRun){.interrupted = never}, &network, NULL));
    ck_assert_int_eq(cover.row_count, 729);
    ck_assert_int_eq(cover.column_count, 324);
    ck_assert_int_eq(cover.node_count, 1 + 324 + 4 * 729);
    free(cover.nodes);
    network_free(&network);
    task_end(&task, NULL);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static bool count_down(void *left) {
    return --*(int *)left < 0;
}

START_TEST(a_cancelled_search_claims_nothing) {
    Puzzle *puzzle = parse("size 9\nrules antiking\n");
    cluecore_options *options =
        oracle_options((const char *[]){"engine", engines[_i]->name, "limit", "0", NULL});
    for (int polls = 0; polls < 1000; polls += 333) {
        int left = polls;
        cluecore_options_set_cancel(options, count_down, &left);
        Result *result = cluecore_count(puzzle, options, NULL, NULL, NULL);
        ck_assert(result->interrupted && !result->exact);
        ck_assert_int_eq(result->verdict, result->count > 1 ? CLUECORE_MULTIPLE : CLUECORE_UNKNOWN);
        ck_assert_int_eq(left, -1);
        cluecore_result_free(result);
    }
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(effort_ends_a_search) {
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    Task task;
    task_init(&task, puzzle, NULL);
    task_allow(&task, 1);
    const Tally tally =
        search_by_engine(&task, engines[_i], (Query){.limit = NO_LIMIT}, NULL, NULL);
    ck_assert(!tally.exact && tally.count > 0 && !task.interrupted);
    ck_assert(task_end(&task, NULL));
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* The widest masks, and value 64 in particular. */
START_TEST(completes_the_largest_grid) {
    Puzzle *puzzle = cluecore_puzzle_new(MAX_VALUES, NULL);
    bool added = true;
    for (int cell = MAX_VALUES; cell < MAX_CELLS; cell++) {
        const int row = cell / MAX_VALUES;
        added &= cluecore_puzzle_add_given(puzzle, cell,
                                           (row % 8 * 8 + row / 8 + cell) % MAX_VALUES + 1, NULL);
    }
    ck_assert(added);
    ck_assert_uint_eq(search_all(engines[_i], puzzle, NULL).tally.count, 1);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static bool show_ones(EngineRun *run, const Network *network, cluecore_error **error) {
    (void)error;
    Value grid[MAX_CELLS];
    for (int cell = 0; cell < network->layout->cell_count; cell++)
        grid[cell] = 1;
    return run->found(run->context, grid);
}

START_TEST(a_false_solution_is_an_error) {
    Puzzle *puzzle = puzzle_from_digits(easy);
    Task task;
    task_init(&task, puzzle, NULL);
    const Engine liar = {.name = "liar", .search = show_ones};
    const Tally tally = search_by_engine(&task, &liar, (Query){.limit = 2}, NULL, NULL);
    ck_assert(tally.count == 0 && !tally.exact);
    cluecore_error *error = NULL;
    task_end(&task, &error);
    expect_error(&error, "false model: row 1 has 1 twice");
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, lists_what_brute_force_and_sat_list, 0, COUNT_OF(engines));
    tcase_add_loop_test(tests, counts_nodes_contradictions_and_depth, 0, COUNT_OF(engines));
    tcase_add_loop_test(tests, backtracking_breaks_ties_by_degree, 0, 2);
    tcase_add_test(tests, the_matrix_is_knuths);
    tcase_add_loop_test(tests, a_cancelled_search_claims_nothing, 0, COUNT_OF(engines));
    tcase_add_loop_test(tests, effort_ends_a_search, 0, COUNT_OF(engines));
    tcase_add_loop_test(tests, completes_the_largest_grid, 0, COUNT_OF(engines));
    tcase_add_test(tests, a_false_solution_is_an_error);
}
