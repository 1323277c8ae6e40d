/* Puzzles keep their solutions in Sudoku Maker's terms, and documents all that a fix leaves be. */
#include <cluecore/edit.h>

#include "formats/reading.h"
#include "sudokumaker/documents.h"
#include "support/brute.h"
#include "support/invent.h"

#include "formats/sudokumaker/types.h"

#include <stdlib.h>

enum { ALL_GRIDS = 288 };

/* Returns false if the format refuses the puzzle. */
static bool keeps_solutions(const Puzzle *puzzle) {
    char *link = cluecore_puzzle_format(puzzle, "sudokumaker", NULL);
    if (!link)
        return false;
    Puzzle *copy = parse(link, NULL);
    Grids grids = brute_solutions(puzzle, ALL_CLUES, ALL_GRIDS);
    ck_assert_int_eq(brute_count(copy, ALL_CLUES, ALL_GRIDS), grids.count);
    for (int i = 0; i < (int)grids.count; i++)
        ck_assert(cluecore_puzzle_validate(copy, grids_at(&grids, i), NULL));
    grids_free(&grids);
    cluecore_puzzle_free(copy);
    cluecore_string_free(link);
    return true;
}

START_TEST(random_clues_keep_their_solutions) {
    Random random = {(uint64_t)_i};
    const ClueKind *kind = clue_kind_at((size_t)_i);
    int held = 0;
    for (int round = 0; round < 12; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
        for (int count = 0; count <= round % 2; count++)
            invent_clue(&random, puzzle, kind, NULL);
        if (round % 3 == 2)
            puzzle_add_rules(puzzle, rules_of((Rule)random_below(&random, rule_count)), NULL);
        held += keeps_solutions(puzzle);
        cluecore_puzzle_free(puzzle);
    }
    /* Random cells seldom meet at an edge or a corner. */
    const MakerType *type = maker_type_for(&(Clue){.kind = kind, .value = NO_VALUE});
    ck_assert(held || !type || type->form == FORM_EDGES || type->form == FORM_CORNERS);
}
END_TEST

static const char every_square[] =
    "diverse 4 \"1, 2 3\" r1c1 r1c2 r2c2 r2c1 / r1c2 r1c3 r2c3 r2c2 / r1c3 r1c4 r2c4 r2c3 / r2c1 "
    "r2c2 r3c2 r3c1 / r2c2 r2c3 r3c3 r3c2 / r2c3 r2c4 r3c4 r3c3 / r3c1 r3c2 r4c2 r4c1 / r3c2 r3c3 "
    "r4c3 r4c2 / r3c3 r3c4 r4c4 r4c3";

static const char *const held[] = {
    "rules windoku",
    "rules entropy",
    "rules globalmod",
    "lookandsay 0312 r1c1 r2c3\nmodular 2 r1c1 r1c2 r1c3\nentropic r3c1 r3c2 r3c3",
    "rules nonconsecutive\ndifference r1c1 r2c1",
    "rules negative-ratio negative-xv\nratio 3 r2c2 r1c2\nxv V r1c1 r1c2",
    "greater r1c1 r3c2\nextraregion 4 r1c3 r3c3",
    "quadruple r2c2 r2c3 r1c2 r1c3 : 1 1",
    "renban r1c1 r1c2 / r1c2 r2c3 r3c4\nclone r1c1 r1c2 / r3c2 r3c3",
    every_square,
};

START_TEST(what_the_editor_says_otherwise_is_restated) {
    char text[1024];
    snprintf(text, sizeof text, "size 4\n%s\n", held[_i]);
    Puzzle *puzzle = parse(text, NULL);
    ck_assert(keeps_solutions(puzzle));
    cluecore_puzzle_free(puzzle);
}
END_TEST

static const Case refused[] = {
    {"size 4\nvalues 0-3\ncage 0 r1c1", "the 0 cage at r1c1"},
    {"size 4\narrow r1c2 r1c1 / r1c1 r2c1 r3c1 r4c1", "the arrow from r1c2"},
    {"size 4\nregionsum r1c1 r1c2 r1c3 r2c2 r1c1", "the region sum line from"},
    {"size 4\npair \"a + b != 6\" r1c1 r1c2", "the pair line from"},
    {"size 4\nvariables A", "a 4x4 grid"},
};

START_TEST(what_would_change_its_meaning_is_refused) {
    Puzzle *puzzle = parse(refused[_i].input, NULL);
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_puzzle_format(puzzle, "sudokumaker", &error));
    expect_error(&error, refused[_i].expected);
    cluecore_puzzle_free(puzzle);
}
END_TEST

#define KEPT                                                                                       \
    ",{'type':2000,'lines':[[{'x':0.50,'y':1e0}]]},{'type':4000,'cells':[3]},"                     \
    "{'type':301,'disabled':true,'cages':[{'cells':[0],'value':9}]}"
#define BOTH(before, old, new, after) WITH(before old after KEPT), WITH(before new after KEPT)
#define RED "'style':{'color':'#f00'}"

/* A document, and what it becomes when it is mended into the puzzle that the second states. */
static const Case mends[] = {
    {BOTH("{'type':301,'name':'Mine','cages':[{'value':", "3", "4", ",'cells':[0,1]}]," RED "}")},
    {BOTH("{'type':301,'cages':[{'cells':[0,1", ",2],'value':6},{'cells':[3",
          "],'value':6},{'cells':[2,3", "],'value':4}]}")},
    {BOTH("{'type':300,'thermometers':[[8,9],", "[0,1,2]", "[2,1,0]", ",[12,13]]," RED "}")},
    {BOTH("{'type':300,'thermometers':[[0,1]],'slow':", "false", "true", "}")},
    {BOTH("{'type':401,'lines':[[0,1]],'minDifference':", "3", "2", "," RED "}")},
    {BOTH("{'type':400,'lines':[", "[0,1],[8,9],[1,2]", "[0,1,2,3],[8,9]", "]}")},
    {BOTH("{'type':100,'cells':[", "1,2,3", "1,3", "]}")},
    {BOTH("{'type':305,'cells':[0,5", "", ",10", "]," RED "}")},
    {BOTH("{'type':200,'clues':[{'value':1,'edge':1}", "", ",{'value':1,'edge':4}",
          "],'negative':[1]}")},
    {BOTH("{'type':201,'clues':[{'value':", "2,'edge':1}],'negative':[2",
          "3,'edge':1}],'negative':[3", "]}")},
    {BOTH("{'type':202,'clues':[],'negative':[", "5,10", "", "]}")},
    {BOTH("{'type':202,'clues':[", "", "{'value':5,'edge':1}", "],'negative':[5]}")},
    {BOTH("{'type':202,'clues':[],'negative':[", "5,10", "10", "]}")},
    {BOTH("{'type':200,'clues':[],'negative':[", "3", "", "]}")},
    {BOTH("{'type':502,'clues':[{'value':6,'outerCell':", "1", "2", "}]," RED "}")},
    {BOTH("{'type':13}", ",{'type':12}", "", "")},
    {WITH("{'type':13}"), WITH("{'type':13},{'type':12}")},
    {WITH("{'type':401,'lines':[[0,1],[4,5]],'minDifference':3," RED "}"),
     WITH("{'type':401,'lines':[[0,1]],'minDifference':3," RED "},"
          "{'type':401,'lines':[[4,5]],'minDifference':2," RED "}")},
    {FILLED(FIRST_ROW, ""), FILLED("{'value':1},{'value':2},{'value':4},{'value':3}", "")},
    {FILLED("{'given':true,'value':2,'colors':4},{'value':2},{'value':4},{'value':3}", ""),
     FILLED("{'given':true,'value':1,'colors':4},{'value':2},{'value':4},{'value':3}", "")},
};

static char *patch(const char *source, const Puzzle *mended) {
    Puzzle *puzzle = parse(source, NULL);
    size_t length = strlen(source);
    char *warning = NULL;
    char *patched = cluecore_puzzle_patch(puzzle, mended, source, &length, NULL, &warning, NULL);
    ck_assert_msg(!warning || strstr(warning, "the solution that came") == warning ||
                      strstr(warning, "the drawings are kept") == warning,
                  "%s", warning);
    cluecore_string_free(warning);
    cluecore_puzzle_free(puzzle);
    return patched;
}

static char *link_of_json(const char *json) {
    Puzzle *puzzle = parse(json, NULL);
    char *link = cluecore_puzzle_format(puzzle, "sudokumaker", NULL);
    cluecore_puzzle_free(puzzle);
    return link;
}

START_TEST(a_fix_changes_only_its_clue) {
    const Document before = document(mends[_i].input);
    const Document after = document(mends[_i].expected);
    Puzzle *mended = parse(after.text, NULL);
    char *strings[] = {patch(before.text, mended), link_of_json(before.text),
                       link_of_json(after.text), NULL};
    ck_assert_pstr_eq(strings[0], after.text);
    strings[3] = patch(strings[1], mended);
    ck_assert_pstr_eq(strings[3], strings[2]);
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        cluecore_string_free(strings[i]);
    cluecore_puzzle_free(mended);
}
END_TEST

START_TEST(an_erased_wrong_given_leaves_the_right_digit) {
    const Document source =
        document(FILLED("{'given':true,'value':2},{'value':2},{'value':4},{'value':3}", ""));
    Puzzle *mended = parse(source.text, NULL);
    ck_assert(cluecore_puzzle_remove_clue(mended, 0, NULL));
    char *patched = patch(source.text, mended);
    ck_assert_pstr_eq(patched,
                      document(FILLED("{'value':1},{'value':2},{'value':4},{'value':3}", "")).text);
    cluecore_string_free(patched);
    cluecore_puzzle_free(mended);
}
END_TEST

START_TEST(a_wrong_given_does_not_spoil_the_stored_solution) {
    const Document source = document(FILLED(FIRST_ROW, ""));
    Puzzle *mended = parse(source.text, NULL);
    ck_assert(cluecore_puzzle_add_given(mended, 1, 3, NULL));
    char *patched = patch(source.text, mended);
    Puzzle *found = parse(patched, NULL);
    ck_assert_int_eq(found->clue_count, 2);
    ck_assert_mem_eq(found->intended, mended->intended, 16);
    cluecore_string_free(patched);
    cluecore_puzzle_free(found);
    cluecore_puzzle_free(mended);
}
END_TEST

START_TEST(a_clue_in_other_words_is_mended_in_place) {
    const Document source = document("# mine\n" WITH("{'type':300,'thermometers':[[1,0]]}"));
    Puzzle *mended = parse("size 4\ngreater r1c2 r1c1\n", NULL);
    char *patched = patch(source.text, mended);
    ck_assert_pstr_eq(patched,
                      document("# mine\n" WITH("{'type':300,'thermometers':[[0,1]]}")).text);
    cluecore_string_free(patched);
    cluecore_puzzle_free(mended);
}
END_TEST

START_TEST(a_deflated_link_stays_one) {
    Puzzle *mended = parse("title Tiny\n1.....2..3......\n", NULL);
    char *link = patch("See https://dev.sudokumaker.app/?puzzle=" DEFLATED "&x=1 now\n", mended);
    ck_assert_ptr_eq(strstr(link, "See https://dev.sudokumaker.app/?puzzle=D"), link);
    ck_assert_ptr_nonnull(strstr(link, "&x=1 now\n"));
    expect_transcript(link, NULL, "1.....2..3......\n");
    cluecore_string_free(link);
    cluecore_puzzle_free(mended);
}
END_TEST

START_TEST(another_format_names_what_it_loses) {
    Puzzle *puzzle = parse(document(WITH("{'type':12}" KEPT)).text, NULL);
    char *losses[] = {cluecore_puzzle_losses(puzzle, "fpuzzles", NULL),
                      cluecore_puzzle_losses(puzzle, "sudokumaker", NULL),
                      cluecore_puzzle_format(puzzle, "fpuzzles", NULL)};
    ck_assert_pstr_eq(losses[0],
                      "the fpuzzles format leaves out the drawings, fog and unused constraints");
    ck_assert_pstr_eq(losses[1], "");
    ck_assert_ptr_null(strstr(losses[2], "formatVersion"));
    for (size_t i = 0; i < COUNT_OF(losses); i++)
        cluecore_string_free(losses[i]);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    int kinds = 0;
    while (clue_kind_at((size_t)kinds))
        kinds++;
    tcase_add_loop_test(tests, random_clues_keep_their_solutions, 0, kinds);
    tcase_add_loop_test(tests, what_the_editor_says_otherwise_is_restated, 0, COUNT_OF(held));
    tcase_add_loop_test(tests, what_would_change_its_meaning_is_refused, 0, COUNT_OF(refused));
    tcase_add_loop_test(tests, a_fix_changes_only_its_clue, 0, COUNT_OF(mends));
    tcase_add_test(tests, an_erased_wrong_given_leaves_the_right_digit);
    tcase_add_test(tests, a_wrong_given_does_not_spoil_the_stored_solution);
    tcase_add_test(tests, a_clue_in_other_words_is_mended_in_place);
    tcase_add_test(tests, a_deflated_link_stays_one);
    tcase_add_test(tests, another_format_names_what_it_loses);
}
