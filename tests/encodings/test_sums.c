/* Each encoding of sums, against arithmetic and against brute force. */
#include "clues/kinds.h"
#include "encodings/models/models.h"
#include "encodings/recorder.h"
#include "encodings/sums/sums.h"
#include "network/lower.h"
#include "support/asking.h"
#include "support/invent.h"

enum { ENCODING_COUNT = 3, MOST_TERMS = 8, MOST_CELLS = 16 * 16, GUARD = 0 };

typedef enum { NO_SELECTORS, RULE_SELECTORS, ALL_SELECTORS, SELECTORS_COUNT } Selectors;

/* One sum on an empty grid. */
typedef struct {
    Puzzle *puzzle;
    Layout layout;
    Network network;
    Cell cells[MOST_TERMS];
    int weights[MOST_TERMS];
    int count;
    int target;
    Value planted[MOST_CELLS];
    Candidates candidates[MOST_CELLS];
    Recipe recipe;
    Recorder recorder;
} Case;

/* With no units in the formula, nothing but the sum can refuse a grid. */
static void one_value_each(Encoder *encoder) {
    model_cells(encoder, EXACTLY_ONE);
}

/* A build may have only one. */
static size_t some_backend(Random *random) {
    return random_below(random, 2) && backend_at(1) ? 1 : 0;
}

static int total_of(const Case *test, const Value *grid) {
    int total = 0;
    for (int i = 0; i < test->count; i++)
        total += test->weights[i] * puzzle_number(test->puzzle, grid[test->cells[i]]);
    return total;
}

/* The cells lie in two rows, so they form large groups, and some occur twice. */
static void invent_sum(Case *test, Random *random) {
    static const int weights[] = {1, 1, 1, 1, 1, 1, -1, -1, -1, 2, -3, 10, -10};
    const int size = test->puzzle->value_count;
    const int common = weights[random_below(random, COUNT_OF(weights))];
    int values[MAX_VALUES] = {0};
    for (int i = 0; i < size; i++)
        values[i] = i + 1;
    random_shuffle(random, values, size);
    for (int cell = 0; cell < size * size; cell++)
        test->planted[cell] = (Value)values[(cell / size + cell) % size];
    test->count = 1 + random_below(random, MOST_TERMS);
    for (int i = 0; i < test->count; i++) {
        test->cells[i] =
            (Cell)(random_below(random, size) + (random_below(random, 4) ? 0 : 3 * size));
        test->weights[i] =
            random_below(random, 3) ? common : weights[random_below(random, COUNT_OF(weights))];
    }
    test->target = total_of(test, test->planted);
    test->target += random_below(random, 5) ? 0 : random_below(random, 41) - 20;
}

static void invent_candidates(Case *test, Random *random) {
    const Candidates all = puzzle_all_values(test->puzzle);
    const bool narrowed = random_below(random, 2);
    for (int cell = 0; cell < test->puzzle->cell_count; cell++)
        test->candidates[cell] = candidates_of(test->planted[cell]);
    for (int i = 0; i < test->count; i++)
        if (!narrowed || random_below(random, 4))
            test->candidates[test->cells[i]] |= narrowed ? random_next(random) & all : all;
}

static void case_open(Case *test, Random *random, const char *encoding, Selectors selectors) {
    static const int sizes[] = {4, 6, 9, 16};
    static const GridModel cells_only = {"cells", one_value_each};
    static const int guard = GUARD;
    *test = (Case){.puzzle = cluecore_puzzle_new(sizes[random_below(random, 4)], NULL),
                   .recorder = recorder_new()};
    test->puzzle->lowest = random_below(random, 2);
    test->recorder.backend = some_backend(random);
    invent_sum(test, random);
    invent_candidates(test, random);
    Network *network = &test->network;
    ck_assert(layout_init(&test->layout, test->puzzle, NULL));
    ck_assert(network_init(network, test->puzzle, &test->layout, NULL));
    network->guards = &guard;
    lower_sum(network, (Span){test->cells, test->count}, test->weights, test->target);
    const int counts[] = {0, network_unit_switch(network, 0), network_switch_count(network)};
    const bool plain = test->puzzle->value_count == 4 && random_below(random, 2);
    test->recipe = (Recipe){.amo = amo_find(NULL),
                            .model = &cells_only,
                            .sums = sums_find(encoding),
                            .candidates = plain ? NULL : test->candidates,
                            .selector_count = counts[selectors]};
    ck_assert(
        encode(network, &test->recipe, &test->recorder.sink, &test->recorder.variables, NULL));
}

static void case_close(Case *test) {
    recorder_free(&test->recorder);
    network_free(&test->network);
    layout_free(&test->layout);
    cluecore_puzzle_free(test->puzzle);
}

static bool repeats_in_unit(const Case *test, const Value *grid) {
    for (int i = 0; i < test->count; i++) {
        for (int j = 0; j < i; j++) {
            const Cell a = test->cells[i];
            const Cell b = test->cells[j];
            if (a != b && grid[a] == grid[b] && layout_shared_unit(&test->layout, a, b) != NO_UNIT)
                return true;
        }
    }
    return false;
}

static bool allows(Case *test, const Value *grid, bool is_on) {
    const Variables *variables = &test->recorder.variables;
    Literal assumptions[MOST_TERMS + 1];
    int count = 0;
    for (int i = 0; i < test->count; i++) {
        const Literal placed = variables_placement(variables, test->cells[i], grid[test->cells[i]]);
        if (placed != LITERAL_TRUE)
            assumptions[count++] = placed;
    }
    if (test->recipe.selector_count)
        assumptions[count++] = (is_on ? 1 : -1) * variables_selector(variables, GUARD);
    return recorder_satisfiable(&test->recorder, assumptions, count);
}

static Value some_value(Random *random, Candidates values) {
    for (int skipped = random_below(random, candidates_count(values)); skipped > 0; skipped--)
        values = candidates_drop_lowest(values);
    return (Value)candidates_lowest(values);
}

/* Tries each value of one cell, with the others at random. Returns how many met the sum. */
static int try_grids(Case *test, Random *random, Selectors selectors) {
    Value grid[MOST_CELLS] = {0};
    const bool near = random_below(random, 2);
    for (int i = 0; i < test->count; i++) {
        const Cell cell = test->cells[i];
        grid[cell] = near && random_below(random, 4) ? test->planted[cell]
                                                     : some_value(random, test->candidates[cell]);
    }
    int met = 0;
    int wrong = 0;
    const Cell varied = test->cells[random_below(random, test->count)];
    FOR_EACH_VALUE (value, test->candidates[varied]) {
        grid[varied] = (Value)value;
        const bool meets = total_of(test, grid) == test->target;
        /* While the units are on, a grid that breaks one may be refused too. */
        if (!meets || selectors == ALL_SELECTORS || !repeats_in_unit(test, grid)) {
            wrong += allows(test, grid, true) != meets;
            met += meets;
        }
        wrong += selectors != NO_SELECTORS && !allows(test, grid, false);
    }
    ck_assert_msg(!wrong, "%s is wrong on %d grids", test->recipe.sums->name, wrong);
    return met;
}

START_TEST(a_formula_allows_just_the_grids_that_meet_its_sum) {
    Random random = {7};
    int met = 0;
    for (int round = 0; round < 180; round++) {
        const Selectors selectors = (Selectors)(round % SELECTORS_COUNT);
        Case test;
        case_open(&test, &random, sums_name(1 + (size_t)_i), selectors);
        for (int i = 0; i < 5; i++)
            met += try_grids(&test, &random, selectors);
        case_close(&test);
    }
    ck_assert_int_gt(met, 200);
}
END_TEST

START_TEST(no_sum_has_more_clauses_than_its_bound) {
    Random random = {8};
    for (int round = 0; round < 60; round++) {
        Case test;
        case_open(&test, &random, sums_name(1 + (size_t)_i), (Selectors)(round % SELECTORS_COUNT));
        const Constraint *sum = test.network.constraints;
        if (test.network.constraint_count && sum->kind == CONSTRAINT_SUM) {
            FormulaSize rest;
            test.network.constraint_count = 0;
            ck_assert(encode_measure(&test.network, &test.recipe, UINT64_MAX, &rest, NULL));
            ck_assert_uint_le(test.recorder.clauses.count - rest.clauses,
                              sums_most_clauses(sum, test.puzzle->value_count));
        }
        case_close(&test);
    }
}
END_TEST

START_TEST(puzzles_with_sums_have_the_solutions_of_brute_force) {
    static const char *const models[] = {"minimal", "extended", "triad"};
    const ClueKind *const kinds[] = {&clue_arrow, &clue_little_killer, &clue_region_sum};
    Random random = {9};
    int solvable = 0;
    for (int round = 0; round < 18; round++) {
        Value grid[MOST_CELLS];
        Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
        puzzle->lowest = random_below(&random, 2);
        invent_grid(&random, puzzle, grid);
        for (int i = 0; i < 2; i++)
            invent_clue(&random, puzzle, kinds[random_below(&random, 3)], round % 5 ? grid : NULL);
        cluecore_options *options =
            options_from("engine=sat sums=%s model=%s presolve=%s backend=%s",
                         sums_name(1 + (size_t)_i), models[round % 3],
                         round / 3 % 2 ? "basic" : "none", backend_at(some_backend(&random))->name);
        solvable += expect_solutions_as_brute_force(puzzle, options) > 0;
        cluecore_options_free(options);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(solvable, 6);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_formula_allows_just_the_grids_that_meet_its_sum, 0,
                        ENCODING_COUNT);
    tcase_add_loop_test(tests, no_sum_has_more_clauses_than_its_bound, 0, ENCODING_COUNT);
    tcase_add_loop_test(tests, puzzles_with_sums_have_the_solutions_of_brute_force, 0,
                        ENCODING_COUNT);
}
