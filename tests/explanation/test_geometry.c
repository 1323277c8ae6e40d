/* Explanations of oblong, holed and zero-based puzzles, replayed. */
#include "explaining.h"

#include "puzzle/geometry.h"
#include "support/invent.h"

#include <cluecore/workshop.h>

/* Generates puzzles over the template, and adds the techniques that they take to `used`. */
static void replay_generated(const Puzzle *template, int count, json_t *used) {
    cluecore_error *error = NULL;
    cluecore_generator *generator = cluecore_generator_new(template, NULL, &error);
    for (int i = 0; i < count; i++) {
        cluecore_draft *draft = cluecore_generate(generator, (uint64_t)i, &error);
        expect_no_error(error);
        const Puzzle *puzzle = cluecore_draft_puzzle(draft);
        json_t *explanation = explained(puzzle, NULL);
        expect_confirmed(puzzle, explanation);
        const json_t *steps = json_object_get(explanation, "steps");
        for (size_t at = 0; at < json_array_size(steps); at++)
            json_object_set_new(
                used, json_string_value(json_object_get(json_array_get(steps, at), "technique")),
                json_true());
        cluecore_rating *rating = cluecore_rate(puzzle, NULL, &error);
        expect_no_error(error);
        ck_assert_int_eq((int)cluecore_rating_score(rating),
                         json_integer_value(json_object_get(explanation, "score")));
        cluecore_rating_free(rating);
        json_decref(explanation);
        cluecore_draft_free(draft);
    }
    cluecore_generator_free(generator);
}

/* Keeps the clue only if the grid meets it. */
static void add_true_clue(Random *random, Puzzle *puzzle, const ClueKind *kind, const Value *grid) {
    if (invent_clue(random, puzzle, kind, grid) && !cluecore_puzzle_validate(puzzle, grid, NULL))
        puzzle->clue_count--;
}

START_TEST(each_kind_of_clue_is_explained_in_each_geometry) {
    Random random = {(uint64_t)_i};
    json_t *used = json_object();
    for (int kind = 0; kind < kind_count(); kind++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, _i, grid);
        puzzle->clue_count = 0;
        for (int i = 0; i < 3; i++)
            add_true_clue(&random, puzzle, clue_kind_at((size_t)kind), grid);
        replay_generated(puzzle, 1, used);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert(json_object_get(used, "clue"));
    json_decref(used);
}
END_TEST

static const Position samurai[] = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}};
static const Position twins[] = {{0, 0}, {2, 3}};

static const struct {
    Geometry geometry;
    int cages;
    int count;
    const char *technique; /* one that must come up */
} larger[] = {
    {{6, 9, .lowest = 1, .highest = 9}, 0, 40, "contradiction"},
    {{9, 6, .lowest = 0, .highest = 8}, 0, 40, "pointing"},
    {{6, 6, .lowest = 1, .highest = 9}, 0, 10, "naked-single"},
    {{6, 6, .lowest = 1, .highest = 9}, 14, 10, "naked-pair"},
    {{6, 6, .lowest = 0, .highest = 5}, 14, 10, "unit-total"},
    {{4, 6, .lowest = 2, .highest = 7}, 10, 10, "unit-total"},
    {{6, 6, twins, 2, .lowest = 0, .highest = 5}, 20, 10, "unit-total"},
    {{9, 9, samurai, 5, .lowest = 1, .highest = 9}, 0, 1, "pointing"},
};

START_TEST(larger_puzzles_are_explained) {
    Random random = {(uint64_t)_i};
    json_t *used = json_object();
    for (int round = 0; round < (larger[_i].cages ? 4 : 1); round++) {
        Puzzle *puzzle = puzzle_new(larger[_i].geometry, NULL);
        Value grid[MAX_CELLS];
        if (larger[_i].cages)
            invent_grid(&random, puzzle, grid);
        for (int i = 0; i < larger[_i].cages; i++)
            add_true_clue(&random, puzzle, clue_kind_find("cage"), grid);
        replay_generated(puzzle, larger[_i].count, used);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_msg(json_object_get(used, larger[_i].technique), "only %s", json_dumps(used, 0));
    json_decref(used);
}
END_TEST

/* The 1 of this row can only be in r1c3, but the row need not have a 1. */
START_TEST(a_hidden_single_in_a_unit_that_is_not_full_is_rejected) {
    Puzzle *puzzle = puzzle_new((Geometry){1, 3, .lowest = 1, .highest = 4}, NULL);
    ck_assert(cluecore_puzzle_add_given(puzzle, 0, 2, NULL) &&
              cluecore_puzzle_add_given(puzzle, 1, 3, NULL));
    json_t *explanation =
        json_pack("{s:[{s:s, s:{s:[s]}, s:[{s:s, s:i}]}]}", "steps", "technique", "hidden-single",
                  "reason", "units", "row 1", "place", "cell", "r1c3", "value", 1);
    const json_t *step = NULL;
    ck_assert_pstr_eq(replay(puzzle, explanation, &step), "its reason does not force the value");
    json_decref(explanation);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_kind_of_clue_is_explained_in_each_geometry, 0,
                        geometry_count());
    tcase_add_loop_test(tests, larger_puzzles_are_explained, 0, COUNT_OF(larger));
    tcase_add_test(tests, a_hidden_single_in_a_unit_that_is_not_full_is_rejected);
}
