#include "explaining.h"

#include "clues/kinds.h"
#include "explanation/rating.h"
#include "techniques/chain.h"

#include <string.h>

static const struct {
    const char *technique;
    const char *band;
    const char *puzzle;
} examples[] = {
    {"naked-single", "hard", NEEDS_X_WING},
    {"x-wing", "hard", NEEDS_X_WING},
    {"pointing", "hard",
     ".2...8..3..8....9.4..6.35....7..1....3...6...5.6.....7.6.2..1.....3.......9....48"},
    {"naked-triple", "hard",
     ".2...8..3..8....9.4..6.35....7..1....3...6...5.6.....7.6.2..1.....3.......9....48"},
    {"claiming", "hard",
     ".....82.....47......6.9.85.9.7.5.61..5892..............8..........8...9446....5.1"},
    {"naked-pair", "hard",
     ".8.....7.79..4.36.....2.48.3....1....6...5.....2...65.....19....19..67........5.."},
    {"hidden-pair", "hard",
     ".7..8.3.......4...54..7...8.3...9......4.7.699..1..72.861.9....3...........5.1..."},
    {"hidden-triple", "hard",
     ".....31...9...86.3..5.....8.3.6.....26..3..9.8...24..............4.57......8.1.42"},
    {"xy-wing", "hard",
     "...3.2.1.6..58.9....8....274...6..8.7....1.......7....896........1...84..7..56..."},
    {"swordfish", "hard",
     ".3...467.....5....8...3..9..78...3.......5.....3.6..........7.....6.82.954...9.6."},
    {"naked-quad", "expert",
     ".....4..7..5..8....3217...53...2.....76....3.......74..613....9983....1..5......6"},
    {"contradiction", "expert", NEEDS_CHAIN},
    {"nested-contradiction", "extreme", NEEDS_NESTING},
};

/* The quick way to a band must agree with the explanation, under any ceiling. */
static void expect_same_band(const Puzzle *puzzle, const json_t *explanation) {
    size_t expected = 0;
    while (strcmp(cluecore_band_name(expected),
                  json_string_value(json_object_get(explanation, "band"))) != 0)
        expected++;
    Task task;
    task_init(&task, puzzle, NULL);
    for (size_t ceiling = 0; cluecore_band_name(ceiling); ceiling += 2) {
        cluecore_band band = CLUECORE_BAND_EASY;
        ck_assert(rating_band(&task, puzzle, (cluecore_band)ceiling, &band));
        ck_assert_uint_eq(band, expected > ceiling ? ceiling + 1 : expected);
    }
    ck_assert(task_end(&task, NULL));
}

START_TEST(each_technique_is_found_and_confirmed) {
    Puzzle *puzzle = parsed(examples[_i].puzzle);
    json_t *explanation = explained(puzzle, NULL);
    ck_assert_ptr_nonnull(step_using(explanation, examples[_i].technique));
    ck_assert_str_eq(json_string_value(json_object_get(explanation, "band")), examples[_i].band);
    expect_confirmed(puzzle, explanation);
    expect_same_band(puzzle, explanation);
    json_decref(explanation);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* Too rare to come from the generator. Row 1 has 1 to 4 only in columns 1, 2, 4 and 7. */
START_TEST(a_hidden_quad_is_found) {
    Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
    static const Cell others[] = {2, 4, 5, 7, 8};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        const Clue marks = {.kind = &clue_candidates,
                            .value = NO_VALUE,
                            .cell_count = 1,
                            .cells = &others[i],
                            .allowed = candidates_up_to(9) & ~candidates_up_to(4)};
        ck_assert(puzzle_add_clue(puzzle, &marks, NULL));
    }
    Task task;
    Network network;
    Chain chain;
    task_init(&task, puzzle, NULL);
    ck_assert(rating_lower(&task, puzzle, &network));
    ck_assert(chain_init(&chain, &network, task_poll, &task, NULL));
    trail_start(&chain.trail);
    ck_assert(!chain_advance(&chain, (Reach){TIER_DIRECT, TIER_PATTERN, ANY_ROUNDS}, 0));
    ck_assert_int_eq(chain.trail.steps.count, chain.trail.premise_count + 1);
    ck_assert_ptr_eq(trail_last(&chain.trail)->technique, &hidden_quad);
    ck_assert_uint_eq(chain.trail.cells[6], candidates_up_to(4));
    chain_free(&chain);
    network_free(&network);
    ck_assert(task_end(&task, NULL));
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(the_table_runs_from_simple_to_hard) {
    for (int i = 1; i < TECHNIQUE_COUNT; i++) {
        ck_assert_int_ge(techniques[i]->cost, techniques[i - 1]->cost);
        ck_assert_int_ge(techniques[i]->band, techniques[i - 1]->band);
        ck_assert_int_ge(techniques[i]->tier, techniques[i - 1]->tier);
    }
}
END_TEST

static const char *const templates[] = {
    "size 4",
    "size 5\nrules latin",
    "size 8",
    "size 9",
    "size 6\nrules diagonal",
    "size 6\nrules antiknight",
    "size 6\nrules antiking",
    "size 6\nrules nonconsecutive",
    "size 6\nrules disjoint",
    ("size 6\ncage 10 r1c1 r1c2 r2c2\ncage 12 r1c3 r2c3 r2c4\ncage 7 r1c4 r1c5 r2c5\n"
     "cage 8 r2c1 r3c1\ncage 8 r3c2 r4c2 r4c3\ncage 7 r3c3 r3c4\ncage r5c3 r5c4 r4c4"),
    "size 6\nthermo r1c1 r2c2 r3c3\narrow r6c1 r5c2 r4c3\nrenban r1c6 r2c5 r3c5\nxv V r6c5 r6c6",
    "size 6\nsandwich 5 r2c0\nskyscraper 3 r0c4\nmaximum r4c2\nodd r1c1\npalindrome r5c5 r4c4 r3c3",
};

START_TEST(generated_puzzles_are_confirmed) {
    Puzzle *base = parsed(templates[_i]);
    cluecore_generator *generator = cluecore_generator_new(base, NULL, NULL);
    for (uint64_t index = 0; index < 10; index++) {
        cluecore_draft *draft = cluecore_generate(generator, index, NULL);
        ck_assert_ptr_nonnull(draft);
        const Puzzle *puzzle = cluecore_draft_puzzle(draft);
        json_t *explanation = explained(puzzle, NULL);
        expect_confirmed(puzzle, explanation);
        expect_same_band(puzzle, explanation);
        json_decref(explanation);
        cluecore_draft_free(draft);
    }
    cluecore_generator_free(generator);
    cluecore_puzzle_free(base);
}
END_TEST

START_TEST(many_kinds_of_clue_are_confirmed) {
    Puzzle *puzzle = loaded("examples/variants.txt");
    json_t *explanation = explained(puzzle, NULL);
    ck_assert(step_using(explanation, "unit-total") && step_using(explanation, "clue-claiming"));
    expect_confirmed(puzzle, explanation);
    json_decref(explanation);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static const struct {
    const char *technique;
    const char *puzzle;
} unfinished[] = {
    {"combinations", "size 9\narrow r1c1 r1c2 r1c3 r1c4"},
    {"clue-pointing", "size 6\nquadruple r1c1 r1c2 r2c1 r2c2 : 5"},
    {"clue-and-unit", "size 6\ndifference 1 r1c1 r1c2\ncandidates r1c6 : 1 2"},
    {"two-clues", "size 6\ndifference 1 r1c1 r1c2\ndifference 1 r1c2 r1c3"},
    {"clue", "size 4\nvariables S 2\nthermo $S1 r1c1 $S2\nor { given 1 r1c2; cage 3 r1c2 r1c3 }"},
    {"hidden-single", "..343412..434.21"},
};

START_TEST(several_solutions_are_explained_as_far_as_logic_goes) {
    Puzzle *puzzle = parsed(unfinished[_i].puzzle);
    json_t *explanation = explained(puzzle, NULL);
    ck_assert_ptr_nonnull(step_using(explanation, unfinished[_i].technique));
    ck_assert_uint_gt(json_array_size(json_object_get(explanation, "open")), 0);
    ck_assert(json_is_true(json_object_get(explanation, "exhausted")));
    expect_confirmed(puzzle, explanation);
    json_decref(explanation);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(without_effort_the_solver_fills_in) {
    Puzzle *puzzle = parsed(NEEDS_NESTING);
    cluecore_options *options = options_with("effort", "0.00001");
    json_t *explanation = explained(puzzle, options);
    ck_assert_ptr_nonnull(step_using(explanation, "search"));
    expect_confirmed(puzzle, explanation);
    json_decref(explanation);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_rating_adds_up_its_steps) {
    Puzzle *puzzle = parsed(NEEDS_CHAIN);
    cluecore_rating *rating = cluecore_rate(puzzle, NULL, NULL);
    const cluecore_explanation *explanation = cluecore_rating_explanation(rating);
    const cluecore_step *step = NULL;
    uint64_t sum = 0;
    double bits = 1000;
    for (size_t i = 0; (step = cluecore_explanation_step(explanation, i)); i++) {
        sum += cluecore_step_cost(step);
        ck_assert_double_le(cluecore_step_uncertainty(step), bits);
        bits = cluecore_step_uncertainty(step);
    }
    ck_assert_double_eq(bits, 0);
    ck_assert_uint_eq(cluecore_rating_score(rating), sum);
    ck_assert_int_eq(cluecore_rating_band(rating), CLUECORE_BAND_EXPERT);

    const cluecore_step *hardest = cluecore_rating_hardest(rating);
    ck_assert_str_eq(cluecore_step_technique(hardest), "contradiction");
    sum = 50;
    for (size_t i = 0; (step = cluecore_step_inner(hardest, i)); i++)
        sum += cluecore_step_cost(step);
    ck_assert_uint_eq(cluecore_step_cost(hardest), sum);

    uint64_t nodes = 0;
    int depth = 0;
    ck_assert(cluecore_rating_backtracking(rating, &nodes, &depth));
    ck_assert(depth >= 1 && nodes > (uint64_t)depth);

    cluecore_explanation *hint = cluecore_hint(puzzle, NULL, NULL);
    ck_assert_str_eq(cluecore_step_text(cluecore_explanation_step(hint, 0)),
                     cluecore_step_text(cluecore_explanation_step(explanation, 0)));
    ck_assert_ptr_null(cluecore_explanation_step(hint, 1));
    cluecore_explanation_free(hint);
    cluecore_rating_free(rating);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static bool count_down(void *context) {
    int *left = context;
    return --*left < 0;
}

START_TEST(cancelling_leaves_the_steps_so_far) {
    Puzzle *puzzle = parsed(NEEDS_CHAIN);
    cluecore_options *options = cluecore_options_new(NULL);
    cluecore_explanation *whole = cluecore_explain(puzzle, NULL, NULL);
    int partial = 0;
    bool interrupted = true;
    for (int polls = 0, left = 0; interrupted; left = polls += 7) {
        cluecore_options_set_cancel(options, count_down, &left);
        cluecore_rating *rating = cluecore_rate(puzzle, options, NULL);
        const cluecore_explanation *cut = cluecore_rating_explanation(rating);
        interrupted = cluecore_result_was_interrupted(cluecore_explanation_result(cut));
        size_t count = 0;
        for (; cluecore_explanation_step(cut, count); count++)
            ck_assert_str_eq(cluecore_step_text(cluecore_explanation_step(cut, count)),
                             cluecore_step_text(cluecore_explanation_step(whole, count)));
        char *texts[] = {cluecore_rating_text(rating, NULL),
                         cluecore_explanation_text(cut, 0, NULL),
                         cluecore_rating_json(rating, NULL)};
        const bool is_partial = count && cluecore_explanation_step(whole, count);
        partial += is_partial;
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            ck_assert(!is_partial || !strstr(texts[i], "score"));
            cluecore_string_free(texts[i]);
        }
        cluecore_rating_free(rating);
    }
    ck_assert_int_gt(partial, 3);
    cluecore_explanation_free(whole);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_technique_is_found_and_confirmed, 0, COUNT_OF(examples));
    tcase_add_test(tests, a_hidden_quad_is_found);
    tcase_add_test(tests, the_table_runs_from_simple_to_hard);
    tcase_add_loop_test(tests, generated_puzzles_are_confirmed, 0, COUNT_OF(templates));
    tcase_add_test(tests, many_kinds_of_clue_are_confirmed);
    tcase_add_loop_test(tests, several_solutions_are_explained_as_far_as_logic_goes, 0,
                        COUNT_OF(unfinished));
    tcase_add_test(tests, without_effort_the_solver_fills_in);
    tcase_add_test(tests, a_rating_adds_up_its_steps);
    tcase_add_test(tests, cancelling_leaves_the_steps_so_far);
}
