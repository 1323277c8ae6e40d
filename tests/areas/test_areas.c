/* Connected areas and regions that are to be found, against enumeration and known counts. */
#include "backends/solver.h"
#include "certificates/formula.h"
#include "formats/reading.h"
#include "puzzle/names.h"
#include "puzzle/variables.h"
#include "support/asking.h"
#include "support/brute.h"
#include "support/invent.h"

#include <cluecore/diagnose.h>
#include <cluecore/edit.h>

#include <stdlib.h>

static const char *const ways[] = {"presolve=full", "presolve=none", "presolve=basic model=minimal",
                                   "engine=backtrack", ""};

typedef struct {
    const Grids *expected;
    int count;
} Visits;

static bool visit(void *context, const Value *grid) {
    Visits *visits = context;
    ck_assert(!visits->expected || grids_contain(visits->expected, grid));
    visits->count++;
    return true;
}

static int count_by(const Puzzle *puzzle, const char *way, const Grids *expected) {
    Visits visits = {.expected = expected};
    cluecore_options *options = options_from("limit=100000 %s", way);
    cluecore_error *error = NULL;
    cluecore_result_free(cluecore_count(puzzle, options, visit, &visits, &error));
    expect_no_error(error);
    cluecore_options_free(options);
    return visits.count;
}

/* The models of a certificate's formula, each of which must be a solution. */
static int count_frozen(const Puzzle *puzzle) {
    Task task;
    Clauses clauses = {0};
    Solver solver;
    task_init(&task, puzzle, NULL);
    ck_assert(certificate_formula(&task, 2, NULL, &clauses));
    ck_assert(solver_open(&solver, backend_at(0), &(SolverSetup){.plain = true}, NULL));
    for (size_t at = 0; at < clauses.length; at += (size_t)clause_length(&clauses.literals[at]) + 1)
        solver_add(&solver, &clauses.literals[at], clause_length(&clauses.literals[at]));
    free(clauses.literals);
    const int values = puzzle->value_count;
    solver.model_size = puzzle->cell_count * values;
    int count = 0;
    for (Answer answer = ANSWER_UNKNOWN;; count++) {
        solver_solve(&solver, NULL, 0, &(Limits){.steps = NO_STEP_LIMIT}, &answer, NULL);
        if (answer != ANSWER_SAT)
            break;
        Value grid[MAX_CELLS] = {0};
        Literal blocking[MAX_CELLS];
        for (int i = 0; i < solver.model_size; i++) {
            if (solver.model[i + 1]) {
                grid[i / values] = (Value)(i % values + 1);
                blocking[i / values] = -(i + 1);
            }
        }
        ck_assert_int_eq(validate_grid(puzzle, grid).kind, FAULT_NONE);
        solver_add(&solver, blocking, puzzle->cell_count);
    }
    solver_close(&solver);
    return count;
}

static void add(Puzzle *puzzle, const char *directive) {
    cluecore_error *error = NULL;
    cluecore_puzzle_add_directive(puzzle, directive, &error);
    expect_no_error(error);
}

/* Every value differs, so these are the tilings of a square: sequence A172477 of the OEIS. */
START_TEST(each_division_counts_once) {
    static const int tilings[] = {[2] = 2, [3] = 10, [4] = 117, [5] = 4006};
    Puzzle *puzzle =
        parse(name_printf("size %dx%d raw\nvalues 1-%d\nchaos\n", _i, _i, _i * _i).text, NULL);
    for (int cell = 0; cell < _i * _i; cell++)
        ck_assert(cluecore_puzzle_add_given(puzzle, cell, cell + 1, NULL));
    ck_assert_int_eq(count_by(puzzle, "engine=backtrack", NULL), tilings[_i]);
    if (_i < 5) {
        ck_assert_int_eq(count_by(puzzle, "presolve=none", NULL), tilings[_i]);
        ck_assert_int_eq(count_frozen(puzzle), tilings[_i]);
    }
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* Tries each way to label the cells from this one on in which no value repeats in a label. */
static void try_labels(const Puzzle *puzzle, Value *grid, int cell, int used, Grids *found) {
    const int count = puzzle->canvas.cell_count;
    const int size = puzzle->clues[0].value;
    if (cell == count) {
        if (validate_grid(puzzle, grid).kind == FAULT_NONE)
            ck_assert(grids_add(found, grid));
        return;
    }
    for (int label = 1; label <= used + 1 && label <= count / size; label++) {
        int members = 0;
        for (int before = 0; before < cell; before++)
            if (grid[count + before] == label)
                members += grid[before] == grid[cell] ? size : 1;
        grid[count + cell] = (Value)label;
        if (members < size)
            try_labels(puzzle, grid, cell + 1, label > used ? label : used, found);
    }
}

static Name any_cell(Random *random, const Puzzle *puzzle, bool as_label) {
    const int count = puzzle->canvas.cell_count;
    return name_cell(puzzle, random_below(random, count) + (as_label ? count : 0));
}

static Name region_clue(Random *random, const Puzzle *puzzle) {
    static const char *const words[] = {"chaosarrow", "chaoscount", "chaosarrow 1", "chaoscount 1"};
    static const char *const arms[] = {"", "", "right", "down left", "up down right"};
    const int form = random_below(random, 10);
    const char *word = words[random_below(random, COUNT_OF(words))];
    Name cells[4];
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        cells[i] = any_cell(random, puzzle, form > 7);
    if (form > 7)
        return name_printf("pair \"a %s b\" %s %s", form == 8 ? "==" : "!=", cells[0].text,
                           cells[1].text);
    if (form < 5)
        return name_printf("%s %s %s", word, cells[0].text, arms[form]);
    return name_printf(form == 5 ? "%s %s / (%s) %s %s" : "%s %s / %s %s / %s", word, cells[0].text,
                       cells[1].text, cells[2].text, cells[3].text);
}

static const struct {
    const char *geometry;
    const char *chaos;
    int givens;
} boards[] = {
    {"size 3x3\nvalues 1-3\nrules latin\n", "chaos", 0},
    {"size 2x4\nrules latin\n", "chaos", 2},
    {"size 2x4\nrules latin\n", "chaos 2", 3},
    {"size 3x4\nvalues 0-3\nrules latin\n", "chaos 3", 6},
    {"size 3x3 raw\nvalues 0-3\n", "chaos", 6},
    {"size 4\nrules latin\n", "chaos", 9},
    {"size 2x3\nvalues 1-4\ngrids r1c1 r3c2\nrules latin\n", "chaos 4", 7},
};

START_TEST(regions_agree_with_enumeration) {
    Random random = {(uint64_t)_i};
    int solvable = 0;
    for (int round = 0; round < 30; round++) {
        Puzzle *plain = parse(boards[_i].geometry, NULL);
        Puzzle *puzzle = parse(boards[_i].geometry, NULL);
        Value grid[MAX_CELLS];
        invent_grid(&random, plain, grid);
        invent_givens(&random, plain, grid, boards[_i].givens, 0);
        add(puzzle, boards[_i].chaos);
        for (int i = 0; i < plain->clue_count; i++)
            ck_assert(puzzle_add_clue(puzzle, &plain->clues[i], NULL));
        const Name first = region_clue(&random, puzzle);
        const Name second = region_clue(&random, puzzle);
        if (round % 3 != 1)
            add(puzzle, first.text);
        if (round % 3 == 1)
            add(puzzle, name_printf("or { %s; odd r1c1 }", second.text).text);

        Grids filled = brute_solutions(plain, ALL_CLUES, 10000);
        Grids expected = {.cell_count = puzzle->cell_count};
        for (int i = 0; i < filled.count; i++) {
            memcpy(grid, grids_at(&filled, i), (size_t)plain->cell_count);
            try_labels(puzzle, grid, 0, 0, &expected);
        }
        char *text = cluecore_puzzle_format(puzzle, "text", NULL);
        Puzzle *again = parse(text, NULL);
        for (size_t way = 0; way < COUNT_OF(ways); way++)
            ck_assert_msg(count_by(again, ways[way], &expected) == expected.count, "%s:\n%s",
                          ways[way], text);
        ck_assert_msg(count_frozen(puzzle) == expected.count, "the certificate:\n%s", text);
        solvable += expected.count > 0;
        cluecore_string_free(text);
        grids_free(&expected);
        grids_free(&filled);
        cluecore_puzzle_free(again);
        cluecore_puzzle_free(puzzle);
        cluecore_puzzle_free(plain);
    }
    ck_assert_int_gt(solvable, 2);
}
END_TEST

START_TEST(areas_agree_with_brute_force) {
    Random random = {(uint64_t)_i};
    int solvable = 0;
    for (int round = 0; round < 12; round++) {
        const int values = 2 + round % 2;
        Puzzle *puzzle = parse(name_printf("size 4 raw\nvalues 1-%d\n", values).text, NULL);
        for (int cell = 0; cell < 16; cell++)
            if ((cell * 5 + round + _i) % 16 >= (values == 2 ? 10 : 7))
                cluecore_puzzle_add_given(puzzle, cell, 1 + random_below(&random, values), NULL);
        const Name size = _i % 2 ? name_printf("%d", 5 + random_below(&random, 5)) : (Name){""};
        const Name area = name_printf("connected %s : %s", size.text, values == 2 ? "1" : "1 3");
        add(puzzle, round % 3
                        ? area.text
                        : name_printf("or { %s; and { given 2 r2c2; given 1 r3c3; given 2 r1c4 } }",
                                      area.text)
                              .text);
        if (_i >= 2)
            add(puzzle, "connected : 2");
        Grids expected = brute_solutions(puzzle, ALL_CLUES, 10000);
        for (size_t way = 0; way < COUNT_OF(ways); way++)
            ck_assert_int_eq(count_by(puzzle, ways[way], &expected), expected.count);
        ck_assert_int_eq(count_frozen(puzzle), expected.count);
        solvable += expected.count > 0;
        grids_free(&expected);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(solvable, 3);
}
END_TEST

/* A square of 3 by 3 has 218 connected sets of cells: sequence A059525 of the OEIS. */
START_TEST(an_area_may_be_a_whole_group) {
    Puzzle *puzzle = parse(
        "size 1x2\nvalues 1-2\nrules latin\nvariables L 3x3\nconnected $L : 1\ngiven 1 r1c1\n",
        NULL);
    for (size_t way = 0; way < COUNT_OF(ways); way++)
        ck_assert_int_eq(count_by(puzzle, ways[way], NULL), 218);
    ck_assert_str_eq(name_clue(puzzle, &puzzle->clues[1]).text, "the connected area of 1 in $L");
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* An area for each value is stated as a tiling too. There are 10 of a 3x3 square by trominoes. */
START_TEST(areas_of_one_size_may_fill_the_grid) {
    Puzzle *puzzle = parse(
        "size 3x3 raw\nvalues 1-3\nconnected 3 : 1\nconnected 3 : 2\nconnected 3 : 3\n", NULL);
    for (size_t way = 0; way < COUNT_OF(ways); way++)
        ck_assert_int_eq(count_by(puzzle, ways[way], NULL), 60);
    /* With that value's area off, the tiling must not bind. */
    add(puzzle, "given 3 r1c1 r3c3");
    Result *result = diagnose_or_fail(puzzle, NULL);
    ck_assert_int_eq(result->diagnosis->core.clues.count, 3);
    ck_assert(clue_list_has(result->diagnosis->core.clues, puzzle->clue_count - 1));
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}
END_TEST

#define FULL "size 2x4\n1234\n3412\nrules latin\n"

static const char *const slips[][3] = {
    {FULL "chaos 2\nchaoscount r2c2\n", "chaos 2", "chaos 4"},
    {FULL "chaos\nchaoscount 1 r2c2\n", "chaoscount 1 r2c2", "chaoscount r2c2"},
    {FULL "chaos\nchaoscount r2c2\nchaosarrow 1 r2c1\n", "chaosarrow 1 r2c1", "chaosarrow r2c1"},
};

START_TEST(each_kind_is_blamed_and_mended) {
    Puzzle *puzzle = parse(slips[_i][0], NULL);
    Result *result = diagnose_or_fail(puzzle, NULL);
    bool is_blamed = false;
    for (int i = 0; i < puzzle->clue_count; i++) {
        char *directive = cluecore_clue_directive(puzzle, &puzzle->clues[i], NULL);
        is_blamed |=
            strcmp(directive, slips[_i][1]) == 0 && clue_list_has(result->diagnosis->core.clues, i);
        cluecore_string_free(directive);
    }
    ck_assert(is_blamed);
    bool is_mended = false;
    const cluecore_fix *fix = NULL;
    for (size_t i = 0; !is_mended && (fix = cluecore_result_fix(result, i)); i++) {
        const char *removed = cluecore_fix_removed(fix, 0);
        const char *added = cluecore_fix_added(fix, 0);
        is_mended = removed && added && strcmp(removed, slips[_i][1]) == 0 &&
                    strcmp(added, slips[_i][2]) == 0;
    }
    ck_assert(is_mended);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static const char *const refusals[][2] = {
    {"chaosarrow r1c1", "needs a chaos construction to be stated before it"},
    {"chaos 3", "divides the number of cells"},
    {"chaos 2", "has more regions than there are values"},
    {"chaos r1c1 r1c2", "lists cells, and takes none"},
    {"connected 1 3", "has '3', expected a cell"},
    {"connected 0 : 1", "has a size of 0"},
    {"connected 3", "lists no values"},
};

START_TEST(a_refused_clue_leaves_the_puzzle_alone) {
    Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    cluecore_error *error = NULL;
    ck_assert(!cluecore_puzzle_add_directive(puzzle, refusals[_i][0], &error));
    expect_error(&error, refusals[_i][1]);
    ck_assert_int_eq(puzzle->cell_count, 16);
    ck_assert_ptr_null(region_variables(puzzle));
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_division_counts_once, 2, 6);
    tcase_add_loop_test(tests, regions_agree_with_enumeration, 0, COUNT_OF(boards));
    tcase_add_loop_test(tests, areas_agree_with_brute_force, 0, 4);
    tcase_add_test(tests, areas_of_one_size_may_fill_the_grid);
    tcase_add_loop_test(tests, each_kind_is_blamed_and_mended, 0, COUNT_OF(slips));
    tcase_add_test(tests, an_area_may_be_a_whole_group);
    tcase_add_loop_test(tests, a_refused_clue_leaves_the_puzzle_alone, 0, COUNT_OF(refusals));
}
