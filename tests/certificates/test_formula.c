/* A certificate is only as true as its formula, whose models must be exactly the solutions. */
#include "backends/solver.h"
#include "certificates/formula.h"
#include "clues/kinds.h"
#include "rules/table.h"
#include "support/brute.h"
#include "support/invent.h"
#include "support/support.h"

#include <cluecore/formats.h>

#include <stdlib.h>
#include <string.h>

/* Requires that the formula passes each grid just when the validator does, and counts those. */
static int compare_version(const Puzzle *puzzle, int version, const Grids *grids) {
    Task task;
    Clauses clauses = {0};
    Solver solver;
    task_init(&task, puzzle, NULL);
    certificate_formula(&task, version, NULL, &clauses);
    expect_no_error(task.error);
    ck_assert(solver_open(&solver, backend_at(0), &(SolverSetup){.plain = true}, NULL));
    for (size_t at = 0; at < clauses.length; at += (size_t)clause_length(&clauses.literals[at]) + 1)
        solver_add(&solver, &clauses.literals[at], clause_length(&clauses.literals[at]));
    int solutions = 0;
    for (int i = 0; i < grids->count; i++) {
        const Value *grid = grids_at(grids, i);
        Literal placements[MAX_CELLS];
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            placements[cell] = cell * puzzle->value_count + grid[cell];
        Answer answer = ANSWER_UNKNOWN;
        solver_solve(&solver, placements, puzzle->cell_count, &(Limits){.steps = NO_STEP_LIMIT},
                     &answer, NULL);
        const bool solves = validate_grid(puzzle, grid).kind == FAULT_NONE;
        if (answer != (solves ? ANSWER_SAT : ANSWER_UNSAT))
            ck_abort_msg("version %d is wrong about grid %d of\n%s", version, i,
                         cluecore_puzzle_format(puzzle, "text", NULL));
        solutions += solves;
    }
    solver_close(&solver);
    free(clauses.literals);
    return solutions;
}

static int compare_with_validator(const Puzzle *puzzle, const Grids *grids) {
    int solutions = 0;
    for (int version = certificate_version(puzzle); version <= LATEST_CERTIFICATE_VERSION;
         version++)
        solutions = compare_version(puzzle, version, grids);
    return solutions;
}

static Grids random_grids(Random *random, int size, int count) {
    Puzzle *empty = cluecore_puzzle_new(size, NULL);
    Grids grids = {.cell_count = empty->cell_count};
    Value grid[MAX_CELLS];
    invent_grid(random, empty, grid);
    for (int i = 0; i < count; i++) {
        int values[MAX_VALUES];
        for (int value = 0; value < size; value++)
            values[value] = value + 1;
        random_shuffle(random, values, size);
        for (int cell = 0; cell < empty->cell_count; cell++)
            grid[cell] = (Value)values[grid[cell] - 1];
        grids_add(&grids, grid);
    }
    cluecore_puzzle_free(empty);
    return grids;
}

START_TEST(each_kind_of_clue_means_what_the_validator_says) {
    if (kind_needs_regions(clue_kind_at((size_t)_i)))
        return;
    Random random = {(uint64_t)_i};
    int solutions = 0;
    int tried = 0;
    for (int round = 0; round < 16; round++) {
        const int size = round % 4 ? 4 : 6;
        Grids grids = random_grids(&random, size, 40);
        Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
        for (int clues = round % 3 ? 1 : 2; clues > 0; clues--)
            invent_clue(&random, puzzle, clue_kind_at((size_t)_i), round % 5 ? grids.values : NULL);
        solutions += compare_with_validator(puzzle, &grids);
        tried += grids.count;
        grids_free(&grids);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert(solutions > 0 && solutions < tried);
}
END_TEST

/* Marks the neighbours that would break a negative rule, all but `skipped` of them. */
static void mark_pairs(Puzzle *puzzle, const Value *grid, int skipped) {
    static const struct {
        const ClueKind *kind;
        int value;
    } marks[] = {
        {&clue_difference, 1}, {&clue_ratio, 2}, {&clue_ratio, 3}, {&clue_xv, 5}, {&clue_xv, 10}};
    for (int pair = 0, found = 0; pair < 2 * puzzle->cell_count; pair++) {
        const int other = cell_offset(&puzzle->canvas, pair / 2, pair % 2, 1 - pair % 2);
        for (size_t i = 0; other >= 0 && i < COUNT_OF(marks); i++) {
            const Clue clue = {.kind = marks[i].kind,
                               .value = marks[i].value,
                               .cells = (const Cell[]){(Cell)other, (Cell)(pair / 2)},
                               .cell_count = 2};
            if (clue.kind->holds(puzzle, &clue, grid) && found++ != skipped)
                ck_assert(puzzle_add_clue(puzzle, &clue, NULL));
        }
    }
}

START_TEST(a_negative_rule_spares_just_the_marked_pairs) {
    Random random = {(uint64_t)_i};
    Grids grids = random_grids(&random, 6, 1);
    int solutions = 0;
    int tried = 0;
    for (int skipped = -1; skipped < 40; skipped += 2, tried++) {
        Puzzle *puzzle = cluecore_puzzle_new(6, NULL);
        ck_assert(puzzle_add_rules(puzzle, rules_of((Rule)_i), NULL));
        mark_pairs(puzzle, grids.values, skipped);
        solutions += compare_with_validator(puzzle, &grids);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert(solutions > 0 && solutions < tried);
    grids_free(&grids);
}
END_TEST

/* Latin squares of size 5 meet the rules on moves; those of size 4 meet the rules on boxes. An X
 * needs size 6. */
START_TEST(each_rule_means_what_the_validator_says) {
    const bool needs_boxes = _i == rule_of(&rule_windoku) || _i == rule_of(&rule_disjoint);
    Puzzle *puzzle = cluecore_puzzle_new(needs_boxes                       ? 4
                                         : _i == rule_of(&rule_negative_x) ? 6
                                                                           : 5,
                                         NULL);
    Grids grids = brute_solutions(puzzle, ALL_CLUES, 300);
    ck_assert(puzzle_add_rules(puzzle, rules_of((Rule)_i), NULL));
    Grids solutions = brute_solutions(puzzle, ALL_CLUES, 20);
    ck_assert_int_lt(compare_with_validator(puzzle, &grids), grids.count);
    ck_assert_int_eq(compare_with_validator(puzzle, &solutions), solutions.count);
    grids_free(&solutions);
    grids_free(&grids);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* Grids that meet the units and the givens, and some with a cell changed, which mostly do not. */
static Grids grids_around(Random *random, const Puzzle *puzzle, const Value *solution) {
    Grids grids = brute_solutions(puzzle, ALL_CLUES, 60);
    grids_add(&grids, solution);
    for (int i = 0; i < 30; i++) {
        Value grid[MAX_CELLS];
        memcpy(grid, solution, (size_t)puzzle->cell_count);
        grid[random_below(random, puzzle->cell_count)] =
            (Value)(1 + random_below(random, puzzle->value_count));
        grids_add(&grids, grid);
    }
    return grids;
}

START_TEST(each_kind_of_clue_means_the_same_in_each_geometry) {
    Random random = {(uint64_t)_i};
    int solutions = 0;
    for (int round = 0; round < 2 * geometry_count(); round++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, round % geometry_count(), grid);
        Grids grids = grids_around(&random, puzzle, grid);
        for (int clues = 1 + round % 2; clues > 0; clues--)
            invent_clue(&random, puzzle, clue_kind_at((size_t)_i), round % 5 ? grid : NULL);
        solutions += compare_with_validator(puzzle, &grids);
        grids_free(&grids);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(solutions, geometry_count());
}
END_TEST

START_TEST(each_rule_means_the_same_in_each_geometry) {
    Random random = {(uint64_t)_i};
    int solutions = 0;
    for (int round = 0; round < geometry_count() || !solutions; round++) {
        ck_assert_int_lt(round, 3000);
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, round % geometry_count(), grid);
        Grids grids = grids_around(&random, puzzle, grid);
        if (puzzle_add_rules(puzzle, rules_of((Rule)_i), NULL)) {
            if (rule_at((Rule)_i)->is_negative)
                mark_pairs(puzzle, grid, round % 3 - 1);
            solutions += compare_with_validator(puzzle, &grids);
        }
        grids_free(&grids);
        cluecore_puzzle_free(puzzle);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_kind_of_clue_means_the_same_in_each_geometry, 0, kind_count());
    tcase_add_loop_test(tests, each_rule_means_the_same_in_each_geometry, 0, rule_count);
    tcase_add_loop_test(tests, each_kind_of_clue_means_what_the_validator_says, 0, kind_count());
    for (Rule rule = 0; rule < rule_count; rule++) {
        if (rule_at(rule)->is_negative)
            tcase_add_loop_test(tests, a_negative_rule_spares_just_the_marked_pairs, rule,
                                rule + 1);
        if (rule_at(rule)->unit_at || rule_at(rule)->forbids)
            tcase_add_loop_test(tests, each_rule_means_what_the_validator_says, rule, rule + 1);
    }
}
