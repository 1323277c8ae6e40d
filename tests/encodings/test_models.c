#include "encodings/recorder.h"
#include "engines/oracle.h"

#include <stdlib.h>
#include <string.h>

enum { MINIMAL, EFFICIENT, EXTENDED, TRIAD, MODEL_COUNT, AMO_COUNT = 7, SIZE = 9, AREA = 81 };

static const char *const models[MODEL_COUNT] = {"minimal", "efficient", "extended", "triad"};

typedef struct {
    Layout layout;
    Network network;
    Recorder recorder;
} Encoded;

static void encode_into(Encoded *encoded, const Puzzle *puzzle, Recipe recipe) {
    encoded->recorder = recorder_new();
    ck_assert(layout_init(&encoded->layout, puzzle, NULL));
    ck_assert(network_init(&encoded->network, puzzle, &encoded->layout, NULL));
    ck_assert(encode(&encoded->network, &recipe, &encoded->recorder.sink,
                     &encoded->recorder.variables, NULL));
}

static void encoded_free(Encoded *encoded) {
    recorder_free(&encoded->recorder);
    network_free(&encoded->network);
    layout_free(&encoded->layout);
}

START_TEST(an_empty_grid_has_the_known_size) {
    static const struct {
        const char *amo;
        int model;
        bool dedupe;
        int variables;
        uint64_t clauses;
    } cases[] = {
        {"pairwise", MINIMAL, false, 729, 8829},   {"pairwise", EFFICIENT, false, 729, 11745},
        {"pairwise", EXTENDED, false, 729, 11988}, {"pairwise", TRIAD, false, 1215, 7695},
        {"pairwise", MINIMAL, true, 729, 7371},    {"pairwise", EFFICIENT, true, 729, 10287},
        {"pairwise", EXTENDED, true, 729, 10530},  {"pairwise", TRIAD, true, 1215, 7695},
        {"auto", EXTENDED, true, 729, 10530},      {"sequential", EXTENDED, true, 3321, 7776},
    };
    Puzzle *puzzle = cluecore_puzzle_new(SIZE, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Encoded encoded;
        encode_into(&encoded, puzzle,
                    (Recipe){.amo = amo_find(cases[i].amo),
                             .model = model_find(models[cases[i].model]),
                             .dedupe = cases[i].dedupe});
        ck_assert_int_eq(encoded.recorder.variables.count, cases[i].variables);
        ck_assert_uint_eq(encoded.recorder.clauses.count, cases[i].clauses);
        encoded_free(&encoded);
    }
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* With the presolver on, some literals are constants. The last round is pairwise with dedupe. */
START_TEST(every_combination_lists_what_brute_force_lists) {
    Random random = {(uint64_t)_i};
    for (size_t round = 0; round < 32; round++) {
        Puzzle *puzzle = oracle_puzzle(&random, true);
        Grids solutions = oracle_solutions(puzzle);
        const Backend *backend = backend_at(round % 2) ? backend_at(round % 2) : backend_at(0);
        for (size_t amo = 0; amo <= AMO_COUNT; amo++) {
            cluecore_options *options = oracle_options(
                (const char *[]){"model", models[_i], "amo", amo_name(1 + amo % AMO_COUNT),
                                 "dedupe", amo == AMO_COUNT ? "on" : "off", "backend",
                                 backend->name, "presolve", round % 3 ? "none" : "basic", NULL});
            oracle_expect(puzzle, options, &solutions);
            cluecore_options_free(options);
        }
        grids_free(&solutions);
        cluecore_puzzle_free(puzzle);
    }
}
END_TEST

static bool unit_holds(const Layout *layout, int unit, const Value *grid) {
    Candidates seen = 0;
    for (int i = 0; i < layout->value_count; i++)
        seen |= candidates_of(grid[layout->units[unit].cells[i]]);
    return seen == candidates_up_to(layout->value_count);
}

/* A core of rules needs each unit to bind by itself, and not at all while it is off. */
START_TEST(a_unit_binds_just_while_its_selector_is_on) {
    enum { UNITS = 12, CELLS = 16 };
    Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    Encoded encoded;
    encode_into(&encoded, puzzle,
                (Recipe){.amo = amo_find("pairwise"),
                         .model = model_find(models[_i]),
                         .dedupe = true,
                         .selector_count = rule_count + UNITS});
    const Variables *variables = &encoded.recorder.variables;
    Random random = {0};
    for (int round = 0; round < 200; round++) {
        Value grid[CELLS];
        grid_from_digits(grid, "1234341221434321");
        for (int i = 0; i < 2; i++)
            grid[random_below(&random, CELLS)] = (Value)(1 + random_below(&random, 4));
        Literal assumed[CELLS + UNITS];
        for (int cell = 0; cell < CELLS; cell++)
            assumed[cell] = variables_placement(variables, cell, grid[cell]);
        bool expected = true;
        for (int unit = 0; unit < UNITS; unit++) {
            const bool on = random_below(&random, 4) == 0;
            const Literal selector = variables_selector(variables, rule_count + unit);
            assumed[CELLS + unit] = on ? selector : -selector;
            expected = expected && (!on || unit_holds(&encoded.layout, unit, grid));
        }
        ck_assert_int_eq(recorder_satisfiable(&encoded.recorder, assumed, CELLS + UNITS), expected);
    }
    encoded_free(&encoded);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* A pencil's view of a 9x9, written from the techniques' definitions. */
typedef struct {
    bool ruled_out[AREA][SIZE];
    bool placed[AREA][SIZE];
    bool changed;
} Pencil;

static void mark(Pencil *pencil, bool *flag) {
    pencil->changed |= !*flag;
    *flag = true;
}

static void use_cell(Pencil *pencil, int model, int cell) {
    for (int value = 0; value < SIZE; value++) {
        int rivals = 0;
        for (int other = 0; other < SIZE; other++) {
            rivals += other != value && !pencil->ruled_out[cell][other];
            if (model >= EFFICIENT && other != value && pencil->placed[cell][value])
                mark(pencil, &pencil->ruled_out[cell][other]);
        }
        if (rivals == 0)
            mark(pencil, &pencil->placed[cell][value]);
    }
}

static void use_unit(Pencil *pencil, int model, const Cell *cells, int value) {
    for (int i = 0; i < SIZE; i++) {
        int rivals = 0;
        for (int j = 0; j < SIZE; j++) {
            rivals += j != i && !pencil->ruled_out[cells[j]][value];
            if (j != i && pencil->placed[cells[i]][value])
                mark(pencil, &pencil->ruled_out[cells[j]][value]);
        }
        if (model >= EXTENDED && rivals == 0)
            mark(pencil, &pencil->placed[cells[i]][value]);
    }
}

/* A value that `unit` has only within `other` leaves the rest of `other`. */
static void use_box_line(Pencil *pencil, const Layout *layout, int unit, int other, int value) {
    for (int i = 0; i < SIZE; i++) {
        const int cell = layout->units[unit].cells[i];
        if (!pencil->ruled_out[cell][value] && !layout_unit_has(layout, other, cell))
            return;
    }
    for (int i = 0; i < SIZE; i++)
        if (!layout_unit_has(layout, unit, layout->units[other].cells[i]))
            mark(pencil, &pencil->ruled_out[layout->units[other].cells[i]][value]);
}

static Pencil deduce(const Layout *layout, int model, const Value *givens) {
    Pencil pencil = {.changed = true};
    for (int cell = 0; cell < AREA; cell++)
        if (givens[cell])
            pencil.placed[cell][givens[cell] - 1] = true;
    while (pencil.changed) {
        pencil.changed = false;
        for (int cell = 0; cell < AREA; cell++)
            use_cell(&pencil, model, cell);
        for (int i = 0; i < layout->unit_count * SIZE; i++)
            use_unit(&pencil, model, layout->units[i / SIZE].cells, i % SIZE);
        for (int i = 0; model == TRIAD && i < layout->crossing_count * SIZE; i++) {
            const int *units = layout->crossings[i / SIZE].units;
            use_box_line(&pencil, layout, units[0], units[1], i % SIZE);
            use_box_line(&pencil, layout, units[1], units[0], i % SIZE);
        }
    }
    return pencil;
}

static void expect_propagation(Recorder *recorder, const Value *givens, const Pencil *pencil) {
    Literal assumed[AREA];
    int count = 0;
    for (int cell = 0; cell < AREA; cell++)
        if (givens[cell])
            assumed[count++] = cell * SIZE + givens[cell];
    int8_t *values = recorder_propagate(recorder, assumed, count);
    ck_assert_ptr_nonnull(values);
    int differences = 0;
    for (int i = 0; i < AREA * SIZE; i++)
        differences += values[i + 1] !=
                       pencil->placed[i / SIZE][i % SIZE] - pencil->ruled_out[i / SIZE][i % SIZE];
    ck_assert_int_eq(differences, 0);
    free(values);
}

START_TEST(propagation_makes_just_the_documented_deductions) {
    Puzzle *puzzle = cluecore_puzzle_new(SIZE, NULL);
    Encoded encoded[AMO_COUNT];
    for (size_t amo = 0; amo < AMO_COUNT; amo++)
        encode_into(&encoded[amo], puzzle,
                    (Recipe){.amo = amo_find(amo_name(1 + amo)), .model = model_find(models[_i])});
    Random random = {0};
    int stronger = 0;
    for (int round = 0; round < 20; round++) {
        Value givens[AREA];
        for (int cell = 0; cell < AREA; cell++) {
            const int value = (cell / SIZE % 3 * 3 + cell / SIZE / 3 + cell) % SIZE + 1;
            givens[cell] = random_below(&random, 100) < 36 ? (Value)value : 0;
        }
        const Pencil pencil = deduce(&encoded[0].layout, _i, givens);
        const Pencil weaker = deduce(&encoded[0].layout, _i - 1, givens);
        stronger += memcmp(pencil.ruled_out, weaker.ruled_out, sizeof pencil.ruled_out) != 0;
        for (size_t amo = 0; amo < AMO_COUNT; amo++)
            expect_propagation(&encoded[amo].recorder, givens, &pencil);
    }
    ck_assert_msg(_i == MINIMAL || stronger > 2, "%s was ahead in %d rounds", models[_i], stronger);
    for (size_t amo = 0; amo < AMO_COUNT; amo++)
        encoded_free(&encoded[amo]);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_empty_grid_has_the_known_size);
    tcase_add_loop_test(tests, every_combination_lists_what_brute_force_lists, 0, MODEL_COUNT);
    tcase_add_loop_test(tests, a_unit_binds_just_while_its_selector_is_on, EXTENDED, MODEL_COUNT);
    tcase_add_loop_test(tests, propagation_makes_just_the_documented_deductions, 0, MODEL_COUNT);
}
