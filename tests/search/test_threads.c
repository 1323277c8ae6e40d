/* A search gives the same solutions in the same order on any number of threads, and stops when
 * told. */
#include "support/asking.h"
#include "support/support.h"

#include <pthread.h>
#include <stdatomic.h>

/* The cancel callback runs on whichever thread is searching, which shows who does the work. */
typedef struct {
    pthread_t caller;
    atomic_int by_caller;
    atomic_int by_others;
    const atomic_int *watched; /* if not NULL, the search is cancelled when this gets large */
} Polls;

static bool note_poll(void *context) {
    Polls *polls = context;
    ++*(pthread_equal(pthread_self(), polls->caller) ? &polls->by_caller : &polls->by_others);
    return polls->watched && *polls->watched > 1000;
}

/* Threads start only once a search has run for a while, which is certain only with the first. */
static const char *const engines[] = {"engine=sat", ""};

typedef struct {
    uint64_t hash;
    uint64_t count;
    uint64_t stop_at;
    size_t cell_count;
    pthread_t caller;
    bool threaded;
} Listing;

static bool note(void *context, const uint8_t *grid) {
    Listing *listing = context;
    if (!pthread_equal(pthread_self(), listing->caller))
        ck_abort_msg("the visitor ran on another thread");
    for (size_t cell = 0; cell < listing->cell_count; cell++)
        listing->hash = listing->hash * 1099511628211U + grid[cell];
    return ++listing->count != listing->stop_at;
}

static Listing list(const Puzzle *puzzle, cluecore_options *options, uint64_t stop_at, bool exact) {
    Listing listing = {
        .stop_at = stop_at, .cell_count = (size_t)puzzle->cell_count, .caller = pthread_self()};
    Polls polls = {.caller = pthread_self()};
    cluecore_options_set_cancel(options, note_poll, &polls);
    cluecore_error *error = NULL;
    Result *result = cluecore_count(puzzle, options, note, &listing, &error);
    expect_no_error(error);
    ck_assert_uint_eq(result->count, listing.count);
    ck_assert(result->exact == exact && !result->interrupted);
    cluecore_result_free(result);
    cluecore_options_free(options);
    listing.threaded = polls.by_others > 0;
    return listing;
}

/* Of the 28,200,960 grids of this size, the first row leaves one in 720, and each of the other two
 * givens one in three and one in two. */
static const char six[] = "123456"
                          "45...."
                          "........................";

START_TEST(a_whole_count_is_the_same) {
    const char *engine = engines[_i % 2];
    Puzzle *puzzle = puzzle_from_digits(six);
    const Listing alone = list(puzzle, options_from("jobs=1 %s", engine), 0, true);
    const Listing shared =
        list(puzzle, options_from("jobs=%d %s", _i < 2 ? 2 : 5, engine), 0, true);
    ck_assert_uint_eq(alone.count, 28200960 / 720 / 6);
    ck_assert_uint_eq(shared.count, alone.count);
    ck_assert_uint_eq(shared.hash, alone.hash);
    ck_assert(!alone.threaded);
    ck_assert(shared.threaded || engine != engines[0]);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_limit_or_the_visitor_ends_it_at_the_same_solution) {
    const char *engine = engines[_i];
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    const Listing alone = list(puzzle, options_from("limit=1500 %s", engine), 0, false);
    const Listing limited = list(puzzle, options_from("jobs=3 limit=1500 %s", engine), 0, false);
    const Listing stopped = list(puzzle, options_from("jobs=3 %s", engine), 1500, false);
    ck_assert_uint_eq(alone.count, 1500);
    ck_assert_uint_eq(limited.hash, alone.hash);
    ck_assert_uint_eq(stopped.hash, alone.hash);
    ck_assert(!alone.threaded);
    ck_assert((limited.threaded && stopped.threaded) || engine != engines[0]);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static void expect_interruption(cluecore_options *options) {
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    Result *result = cluecore_count(puzzle, options, NULL, NULL, NULL);
    ck_assert(result && result->interrupted && !result->exact);
    cluecore_result_free(result);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}

/* With two jobs only the other threads are ever told to stop, and without them the limit is met. */
START_TEST(cancelling_ends_every_thread) {
    cluecore_options *options = options_from("limit=100000 jobs=%d %s", _i, engines[0]);
    Polls polls = {.caller = pthread_self()};
    polls.watched = _i > 1 ? &polls.by_others : &polls.by_caller;
    cluecore_options_set_cancel(options, note_poll, &polls);
    expect_interruption(options);
}
END_TEST

START_TEST(a_timeout_ends_every_thread) {
    expect_interruption(options_from("limit=0 timeout=0.2 jobs=%d", _i));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_whole_count_is_the_same, 0, 4);
    tcase_add_loop_test(tests, a_limit_or_the_visitor_ends_it_at_the_same_solution, 0, 2);
    tcase_add_loop_test(tests, cancelling_ends_every_thread, 1, 3);
    tcase_add_loop_test(tests, a_timeout_ends_every_thread, 1, 3);
}
