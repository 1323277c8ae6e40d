/* A search gives the same solutions in the same order on any number of threads, and stops when
 * told. */
#include "support/asking.h"
#include "support/support.h"

#include <stdatomic.h>

typedef struct {
    uint64_t hash;
    uint64_t count;
    uint64_t stop_at;
    size_t cell_count;
} Listing;

static bool note(void *context, const uint8_t *grid) {
    Listing *listing = context;
    for (size_t cell = 0; cell < listing->cell_count; cell++)
        listing->hash = listing->hash * 1099511628211U + grid[cell];
    return ++listing->count != listing->stop_at;
}

static Listing list(const Puzzle *puzzle, cluecore_options *options, uint64_t stop_at, bool exact) {
    Listing listing = {.stop_at = stop_at, .cell_count = (size_t)puzzle->cell_count};
    cluecore_error *error = NULL;
    Result *result = cluecore_count(puzzle, options, note, &listing, &error);
    expect_no_error(error);
    ck_assert_uint_eq(result->count, listing.count);
    ck_assert(result->exact == exact && !result->interrupted);
    cluecore_result_free(result);
    cluecore_options_free(options);
    return listing;
}

/* Of the 28,200,960 grids of this size, the first row leaves one in 720, and each of the other two
 * givens one in three and one in two. */
static const char six[] = "123456"
                          "45...."
                          "........................";

START_TEST(a_whole_count_is_the_same) {
    Puzzle *puzzle = puzzle_from_digits(six);
    const Listing alone = list(puzzle, options_from("jobs=1"), 0, true);
    const Listing shared = list(puzzle, options_from("jobs=%d", 2 + 3 * _i), 0, true);
    ck_assert_uint_eq(alone.count, 28200960 / 720 / 6);
    ck_assert_uint_eq(shared.count, alone.count);
    ck_assert_uint_eq(shared.hash, alone.hash);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_limit_or_the_visitor_ends_it_at_the_same_solution) {
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    const Listing alone = list(puzzle, options_from("limit=1500"), 0, false);
    ck_assert_uint_eq(alone.count, 1500);
    ck_assert_uint_eq(list(puzzle, options_from("jobs=3 limit=1500"), 0, false).hash, alone.hash);
    ck_assert_uint_eq(list(puzzle, options_from("jobs=3"), 1500, false).hash, alone.hash);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static bool is_late(void *calls) {
    return ++*(atomic_int *)calls > 5000;
}

START_TEST(cancelling_or_a_timeout_ends_every_thread) {
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    cluecore_options *options =
        options_from("limit=0 jobs=%d timeout=%s", 1 + _i % 2, _i < 2 ? "0" : "0.2");
    atomic_int calls = 0;
    if (_i < 2)
        cluecore_options_set_cancel(options, is_late, &calls);
    Result *result = cluecore_count(puzzle, options, NULL, NULL, NULL);
    ck_assert(result && result->interrupted && !result->exact);
    cluecore_result_free(result);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_whole_count_is_the_same, 0, 2);
    tcase_add_test(tests, a_limit_or_the_visitor_ends_it_at_the_same_solution);
    tcase_add_loop_test(tests, cancelling_or_a_timeout_ends_every_thread, 0, 4);
}
