/* The replay is only worth something if it turns false steps away. */
#include "explaining.h"

static void expect_rejected(const Puzzle *puzzle, const json_t *explanation, const json_t *step) {
    const json_t *at_fault = NULL;
    ck_assert_ptr_nonnull(replay(puzzle, explanation, &at_fault));
    ck_assert_ptr_eq(at_fault, step);
}

/* Has each elimination in turn remove the cell's true value, which no reason can support. */
START_TEST(removing_the_true_value_is_rejected) {
    Puzzle *puzzle = _i ? loaded("examples/variants.txt") : parsed(NEEDS_X_WING);
    json_t *explanation = explained(puzzle, NULL);
    const json_t *steps = json_object_get(explanation, "steps");
    const json_t *solution = json_object_get(explanation, "solution");
    const Board board = {.puzzle = puzzle};
    int tried = 0;
    for (size_t i = 0; i < json_array_size(steps) && tried < 24; i++) {
        const json_t *step = json_array_get(steps, i);
        json_t *removal = json_array_get(json_object_get(step, "eliminate"), 0);
        if (!removal)
            continue;
        json_t *value = json_object_get(removal, "value");
        const json_int_t stated = json_integer_value(value);
        const int cell = board_cell(&board, json_object_get(removal, "cell"));
        json_integer_set(value, json_integer_value(board_entry(&board, solution, cell)));
        const json_t *at_fault = NULL;
        ck_assert_pstr_eq(replay(puzzle, explanation, &at_fault),
                          "its reason does not rule the value out");
        ck_assert_ptr_eq(at_fault, step);
        json_integer_set(value, stated);
        tried++;
    }
    ck_assert_int_gt(tried, 0);
    json_decref(explanation);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* A true conclusion from a reason that lacks a part. */
static const struct {
    const char *puzzle; /* or NULL for the example with many kinds of clue */
    const char *technique;
    const char *part;
    size_t index;
} omissions[] = {
    {NEEDS_X_WING, "hidden-single", "units", 0},
    {NEEDS_X_WING, "x-wing", "units", 0},
    {NEEDS_X_WING, "x-wing", "cover", 1},
    {NEEDS_CHAIN, "contradiction", "steps", 0},
    {NULL, "clue", "clues", 0},
    {NULL, "unit-total", "clues", 0},
    {NULL, "naked-pair", "values", 0},
    {NULL, "clue-claiming", "cover", 0},
};

START_TEST(an_incomplete_reason_is_rejected) {
    Puzzle *puzzle =
        omissions[_i].puzzle ? parsed(omissions[_i].puzzle) : loaded("examples/variants.txt");
    json_t *explanation = explained(puzzle, NULL);
    const json_t *step = step_using(explanation, omissions[_i].technique);
    json_t *part = json_object_get(json_object_get(step, "reason"), omissions[_i].part);
    ck_assert_int_eq(json_array_remove(part, omissions[_i].index), 0);
    expect_rejected(puzzle, explanation, step);
    json_decref(explanation);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* That also shows the proofs to have no spare step. */
START_TEST(a_proof_with_a_gap_is_rejected) {
    Puzzle *puzzle = parsed(NEEDS_CHAIN);
    json_t *explanation = explained(puzzle, NULL);
    json_t *inner = json_object_get(
        json_object_get(step_using(explanation, "contradiction"), "reason"), "steps");
    ck_assert_uint_ge(json_array_size(inner), 3);
    for (size_t i = 1; i < json_array_size(inner); i++) {
        json_t *dropped = json_incref(json_array_get(inner, i));
        const json_t *at_fault = NULL;
        json_array_remove(inner, i);
        ck_assert_ptr_nonnull(replay(puzzle, explanation, &at_fault));
        json_array_insert_new(inner, i, dropped);
    }
    expect_confirmed(puzzle, explanation);
    json_decref(explanation);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_path_must_take_singles_first_and_reach_the_end) {
    Puzzle *puzzle = parsed(NEEDS_X_WING);
    json_t *explanation = explained(puzzle, NULL);
    json_t *steps = json_object_get(explanation, "steps");
    json_array_remove(steps, json_array_size(steps) - 1);
    expect_rejected(puzzle, explanation, NULL);
    json_array_insert(steps, 0, step_using(explanation, "x-wing"));
    const json_t *at_fault = NULL;
    ck_assert_pstr_eq(replay(puzzle, explanation, &at_fault), "it passes over a single");
    json_decref(explanation);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, removing_the_true_value_is_rejected, 0, 2);
    tcase_add_loop_test(tests, an_incomplete_reason_is_rejected, 0, COUNT_OF(omissions));
    tcase_add_test(tests, a_proof_with_a_gap_is_rejected);
    tcase_add_test(tests, a_path_must_take_singles_first_and_reach_the_end);
}
