/* Every finding of a diagnosis against brute force. */
#include "clues/kinds.h"
#include "rules/table.h"
#include "support/asking.h"
#include "support/brute.h"
#include "support/invent.h"
#include "support/support.h"

#include <stdlib.h>

static ClueMask mask_of(ClueList list) {
    ClueMask mask = 0;
    for (int i = 0; i < list.count; i++)
        mask |= (ClueMask)1 << list.items[i];
    return mask;
}

static bool is_minimal_core(const Puzzle *puzzle, ClueMask clues) {
    if (brute_count(puzzle, clues, 1))
        return false;
    for (int i = 0; i < puzzle->clue_count; i++)
        if ((clues >> i & 1) && !brute_count(puzzle, clues ^ (ClueMask)1 << i, 1))
            return false;
    return true;
}

static void expect_cores(const Puzzle *puzzle, const Diagnosis *diagnosis) {
    ck_assert(diagnosis->core.minimal && diagnosis->core.minimum);
    ck_assert(is_minimal_core(puzzle, mask_of(diagnosis->core.clues)));
    for (int i = 0; i < diagnosis->disjoint_cores.count; i++) {
        const ClueMask core = mask_of(diagnosis->disjoint_cores.items[i]);
        ck_assert(is_minimal_core(puzzle, core));
        ck_assert(i == 0 || !(core & mask_of(diagnosis->disjoint_cores.items[i - 1])));
    }
    if (puzzle->value_count > 4 || puzzle->clue_count > 12)
        return;
    int count = 0;
    ClueMask shared = ALL_CLUES;
    for (ClueMask clues = 0; clues >> puzzle->clue_count == 0; clues++) {
        if (!is_minimal_core(puzzle, clues))
            continue;
        count++;
        shared &= clues;
        ck_assert_int_ge(__builtin_popcountll(clues), diagnosis->core.clues.count);
    }
    ck_assert_uint_eq(mask_of(diagnosis->in_every_core), shared);
    if (diagnosis->all_cores_complete)
        ck_assert_int_eq(diagnosis->all_cores.count, count);
    for (int i = 0; i < diagnosis->all_cores.count; i++)
        ck_assert(is_minimal_core(puzzle, mask_of(diagnosis->all_cores.items[i])));
}

static int count_after(const Puzzle *puzzle, Edit edit) {
    Clue room[65];
    const Amendment amendment = edit_amendment(&edit);
    const Puzzle edited = amendment_view(puzzle, &amendment, room, NULL);
    return brute_count(&edited, ALL_CLUES, 2);
}

static int count_repairs_of_given(const Puzzle *puzzle, int index, const Value *givens) {
    const int cell = puzzle->clues[index].cells[0];
    const Position from = canvas_position(&puzzle->canvas, cell);
    int count = 0;
    for (int to = 0; to < puzzle->cell_count; to++) {
        const Position at = canvas_position(&puzzle->canvas, to);
        if (abs(at.row - from.row) + abs(at.column - from.column) != 1)
            continue;
        if (!givens[to])
            count += count_after(puzzle, edit_move(puzzle, index, to)) == 1;
        for (int other = 0; to > cell && other < puzzle->clue_count; other++)
            if (clue_is_given(&puzzle->clues[other]) && puzzle->clues[other].cells[0] == to)
                count += count_after(puzzle, edit_swap(puzzle, index, other)) == 1;
    }
    return count;
}

static int count_single_repairs(const Puzzle *puzzle) {
    Value givens[MAX_CELLS];
    puzzle_givens(puzzle, givens);
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        for (int value = 1; !givens[cell] && value <= puzzle->value_count; value++)
            count += count_after(puzzle, edit_add(given_clue(cell, value))) == 1;
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        count += count_after(puzzle, edit_remove(i)) == 1;
        const Range range =
            clue->kind->numbers_to_try ? clue->kind->numbers_to_try(puzzle, clue) : (Range){1, 0};
        for (int value = range.lowest; value <= range.highest; value++)
            count += count_after(puzzle, edit_change(puzzle, i, value)) == 1;
        if (clue_is_given(clue))
            count += count_repairs_of_given(puzzle, i, givens);
    }
    return count;
}

static void expect_repairs(const Puzzle *puzzle, const Diagnosis *diagnosis) {
    int singles = 0;
    int repairs = 0;
    for (int i = 0; i < diagnosis->fix_count; i++) {
        const Fix *fix = &diagnosis->fixes[i];
        Puzzle *mended = cluecore_fix_apply(fix, NULL);
        Grids found = brute_solutions(mended, ALL_CLUES, 2);
        ck_assert_msg(found.count == 1, "%s leaves %d solutions", fix->text, found.count);
        ck_assert(grids_contain(&found, fix->solution));
        ck_assert(i == 0 || !amendments_agree(&fix->amendment, &fix[-1].amendment));
        singles += fix->edit_count == 1;
        repairs += fix->edit_count > 0;
        grids_free(&found);
        cluecore_puzzle_free(mended);
    }
    ck_assert_int_eq(repairs, diagnosis->repair_count);
    ck_assert(diagnosis->repairs_complete);
    ck_assert_int_eq(singles, count_single_repairs(puzzle));
    ck_assert(diagnosis->repair_count > 0 || rules_any(puzzle->rules));
}

static void expect_true_candidates(const Puzzle *puzzle, const Diagnosis *diagnosis) {
    Grids all = brute_solutions(puzzle, ALL_CLUES, INT32_MAX);
    ck_assert(diagnosis->true_candidates_complete);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        Candidates values = 0;
        for (int i = 0; i < all.count; i++)
            values |= candidates_of(grids_at(&all, i)[cell]);
        ck_assert_uint_eq(diagnosis->true_candidates[cell], values);
    }
    grids_free(&all);
}

static void expect_redundant(const Puzzle *puzzle, const Result *result) {
    ck_assert(result->diagnosis->redundant_complete);
    for (int i = 0; i < puzzle->clue_count; i++) {
        Clue room[65];
        const Amendment removal = {.replacements = &(Replacement){.old = i},
                                   .replacement_count = 1};
        const Puzzle without = amendment_view(puzzle, &removal, room, NULL);
        Grids found = brute_solutions(&without, ALL_CLUES, 2);
        ck_assert_int_eq(clue_list_has(result->diagnosis->redundant, i),
                         found.count == 1 && grids_contain(&found, result->solutions[0]));
        grids_free(&found);
    }
}

/* Frees the puzzle, and counts its verdict in `seen`. */
static void expect_findings(Puzzle *puzzle, const cluecore_options *options, int *seen) {
    Result *result = diagnose_or_fail(puzzle, options);
    const int count = brute_count(puzzle, ALL_CLUES, 2);
    const cluecore_verdict verdicts[] = {CLUECORE_IMPOSSIBLE, CLUECORE_UNIQUE, CLUECORE_MULTIPLE};
    ck_assert_int_eq(result->verdict, verdicts[count]);
    if (count == 0)
        expect_cores(puzzle, result->diagnosis);
    else if (count == 1)
        expect_redundant(puzzle, result);
    else
        expect_true_candidates(puzzle, result->diagnosis);
    if (count != 1)
        expect_repairs(puzzle, result->diagnosis);
    seen[count]++;
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}

static Puzzle *invent_classic(Random *random, int size, int wrong) {
    Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
    Value grid[36];
    invent_grid(random, puzzle, grid);
    invent_givens(random, puzzle, grid, (size == 4 ? 3 : 11) + random_below(random, 5), wrong);
    return puzzle;
}

static void mistype_given(Random *random, Puzzle *puzzle) {
    Clue *clue = &puzzle->clues[random_below(random, puzzle->clue_count)];
    if (clue_is_given(clue))
        clue->value = clue->value % puzzle->value_count + 1;
}

START_TEST(every_configuration_finds_the_cores) {
    Random random = {(uint64_t)_i};
    cluecore_options *options = configuration_at(_i);
    int seen[3] = {0};
    for (int round = 0; round < 2 || !seen[0]; round++)
        expect_findings(invent_classic(&random, round % 2 ? 6 : 4, 1), options, seen);
    cluecore_options_free(options);
}
END_TEST

START_TEST(classic_findings_are_exact) {
    Random random = {1};
    /* A low limit leaves the true candidates to the solver. */
    cluecore_options *options = options_from("all-cores limit=%d", _i ? 3 : 1000);
    int seen[3] = {0};
    for (int round = 0; round < 90; round++)
        expect_findings(invent_classic(&random, round % 4 ? 4 : 6, round % 3), options, seen);
    ck_assert(seen[0] > 10 && seen[1] > 3 && seen[2] > 10);
    cluecore_options_free(options);
}
END_TEST

START_TEST(variant_findings_are_exact) {
    Random random = {2};
    cluecore_options *options = options_from("all-cores implied-sums=%s", _i ? "on" : "off");
    int seen[3] = {0};
    for (int round = 0; round < 80; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
        Value grid[16];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, round % 2, 0);
        for (int i = 0; i < 6; i++)
            invent_clue(&random, puzzle, round % 4 ? invent_kind(&random) : &clue_cage,
                        i || round % 3 == 0 ? grid : NULL);
        expect_findings(puzzle, options, seen);
    }
    ck_assert(seen[0] > 10 && seen[1] > 3 && seen[2] > 10);
    cluecore_options_free(options);
}
END_TEST

/* Brute force tries a clue only on full grids, so it can try a wrong one only where those are few.
 */
START_TEST(findings_are_exact_in_any_geometry) {
    Random random = {(uint64_t)_i};
    cluecore_options *options = options_from("all-cores limit=%d", _i % 2 ? 3 : 1000);
    int seen[3] = {0};
    for (int round = 0; round < 9 || !seen[0] || !seen[1] || !seen[2]; round++) {
        ck_assert_int_lt(round, 200);
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, _i, grid);
        const bool is_small = puzzle->cell_count <= 16 && puzzle->value_count <= 4;
        for (int i = 0; is_small && i < 3; i++)
            invent_clue(&random, puzzle, round % 2 ? invent_kind(&random) : &clue_cage,
                        i || round % 3 ? grid : NULL);
        if (round % 3 < 2)
            invent_givens_until_unique(&random, puzzle, grid);
        if (round % 3 == 0)
            mistype_given(&random, puzzle);
        expect_findings(puzzle, options, seen);
    }
    cluecore_options_free(options);
}
END_TEST

/* Adds the marks that a negative rule calls for in the grid, but for one in `skip`. */
static void add_marks(Random *random, Puzzle *puzzle, const Value *grid, Clue mark, int skip) {
    for (int edge = 0; edge < 2 * puzzle->cell_count; edge++) {
        const int other = cell_offset(&puzzle->canvas, edge / 2, edge % 2, 1 - edge % 2);
        const Cell cells[] = {(Cell)(edge / 2), (Cell)other};
        mark.cells = cells;
        mark.cell_count = 2;
        if (other >= 0 && mark.kind->holds(puzzle, &mark, grid) && random_below(random, skip))
            ck_assert(puzzle_add_clue(puzzle, &mark, NULL));
    }
}

/* Erasing one of these clues can take solutions away, where switching it off cannot. */
START_TEST(findings_hold_where_clues_shape_each_other) {
    const Rule rules[] = {rule_of(&rule_negative_ratio), rule_of(&rule_negative_xv)};
    const Clue marks[] = {{&clue_ratio, .value = 2}, {&clue_xv, .value = 5}};
    Random random = {3};
    int seen[3] = {0};
    for (int round = 0; round < 30; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
        Value grid[16];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, round % 3, 0);
        if (_i < 2) {
            ck_assert(puzzle_add_rules(puzzle, rules_of(rules[_i]), NULL));
            add_marks(&random, puzzle, grid, marks[_i], 20);
        }
        for (int i = 0; _i == 2 && i < 5; i++)
            invent_clue(&random, puzzle, i % 3 ? &clue_maximum : &clue_minimum, i ? grid : NULL);
        if (puzzle->clue_count <= 12)
            expect_findings(puzzle, NULL, seen);
        else
            cluecore_puzzle_free(puzzle);
    }
    ck_assert(seen[0] && seen[1] + seen[2]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_configuration_finds_the_cores, 0, configuration_count());
    tcase_add_loop_test(tests, classic_findings_are_exact, 0, 2);
    tcase_add_loop_test(tests, variant_findings_are_exact, 0, 2);
    tcase_add_loop_test(tests, findings_are_exact_in_any_geometry, 0, geometry_count());
    tcase_add_loop_test(tests, findings_hold_where_clues_shape_each_other, 0, 3);
}
