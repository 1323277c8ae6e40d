#include "tools.h"

#include "base/settings.h"
#include "network/interchange.h"

#include <math.h>

static const struct {
    const char *text;
    uint64_t factor;
} cases[] = {
    {"size 4\n", 24},
    {"size 4\nlatin\n", 24},
    {"size 4\ndiagonal\n", 24},
    {"size 4\nantiknight\n", 24},
    {"size 4\nantiking\n", 24},
    {"size 4\nlatin\nnonconsecutive\n", 1},
    {"size 4\ngiven 2 r3c3\n", 6},
    {"size 4\ngiven 2 r3c3\ngiven 4 r1c2\n", 2},
    {"size 4\ngiven 2 r3c3\ngiven 4 r1c2\ngiven 1 r4c4\n", 1},
    {"size 4\ngiven 2 r3c3\ngiven 2 r3c4\n", 6},
    {"size 4\nodd r2c2\n", 4},
    {"size 4\ncandidates r1c1 : 1 2 4\n", 6},
    {"size 4\ncage r1c1 r2c3 r3c2\n", 24},
    {"size 4\ncage 5 r1c1 r1c2\n", 4},
    {"size 4\ncage 4 r1c1 r1c2\n", 4},
    {"size 4\npalindrome r1c1 r2c2 r2c3\n", 24},
    {"size 4\nthermo r1c1 r1c2\n", 1},
    {"size 4\nwhispers 3 r1c1 r1c2\n", 4},
    {"size 4\nquadruple r2c2 r2c3 r3c2 r3c3 : 1 1\n", 6},
    {"size 4\ntable r1c1 r3c3 : 1 2, 1 3, 4 4\n", 2},
    {"size 4\narrow r1c1 r1c2 r1c3\n", 1},
    {"size 5\nlatin\ndiagonal\n", 120},
};

static uint64_t factor_of(const Puzzle *puzzle) {
    Layout layout;
    Network network;
    ck_assert(layout_init(&layout, puzzle, NULL));
    ck_assert(network_init(&network, puzzle, &layout, NULL));
    const Interchange interchange = interchange_find(&network);
    const uint64_t factor = interchange_factor(&interchange);
    network_free(&network);
    layout_free(&layout);
    return factor;
}

static bool tally_grid(void *count, const uint8_t *grid) {
    (void)grid;
    ++*(uint64_t *)count;
    return true;
}

START_TEST(a_count_by_symmetry_is_the_plain_count) {
    Puzzle *puzzle = parse(cases[_i].text);
    const uint64_t total = count_solutions(puzzle, UINT64_MAX);
    ck_assert_uint_eq(factor_of(puzzle), cases[_i].factor);
    const uint64_t limits[] = {1, 2, 25, total + !total, total + 1, UINT64_MAX};
    cluecore_options *options = cluecore_options_new(NULL);
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        uint64_t visited = 0;
        options->limit = limits[i];
        options->presolve = i % 2 ? PRESOLVE_NONE : PRESOLVE_FULL;
        cluecore_result *plain = cluecore_count(puzzle, options, NULL, NULL, NULL);
        cluecore_result *result =
            cluecore_count_by_symmetry(puzzle, options, tally_grid, &visited, NULL);
        ck_assert_ptr_eq(cluecore_result_puzzle(result), puzzle);
        ck_assert_uint_eq(cluecore_result_count(result), total < limits[i] ? total : limits[i]);
        ck_assert_int_eq(cluecore_result_is_exact(result), total < limits[i]);
        ck_assert_int_eq(cluecore_result_verdict(result), cluecore_result_verdict(plain));
        ck_assert(total >= limits[i] || visited * cases[_i].factor == total);
        cluecore_result_free(result);
        cluecore_result_free(plain);
    }
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* 21! is the first factorial above 2^64. */
START_TEST(a_product_that_is_too_large_is_a_lower_bound) {
    Puzzle *puzzle = parse(_i ? "size 20\n" : "size 21\n");
    ck_assert_uint_eq(factor_of(puzzle), _i ? UINT64_C(2432902008176640000) : UINT64_MAX);
    cluecore_options *options = OPTIONS("limit", "0");
    cluecore_result *result = cluecore_count_by_symmetry(puzzle, options, NULL, NULL, NULL);
    ck_assert_uint_eq(cluecore_result_count(result), INT64_MAX);
    ck_assert(!cluecore_result_is_exact(result));
    cluecore_result_free(result);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

typedef struct {
    double value;
    double low;
    double high;
} Figures;

static Figures estimate(const Puzzle *puzzle, uint64_t probes, uint64_t seed) {
    cluecore_options *options = OPTIONS("effort", probes ? "0.000001" : "1");
    options->seed = seed;
    cluecore_estimate *found = cluecore_estimate_count(puzzle, probes, options, NULL);
    Figures logs = {0};
    ck_assert(cluecore_estimate_log10(found, &logs.value, &logs.low, &logs.high));
    cluecore_estimate_free(found);
    cluecore_options_free(options);
    return (Figures){pow(10, logs.value), pow(10, logs.low), pow(10, logs.high)};
}

/* Felgenhauer and Jarvis's number. */
START_TEST(the_empty_grid_is_estimated_within_five_percent) {
    Puzzle *puzzle = parse("size 9\n");
    const Figures figures = estimate(puzzle, 0, 0);
    ck_assert_double_eq_tol(figures.value / 6670903752021072936960.0, 1, 0.05);
    ck_assert_double_eq_tol(figures.high / figures.value, 1.02, 0.001);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(about_nineteen_intervals_in_twenty_hold_the_count) {
    static const char *const texts[] = {
        "size 5\nlatin\ngiven 1 r1c1\ngiven 2 r2c2\ngiven 3 r1c4\n",
        "size 5\nlatin\nthermo r1c1 r2c2 r3c3\ncage 9 r5c1 r5c2 r4c2\n",
    };
    Puzzle *puzzle = parse(texts[_i]);
    const double total = (double)count_solutions(puzzle, UINT64_MAX);
    int held = 0;
    double sum = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        const Figures figures = estimate(puzzle, 200, seed);
        held += figures.low <= total && total <= figures.high;
        sum += figures.value;
    }
    ck_assert_int_ge(held, 180);
    ck_assert_int_le(held, 198);
    ck_assert_double_eq_tol(sum / 200 / total, 1, 0.02);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_cancelled_estimate_claims_nothing) {
    Puzzle *puzzle = parse("size 9\n");
    cluecore_options *options = cluecore_options_new(NULL);
    cluecore_options_set_cancel(options, cancel_after, &(int){1});
    cluecore_estimate *found = cluecore_estimate_count(puzzle, 0, options, NULL);
    const cluecore_result *result = cluecore_estimate_result(found);
    ck_assert(!cluecore_estimate_log10(found, NULL, NULL, NULL));
    ck_assert(cluecore_result_was_interrupted(result) && !cluecore_result_is_exact(result));
    ck_assert_int_eq(cluecore_result_verdict(result), CLUECORE_UNKNOWN);
    cluecore_estimate_free(found);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_count_by_symmetry_is_the_plain_count, 0, (int)COUNT_OF(cases));
    tcase_add_loop_test(tests, a_product_that_is_too_large_is_a_lower_bound, 0, 2);
    tcase_add_test(tests, the_empty_grid_is_estimated_within_five_percent);
    tcase_add_loop_test(tests, about_nineteen_intervals_in_twenty_hold_the_count, 0, 2);
    tcase_add_test(tests, a_cancelled_estimate_claims_nothing);
}
