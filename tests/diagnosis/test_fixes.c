/* The fix that undoes a slip is found, and every kind of clue can be blamed and mended. */
#include "support/asking.h"
#include "support/brute.h"
#include "support/invent.h"
#include "support/support.h"

#include <cluecore/edit.h>
#include <cluecore/formats.h>

#include <string.h>

/* Returns the first fix that puts in a clue of this kind in place of another, if there is one. */
static const Fix *expect_sound_fixes(const Result *result, const ClueKind *kind) {
    const Fix *of_kind = NULL;
    const Fix *fix = NULL;
    for (size_t i = 0; (fix = cluecore_result_fix(result, i)); i++) {
        Puzzle *mended = cluecore_fix_apply(fix, NULL);
        ck_assert_msg(mended, "%s cannot be made", fix->text);
        Grids found = brute_solutions(mended, ALL_CLUES, 2);
        ck_assert_msg(found.count == 1, "%s leaves %d solutions", fix->text, found.count);
        ck_assert(grids_contain(&found, cluecore_fix_solution(fix)));
        const Replacement *first = fix->amendment.replacements;
        if (!of_kind && fix->amendment.replacement_count && first->old != NO_CLUE &&
            result->puzzle->clues[first->old].kind == kind)
            of_kind = fix;
        grids_free(&found);
        cluecore_puzzle_free(mended);
    }
    return of_kind;
}

START_TEST(each_kind_can_be_blamed_and_mended) {
    if (kind_needs_regions(clue_kind_at((size_t)_i)))
        return;
    const ClueKind *kind = clue_kind_at((size_t)_i);
    Random random = {(uint64_t)_i};
    bool is_done = false;
    for (int round = 0; !is_done; round++) {
        ck_assert_msg(round < 200, "no %s was blamed and mended", kind->word);
        Puzzle *puzzle = cluecore_puzzle_new(round < 100 ? 4 : 6, NULL);
        Value grid[MAX_CELLS];
        invent_grid(&random, puzzle, grid);
        invent_givens_until_unique(&random, puzzle, grid);
        const int last = puzzle->clue_count;
        if (invent_clue(&random, puzzle, kind, NULL) &&
            !kind->holds(puzzle, &puzzle->clues[last], grid)) {
            Result *result = diagnose_or_fail(puzzle, NULL);
            ck_assert_int_eq(result->verdict, CLUECORE_IMPOSSIBLE);
            ck_assert(clue_list_has(result->diagnosis->core.clues, last));
            ck_assert(expect_sound_fixes(result, kind));
            is_done = true;
            cluecore_result_free(result);
        }
        cluecore_puzzle_free(puzzle);
    }
}
END_TEST

/* The solution is 1234 3412 2143 4321, and the givens below leave only that. */
#define GIVENS "size 4\n1..4\n.4..\n..4.\n.3.1\ngiven 2 r3c1\ngiven 2 r2c4\n"
#define JIGSAW "size 4\n1234\n3412\n2143\n4321\nregions\n"

static const struct {
    const char *puzzle;
    const char *text;
    const char *removed;
    const char *added;
} slips[] = {
    {GIVENS "thermo r1c3 r1c2 r1c1", "reverse the thermometer at r1c3", "thermo r1c3 r1c2 r1c1",
     "thermo r1c1 r1c2 r1c3"},
    {GIVENS "thermo r1c1 r1c2 r1c3 r2c3", "end the thermometer at r1c1 before r2c3",
     "thermo r1c1 r1c2 r1c3 r2c3", "thermo r1c1 r1c2 r1c3"},
    {GIVENS "arrow r1c3 r1c2", "extend the arrow at r1c3 from r1c2 to r1c1",
     "arrow r1c3 / r1c3 r1c2", "arrow r1c3 / r1c3 r1c2 r1c1"},
    {GIVENS "arrow r1c1 r1c2 r1c3", "reverse the arrow at r1c1", "arrow r1c1 / r1c1 r1c2 r1c3",
     "arrow r1c3 / r1c3 r1c2 r1c1"},
    {GIVENS "renban r1c1 r2c2 r1c3", "lead the renban line at r1c1 through r1c2 in place of r2c2",
     "renban r1c1 r2c2 r1c3", "renban r1c1 r1c2 r1c3"},
    {GIVENS "cage 3 r1c1\ncage 7 r1c2 r1c3 r1c4",
     "move r1c2 from the 7 cage at r1c2 to the 3 cage at r1c1", "cage 7 r1c2 r1c3 r1c4",
     "cage 7 r1c3 r1c4"},
    {GIVENS "ratio r1c2 r1c3", "change the black dot between r1c2 and r1c3 to a white dot",
     "ratio 2 r1c2 r1c3", "difference 1 r1c2 r1c3"},
    {GIVENS "ratio r1c2 r1c3", "move the black dot between r1c2 and r1c3 to between r1c2 and r2c2",
     "ratio 2 r1c2 r1c3", "ratio 2 r1c2 r2c2"},
    {GIVENS "skyscraper 4 r2c1 right", "move the 4 skyscraper left of row 2 to row 1",
     "skyscraper 4 r2c1 right", "skyscraper 4 r1c1 right"},
    {GIVENS "odd r1c2", "shift the odd mark at r1c2 one cell right", "odd r1c2", "odd r1c3"},
    {GIVENS "lookandsay 1412 r1c1 r1c2",
     "change the 1412 look-and-say cage at r1c1 to a 1112 look-and-say cage on r1c1 and r1c2",
     "lookandsay 1412 r1c1 r1c2", "lookandsay 1112 r1c1 r1c2"},
    {GIVENS "countdistinct r1c1 r1c2 r1c3",
     "put the ring of the distinct count at r1c1 in another of its cells",
     "countdistinct r1c1 r1c2 r1c3", "countdistinct r1c2 r1c1 r1c3"},
    {GIVENS "equalsum r1c1 / r1c2 r1c3",
     "move a cell of the set of equal sums at r1c1 to the part beside it",
     "equalsum r1c1 / r1c2 r1c3", "equalsum r1c1 r1c2 / r1c3"},
    {GIVENS "linear \"2 -1 = 3\" r1c1 r1c3", "change the linear sum at r1c1 to \"2 -1 = -1\"",
     "linear \"2 -1 = 3\" r1c1 r1c3", "linear \"2 -1 = -1\" r1c1 r1c3"},
    {GIVENS "or { cage 4 r1c1 r1c2; given 1 r1c3 }",
     "change the 4 cage at r1c1 to 3, in the choice of clues at r1c1",
     "or { cage 4 r1c1 r1c2; given 1 r1c3 }", "or { cage 3 r1c1 r1c2; given 1 r1c3 }"},
    {GIVENS "or { given 1 r1c3; and { thermo r1c1 r1c2 r2c3; given 4 r1c4 } }",
     "end the thermometer at r1c1 before r2c3, in the choice of clues at r1c1",
     "or { given 1 r1c3; and { thermo r1c1 r1c2 r2c3; given 4 r1c4 } }",
     "or { given 1 r1c3; and { thermo r1c1 r1c2; given 4 r1c4 } }"},
    {GIVENS "or { given 2 r1c1; given 1 r1c3 }",
     "move r1c1=2 to r1c2, in the choice of clues at r1c1", "or { given 2 r1c1; given 1 r1c3 }",
     "or { given 2 r1c2; given 1 r1c3 }"},
    {GIVENS "rules antiking", "remove the anti-king rule", "rules antiking", NULL},
    {"size 4\n12..\n3412\n2143\n.432\n", "shift the givens of row 4 one cell left", "given 4 r4c2",
     "given 4 r4c1"},
    {"size 4\n1234\n2143\n3412\n4321\n", "exchange the givens of rows 2 and 3", "given 2 r2c1",
     "given 2 r3c1"},
    {"size 4\n..34\n3412\n..43\n4321\ndifference r1c3 r1c4\ncage 3 r2c3 r2c4",
     "add a white dot between r1c2 and r1c3", NULL, "difference 1 r1c2 r1c3"},
    {"size 4\n..34\n3412\n..43\n4321\ncage 3 r2c3 r2c4", "add a 5 cage on r1c2 and r1c3", NULL,
     "cage 5 r1c2 r1c3"},
    {JIGSAW "1112\n1122\n3344\n3344", "move r1c3 from region 1 to region 2", "region 1 r1c3",
     "region 2 r1c3"},
};

static bool is_same(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

START_TEST(the_fix_that_undoes_a_slip_is_listed) {
    cluecore_error *error = NULL;
    Puzzle *puzzle = cluecore_puzzle_parse(slips[_i].puzzle, NULL, &error);
    expect_no_error(error);
    Result *result = diagnose_or_fail(puzzle, NULL);
    ck_assert(cluecore_result_fixes_complete(result));
    expect_sound_fixes(result, NULL);
    const Fix *fix = NULL;
    for (size_t i = 0; (fix = cluecore_result_fix(result, i)); i++)
        if (is_same(cluecore_fix_removed(fix, 0), slips[_i].removed) &&
            is_same(cluecore_fix_added(fix, 0), slips[_i].added))
            break;
    ck_assert_msg(fix, "no fix to %s", slips[_i].text);
    ck_assert_str_eq(cluecore_fix_text(fix), slips[_i].text);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_rare_kind_does_not_trail_a_likelier_fix) {
    Puzzle *puzzle = cluecore_puzzle_parse(GIVENS "cage 4 r1c1 r1c2", NULL, NULL);
    Result *result = diagnose_or_fail(puzzle, NULL);
    ck_assert(cluecore_result_fix(result, 0));
    for (size_t i = 0; cluecore_result_fix(result, i); i++) {
        const Fix *fix = cluecore_result_fix(result, i);
        const ClueKind *kind = fix->amendment.replacements[0].with.kind;
        ck_assert_msg(!kind || kind->is_common, "%s is listed", fix->text);
    }
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_draft_is_finished_with_its_own_kinds) {
    Puzzle *puzzle = cluecore_puzzle_parse("size 4\ncage 3 r1c1 r1c2\n", NULL, NULL);
    Result *result = diagnose_or_fail(puzzle, NULL);
    expect_sound_fixes(result, NULL);
    int finishes = 0;
    for (size_t i = 0; cluecore_result_fix(result, i); i++) {
        const Fix *fix = cluecore_result_fix(result, i);
        finishes += fix->step_count > 1 && !fix->removed.count && strstr(fix->text, "cage on");
    }
    ck_assert_int_eq(finishes, 1);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(the_directive_of_a_region_moves_a_cell) {
    Puzzle *puzzle =
        cluecore_puzzle_parse(JIGSAW "1112\n1122\n3344\n3344\nregion 2 r1c3\n", NULL, NULL);
    ck_assert(puzzle && !puzzle->has_uneven_regions && puzzle->box_height == 2);
    cluecore_puzzle_free(puzzle);
    cluecore_error *error = NULL;
    ck_assert(!cluecore_puzzle_parse(JIGSAW "1111\n1112\n3344\n3344\n", NULL, &error));
    expect_error(&error, "region 1, at r1c1, has 7 cells, expected 4");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_kind_can_be_blamed_and_mended, 0, kind_count());
    tcase_add_loop_test(tests, the_fix_that_undoes_a_slip_is_listed, 0, COUNT_OF(slips));
    tcase_add_test(tests, a_rare_kind_does_not_trail_a_likelier_fix);
    tcase_add_test(tests, a_draft_is_finished_with_its_own_kinds);
    tcase_add_test(tests, the_directive_of_a_region_moves_a_cell);
}
