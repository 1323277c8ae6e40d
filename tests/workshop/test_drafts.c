#include "tools.h"

#include "clues/kinds.h"
#include "generate/fill.h"
#include "minimize/draft.h"
#include "rules/table.h"

#include <stdlib.h>
#include <string.h>

static bool has_only_solution(const Puzzle *puzzle, const Value *solution) {
    return cluecore_puzzle_validate(puzzle, solution, NULL) && count_solutions(puzzle, 2) == 1;
}

static bool go_together(const Puzzle *puzzle, Symmetries symmetries, int a, int b) {
    const Clue *first = &puzzle->clues[a];
    const Clue *second = &puzzle->clues[b];
    if (!clue_is_given(first) || !clue_is_given(second))
        return a == b;
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++)
        if (symmetries >> symmetry & 1 &&
            symmetry_image(&puzzle->canvas, symmetry, first->cells[0]) == second->cells[0])
            return true;
    return a == b;
}

/* Erases each clue from `first` on, with its images, and counts. */
static void expect_minimal(const cluecore_draft *draft, Symmetries symmetries, int first) {
    const Puzzle *puzzle = cluecore_draft_puzzle(draft);
    const Value *solution = cluecore_result_solution(cluecore_draft_result(draft), 0);
    ck_assert(cluecore_draft_is_minimal(draft));
    ck_assert(has_only_solution(puzzle, solution));
    Puzzle rest = *puzzle;
    rest.clues = memory_new((size_t)puzzle->clue_count, sizeof(Clue));
    for (int erased = first; erased < puzzle->clue_count; erased++) {
        rest.clue_count = 0;
        for (int i = 0; i < puzzle->clue_count; i++)
            if (!go_together(puzzle, symmetries, erased, i))
                rest.clues[rest.clue_count++] = puzzle->clues[i];
        ck_assert(!has_only_solution(&rest, solution));
    }
    free(rest.clues);
}

static const char *const requests[][7] = {
    {"size", "9"},
    {"size", "4"},
    {"box", "3x2"},
    {"symbols", "ABCDEFGH"},
    {"size", "5", "rules", "latin"},
    {"size", "6", "rules", "diagonal"},
    {"size", "6", "rules", "antiknight"},
    {"size", "6", "rules", "nonconsecutive"},
    {"size", "6", "presolve", "none"},
    {"rules", "windoku,disjoint"},
};

START_TEST(generated_puzzles_are_unique_minimal_and_repeatable) {
    cluecore_options *options = options_of(requests[_i]);
    for (uint64_t index = 0; index < (_i ? 3 : 20); index++) {
        cluecore_draft *draft = generated(options, index);
        cluecore_draft *again = generated(options, index);
        expect_minimal(draft, ONLY_IDENTITY, 0);
        char *line = cluecore_draft_format(draft, NULL, NULL);
        char *same = cluecore_draft_format(again, NULL, NULL);
        ck_assert_str_eq(line, same);
        ck_assert_uint_eq(strlen(line), (size_t)cluecore_draft_puzzle(draft)->cell_count + 1);
        ck_assert_ptr_null(cluecore_draft_removed(draft, 0));
        cluecore_string_free(line);
        cluecore_string_free(same);
        cluecore_draft_free(draft);
        cluecore_draft_free(again);
    }
    cluecore_options_free(options);
}
END_TEST

/* Where r1c2 must have its partners. */
static const struct {
    const char *name;
    int partners[SYMMETRY_COUNT];
} patterns[] = {
    {"none", {0}},
    {"rotate180", {98}},
    {"rotate90", {29, 98, 81}},
    {"mirror", {18}},
    {"flip", {92}},
    {"mirror-flip", {18, 92, 98}},
    {"diagonal", {21}},
    {"antidiagonal", {89}},
    {"both-diagonals", {21, 89, 98}},
    {"full", {18, 21, 29, 81, 89, 92, 98}},
};

START_TEST(each_symmetry_shapes_the_pattern) {
    ck_assert_str_eq(cluecore_symmetry_name((size_t)_i), patterns[_i].name);
    Symmetries symmetries = ONLY_IDENTITY;
    for (const int *partner = patterns[_i].partners; *partner; partner++)
        for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++)
            if (symmetry_image((Canvas[]){canvas_of_grid(9, 9)}, symmetry, 1) ==
                (*partner / 10 - 1) * 9 + *partner % 10 - 1)
                symmetries |= (Symmetries)(1 << symmetry);
    cluecore_generator *generator = cluecore_generator_new(NULL, NULL, NULL);
    ck_assert(cluecore_generator_set_symmetry(generator, patterns[_i].name, NULL));
    for (uint64_t index = 0; index < 3; index++) {
        cluecore_draft *draft = cluecore_generate(generator, index, NULL);
        Value givens[81];
        puzzle_givens(cluecore_draft_puzzle(draft), givens);
        ck_assert_int_eq(symmetries_of((Canvas[]){canvas_of_grid(9, 9)}, givens), symmetries);
        expect_minimal(draft, symmetries, 0);
        cluecore_draft_free(draft);
    }
    cluecore_generator_free(generator);
}
END_TEST

START_TEST(a_base_keeps_its_clues) {
    Puzzle *base =
        parse("size 6\ngiven 4 r1c1\ngiven 5 r1c2\nthermo r3c1 r3c2 r4c3\ncage 9 r1c1 r1c2\n");
    cluecore_generator *generator = cluecore_generator_new(base, NULL, NULL);
    for (uint64_t index = 0; index < 5; index++) {
        cluecore_draft *draft = cluecore_generate(generator, index, NULL);
        for (int i = 0; i < base->clue_count; i++)
            ck_assert(clue_equal(&base->clues[i], &cluecore_draft_puzzle(draft)->clues[i]));
        expect_minimal(draft, ONLY_IDENTITY, base->clue_count);
        cluecore_draft_free(draft);
    }
    cluecore_generator_free(generator);
    cluecore_puzzle_free(base);
}
END_TEST

START_TEST(a_shuffled_grid_is_valid_and_random) {
    static const char *const texts[] = {"size 25\n", "size 24\nbox 6x4\n", "size 23\nlatin\n",
                                        "size 64\n"};
    Puzzle *puzzle = parse(texts[_i]);
    Value grids[2][MAX_CELLS];
    Random random = {1};
    for (int i = 0; i < 2; i++) {
        shuffle_grid(puzzle, &random, grids[i]);
        ck_assert(cluecore_puzzle_validate(puzzle, grids[i], NULL));
    }
    int alike = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        alike += grids[0][cell] == grids[1][cell];
    ck_assert_int_lt(alike, puzzle->cell_count / 8);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* A full grid with every dot, X, V and extreme that it has room for. */
static Puzzle *overloaded(uint64_t index, RuleSet rules) {
    cluecore_options *options = OPTIONS("size", "4");
    cluecore_draft *draft = generated(options, index);
    const Value *grid = cluecore_result_solution(cluecore_draft_result(draft), 0);
    Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    ck_assert(puzzle_add_rules(puzzle, rules, NULL));
    for (Cell cell = 0; cell < 16; cell++) {
        ck_assert(cluecore_puzzle_add_given(puzzle, cell, grid[cell], NULL));
        const Cell right[] = {cell, (Cell)(cell % 4 < 3 ? cell + 1 : cell)};
        const Cell down[] = {cell, (Cell)(cell < 12 ? cell + 4 : cell)};
        const Clue clues[] = {
            {&clue_difference, 1, 2, right, .part_count = 0},
            {&clue_difference, 1, 2, down, .part_count = 0},
            {&clue_ratio, 2, 2, right, .part_count = 0},
            {&clue_ratio, 2, 2, down, .part_count = 0},
            {&clue_xv, 5, 2, right, .part_count = 0},
            {&clue_xv, 5, 2, down, .part_count = 0},
            {&clue_maximum, NO_VALUE, 1, right, .part_count = 0},
        };
        for (const Clue *clue = clues; clue < clues + COUNT_OF(clues); clue++)
            if (clue->kind->holds(puzzle, clue, grid))
                ck_assert(puzzle_add_clue(puzzle, clue, NULL));
    }
    cluecore_draft_free(draft);
    cluecore_options_free(options);
    return puzzle;
}

START_TEST(minimizing_respects_negative_rules) {
    for (uint64_t index = 0; index < 16; index++) {
        static const char *const words[] = {"nonconsecutive", "negative-ratio", "negative-xv"};
        RuleSet rules = {{0}};
        for (size_t i = 0; i < COUNT_OF(words); i++)
            if (index >> i & 1)
                rules = rules_union(rules, rules_parse(words[i]));
        Puzzle *puzzle = overloaded(index, rules);
        cluecore_draft *draft = cluecore_minimize(puzzle, NULL, NULL, NULL);
        expect_minimal(draft, ONLY_IDENTITY, 0);
        const size_t removed =
            (size_t)(puzzle->clue_count - cluecore_draft_puzzle(draft)->clue_count);
        ck_assert(cluecore_draft_removed(draft, removed - 1) &&
                  !cluecore_draft_removed(draft, removed));
        cluecore_draft_free(draft);
        cluecore_puzzle_free(puzzle);
    }
}
END_TEST

/* Wherever it is cut short, what comes back is sound, and is called minimal only if it is. */
START_TEST(a_cancelled_minimize_stays_sound) {
    Puzzle *puzzle = parse("123456456123231564564231312645645312");
    cluecore_options *options = cluecore_options_new(NULL);
    bool interrupted = true;
    for (int calls = 1; interrupted; calls += 7) {
        int countdown = calls;
        cluecore_options_set_cancel(options, cancel_after, &countdown);
        cluecore_draft *draft = cluecore_minimize(puzzle, NULL, options, NULL);
        const cluecore_result *result = cluecore_draft_result(draft);
        interrupted = cluecore_result_was_interrupted(result);
        ck_assert(interrupted || (calls > 1 && cluecore_draft_is_minimal(draft)));
        if (cluecore_draft_is_minimal(draft))
            expect_minimal(draft, ONLY_IDENTITY, 0);
        else if (cluecore_draft_puzzle(draft))
            ck_assert(has_only_solution(cluecore_draft_puzzle(draft),
                                        cluecore_result_solution(result, 0)));
        else
            ck_assert_int_eq(cluecore_result_verdict(result), CLUECORE_UNKNOWN);
        cluecore_draft_free(draft);
    }
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(wrong_requests_are_errors) {
    cluecore_error *error = NULL;
    cluecore_options *options = cluecore_options_new(NULL);
    cluecore_options_set_cancel(options, cancel_after, &(int){5});
    cluecore_generator *generator = cluecore_generator_new(NULL, options, NULL);
    ck_assert(!cluecore_generator_set_symmetry(generator, "spiral", &error));
    expect_error(&error, "no symmetry 'spiral'");
    ck_assert(!cluecore_generator_set_difficulty(generator, "fiendish", &error));
    expect_error(&error, "no difficulty 'fiendish'");
    ck_assert(!cluecore_generator_set_min_givens(generator, -1, &error));
    expect_error(&error, "cannot leave -1 givens");
    ck_assert_ptr_null(cluecore_generate(generator, 0, &error));
    expect_error(&error, "stopped before");

    Puzzle *puzzle = parse("size 4\n");
    ck_assert_ptr_null(cluecore_minimize(puzzle, "spiral", NULL, &error));
    expect_error(&error, "no symmetry 'spiral'");
    cluecore_draft *draft = cluecore_minimize(puzzle, NULL, NULL, NULL);
    ck_assert_ptr_null(cluecore_draft_format(draft, NULL, &error));
    expect_error(&error, "the verdict is multiple");
    cluecore_draft_free(draft);
    cluecore_puzzle_free(puzzle);
    cluecore_generator_free(generator);
    cluecore_options_free(options);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, generated_puzzles_are_unique_minimal_and_repeatable, 0,
                        (int)COUNT_OF(requests));
    tcase_add_loop_test(tests, each_symmetry_shapes_the_pattern, 0, (int)COUNT_OF(patterns));
    tcase_add_test(tests, a_base_keeps_its_clues);
    tcase_add_loop_test(tests, a_shuffled_grid_is_valid_and_random, 0, 4);
    tcase_add_test(tests, minimizing_respects_negative_rules);
    tcase_add_test(tests, a_cancelled_minimize_stays_sound);
    tcase_add_test(tests, wrong_requests_are_errors);
}
