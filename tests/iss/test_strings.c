/* Finding ISS strings among lines, their errors and limits, and what is written and mended. */
#include <cluecore/edit.h>

#include "formats/reading.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define SHAPE ".Shape~4x4"
#define GIVENS ".~R1C1_1~R2C3_2~R3C2_3~R4C4_4"
#define SITE "https://sigh.github.io/Interactive-Sudoku-Solver/?q="
#define CAGE ".Cage~7~R1C3~R1C4"
#define CAGED SMALL_TEXT "cage 7 r1c3 r1c4\n"
#define TITLED(title) "size 4\ntitle " title "\n" SMALL_FRAME "cage 7 r1c3 r1c4\n"
#define ONE_GIVEN                                                                                  \
    "5................................................................................\n"

static const Case cases[] = {
    {SHAPE GIVENS, SMALL "\n"},
    {"  " SHAPE " " GIVENS " " CAGE ".", CAGED},
    {SHAPE GIVENS "\n" SHAPE GIVENS CAGE "\n", SMALL "\n" CAGED},
    {".~R1C1_5\n.Given~r1c1_5\n", ONE_GIVEN ONE_GIVEN},
    {SHAPE "\r\n" GIVENS "\r\n# a cage\r\n.And\r\n\r\n  " CAGE "\r\n.End\r\n", CAGED},
    {SHAPE "\n" GIVENS "\n" SHAPE "\n" GIVENS "\n" CAGE "\n\n" SMALL, SMALL "\n" CAGED SMALL "\n"},
    {SHAPE ".~R1C1_1~R2\nC3_2~R3C2_3~R4C4_4\n.Cage~7~R1C3~R1C\n4\n", CAGED},
    {"First\t" SHAPE GIVENS CAGE "\n", TITLED("First")},
    {"\"" SHAPE GIVENS CAGE "\",Second,unique\n", TITLED("Second")},
    {SITE SHAPE GIVENS CAGE "\n", CAGED},
    {"Try [this](" SITE ".Shape%7E4x4" GIVENS "+.Cage%7E7%7ER1C3%7ER1C4&mode=x).", CAGED},
    {SITE SHAPE GIVENS ".Pair~g~_caf%25C3%25A9%250A%252E~R1C2~R1C3",
     SMALL_TEXT "pair \"2 2\" r1c2 r1c3 as \"café .\"\n"},
    {SHAPE GIVENS ".Sandwich~2~R1.Sandwich~5~R1",
     SMALL_TEXT "sandwich 5 r1c1 right\nwarning: as in ISS, ~ gives way to a later Sandwich~\n"},
    {".~R1C1_5.\n.Or.~R1C1_5.End\n.And.~R1C1_5.End\n",
     ONE_GIVEN ONE_GIVEN "warning: each line is read as a puzzle~\n" ONE_GIVEN},

    {SHAPE ".Cages~7~R1C1\n" SHAPE GIVENS, "1:12: found 'Cages', expected a type~\n" SMALL "\n"},
    {SHAPE "\n.Cage~7~R1C1~R1C5\n", "2:14: found 'R1C5' in Cage, expected a cell of the 4x4~\n"},
    {SHAPE "\n.Novelty\n", "2:2: found 'Novelty', expected a type~\n"},
    {SITE ".Shape%7E4x4.%7ER1C1_5", "1:74: found '5' in Given, expected a value from 1 to 4\n"},
    {SHAPE ".Cage~x~R1C1", "1:17: found 'x' in Cage, expected a number~\n"},
    {SHAPE ".Thermo", "1:18: found nothing in Thermo, expected a cell~\n"},
    {SHAPE ".Or" CAGE, "1:11: this Or has no End\n"},
    {SHAPE ".End", "1:12: this End closes no~\n"},
    {SHAPE ".Or.AntiKing.End", "1:15: AntiKing cannot stand within Or\n"},
    {SHAPE ".Shape~6x6", "1:11: this Shape differs from an earlier one\n"},
    {".Shape~17x17", "1:8: found '17x17' in Shape~\n"},
    {".Shape~4x4~~Raw.AntiKing", "1:16: AntiKing needs a grid that is not Raw\n"},
    {SHAPE ".Entropic~R1C1", "1:11: Entropic needs nine values\n"},
    {SHAPE ".Diagonal~2", "1:21: found '2', expected an argument of Diagonal~\n"},
    {SHAPE ".WhiteDot~R1C1~R2C2", "1:11: no two cells of this WhiteDot share an edge\n"},
    {SHAPE ".StrictXV.Or.V~R1C1~R1C2.End", "1:23: V within Or leaves it open~\n"},
    {SHAPE ".LittleKiller~5~R2C2", "1:27: found 'R2C2' in LittleKiller~\n"},
    {SHAPE ".Jigsaw~0000011112222333", "1:32: the piece '3' of Jigsaw has 3 cells, expected 4\n"},
    {SHAPE ".Replicate~I.V~R1C1~R1C2.End", "1:31: the copy of 'R1C2' at r1c4 is not within~\n"},
    {SHAPE ".Sum~5_=_1~R1C1~R1C2", "1:11: ~ does not have one weight for each cell\n"},
    {SHAPE ".NFA~Q~~R1C1", "1:11: this packed automaton is cut short or damaged\n"},
    {SHAPE ".NFA~~~R1C1~-~R1C2", "1:11: this NFA has several segments~\n"},
    {SHAPE ".Pair~a*~~R1C1", "1:18: found '*' in Pair~\n"},
    {SHAPE ".ChaosCount~R1C1", "1:11: ChaosCount needs ChaosConstruction\n"},
};

START_TEST(records_and_errors) {
    expect_transcript(cases[_i].input, NULL, cases[_i].expected);
}
END_TEST

static const struct {
    const char *head;
    const char *opening;
    const char *middle;
    const char *closing;
    int times;
    const char *words;
} excesses[] = {
    {SHAPE, ".Or", CAGE, ".End", 65, "more than 64 levels"},
    {SHAPE, ".Or.~R1C1_1.And.~R2C2_1", CAGE, ".End.End", 9, "nested more than 16 deep"},
    {SHAPE, ".Replicate~__P", ".And.End", ".End", 20, "more than 4000000 steps"},
    {SHAPE, ".~R1C1_1", "", "", 20001, "more than 20000 clues"},
    {SHAPE ".Pair~g~_", "name", "~R1C1", "~~R1C1", 5000, "more than 4000000 steps"},
    {SHAPE, ".V", "", "", 200000, "more than 200000 constraints"},
    {SHAPE ".NFA~fP__", "_", "~~R1C1", "", 8, "more than 16384 states"},
};

START_TEST(too_much_is_refused) {
    Text text = {0};
    text_add(&text, excesses[_i].head);
    text_repeat(&text, excesses[_i].opening, excesses[_i].times);
    text_add(&text, excesses[_i].middle);
    text_repeat(&text, excesses[_i].closing, excesses[_i].times);
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_puzzle_parse(text_view(&text), NULL, &error));
    ck_assert_int_eq(cluecore_error_kind(error), CLUECORE_ERROR_TOO_LARGE);
    expect_error(&error, excesses[_i].words);
    text_free(&text);
}
END_TEST

/* Without an input, the string is written as it was read. */
static const Case writings[] = {
    {NULL, ".Shape~6x6~0-8~Raw.Var~A.Var~L~a%20loop~2x3.~R1C1_0~VL6_1_8.Sum~-4_=_1_-2~VA~VL1"},
    {NULL, ".Shape~16x16.Windoku.Thermo~RaC9~RgCg.XSum~C12~~40.LittleKiller~9~RgC2"},
    {NULL, ".AntiConsecutive.BlackDot~R1C1~R1C2.PillArrow~2~R2C2~R2C1~R3C1.Quad~R4C4~1~2"},
    {NULL, ".StrictKropki.WhiteDot~R1C1~R1C2.SumLine~9~R2C1~R2C2~R3C2~LOOP.LookAndSay~0312~R9C9"},
    {NULL, ".Pair~g~_a%2Eb~R1C1~R1C2~~R2C1~R2C2~_~R3C1~R3C2.Or.~R1C1_1.And.~R2C2_1~R3C3_2.End.End"},
    {NULL, SHAPE ".NoBoxes.Jigsaw~0001011122332233.Sandwich~2~R1.And.Sandwich~3~R1.End"},
    {"size 9\n", ".Shape~9x9."},
    {"size 9\nrules antiknight\n", ".AntiKnight."},
    {"size 9\nlinear \"250 -1 = 7\" r1c1 r1c2\nclone r2c1 / r3c4\n",
     ".Sum~7_=_100_100_50_-1~R1C1~R1C1~R1C1~R1C2.Pair~BQAEABQAEABQAE~_clone~R2C1~R3C4"},
    {"size 4\nbetween r1c1 r1c2\nodd r1c1\n", SHAPE ".~R1C1_1_3"},
    {"size 4\nequality r1c1\nskyscraper 5 r1c0\n", SHAPE ".~R1C1.~R1C1"},
    {"size 25\n", NULL},
    {"size 4\nvalues 2-5\n", NULL},
    {"size 4\ngrids r1c1 r3c3\n", NULL},
};

START_TEST(what_is_written) {
    const Case *row = &writings[_i];
    Puzzle *puzzle = parse(row->input ? row->input : row->expected, NULL);
    cluecore_error *error = NULL;
    char *written = cluecore_puzzle_format(puzzle, "iss", &error);
    if (row->expected) {
        expect_no_error(error);
        written[strcspn(written, "\n")] = '\0';
        ck_assert_str_eq(written, row->expected);
    } else {
        expect_error(&error, "the iss format cannot hold");
    }
    cluecore_string_free(written);
    cluecore_puzzle_free(puzzle);
}
END_TEST

#define BOTH(before, old, new, after) before old after, before new after
#define COPIES ".Replicate~F.GreaterThan~r1c1~r1c2.End"

static const Case mends[] = {
    {BOTH(SHAPE ".~R1C1_", "1", "2", "~R4C4_4" COPIES ".SearchPriority~1~R1C1\tname\n")},
    {BOTH(SHAPE GIVENS, "", "~R1C2_2", COPIES)},
    {BOTH(SHAPE COPIES, ".Cage~6~R1C3~R1C4", CAGE, GIVENS "\n")},
    {BOTH(SHAPE "\r\n# top\r\n", ".Thermo~R1C1~R1C2\r\n", "", CAGE "\r\n")},
    {BOTH(SHAPE "\n" CAGE "\n", "", ".AntiKing\n", "")},
    {BOTH(SHAPE, ".AntiKnight", "", CAGE)},
    {BOTH(SHAPE GIVENS, "", ".NoBoxes.Jigsaw~0001011122332233", "")},
    {BOTH(SHAPE GIVENS ".NoBoxes.Jigsaw~000", "0011122332233", "1011122332233", "")},
    {BOTH(SHAPE, COPIES, ".GreaterThan~R1C1~R1C2.GreaterThan~R1C4~R1C3", CAGE)},
    {BOTH("See " SITE ".Shape%7E4x4", ".Pair%7Eg%7E_a%2520b%7ER1C1%7ER1C2",
          ".Pair~g~_a%2520b~R1C1~R1C3", ".Cage%7E7%7ER1C3%7ER1C4&x=1 now\n")},
};

START_TEST(only_the_fix_differs) {
    Puzzle *puzzle = parse(mends[_i].input, NULL);
    Puzzle *target = parse(mends[_i].expected, NULL);
    size_t length = strlen(mends[_i].input);
    char *warning = NULL;
    char *mended =
        cluecore_puzzle_patch(puzzle, target, mends[_i].input, &length, NULL, &warning, NULL);
    ck_assert_msg(!warning, "%s", warning);
    ck_assert_str_eq(mended, mends[_i].expected);
    free(mended);
    cluecore_puzzle_free(puzzle);
    cluecore_puzzle_free(target);
}
END_TEST

START_TEST(a_rule_that_iss_lacks_is_mended_in_place) {
    const char source[] = "# mine\n" SHAPE GIVENS "\n" SHAPE CAGE "\n";
    Puzzle *puzzle = parse("# mine\n" SHAPE GIVENS, NULL);
    Puzzle *target = parse(SHAPE GIVENS, NULL);
    ck_assert(cluecore_puzzle_set_rule(target, "negative-v", true, NULL));
    size_t length = strlen(source);
    char *warning = NULL;
    char *mended = cluecore_puzzle_patch(puzzle, target, source, &length, NULL, &warning, NULL);
    ck_assert_pstr_eq(
        warning,
        "the iss format has no word for the negative V rule, so it is spelled out in clues");
    free(warning);
    ck_assert_ptr_eq(strstr(mended, "# mine\n" SHAPE GIVENS ".Pair~"), mended);
    ck_assert_ptr_nonnull(strstr(mended, "\n" SHAPE CAGE "\n"));
    free(mended);
    cluecore_puzzle_free(puzzle);
    cluecore_puzzle_free(target);
}
END_TEST

START_TEST(what_iss_cannot_hold_falls_back_to_text) {
    Puzzle *puzzle = parse(SHAPE GIVENS, NULL);
    ck_assert(cluecore_puzzle_add_directive(puzzle, "connected r1c1 r1c2 r2c2 : 1 2", NULL));
    char *written = cluecore_puzzle_format(puzzle, NULL, NULL);
    ck_assert_ptr_nonnull(written);
    ck_assert_ptr_nonnull(strstr(written, "\nconnected "));
    free(written);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_clue_on_the_number_of_a_region_gets_a_warning) {
    Puzzle *puzzle = parse(_i ? "size 4\nrules latin\nchaos\ngiven 2 $CC4\n"
                              : "size 4\nrules latin\nchaos\nextraregion $CC1 $CC4\n",
                           NULL);
    char *losses = cluecore_puzzle_losses(puzzle, "iss", NULL);
    ck_assert_int_eq(strstr(losses, "numbering of the regions") != NULL, _i);
    free(losses);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, records_and_errors, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, too_much_is_refused, 0, COUNT_OF(excesses));
    tcase_add_loop_test(tests, what_is_written, 0, COUNT_OF(writings));
    tcase_add_loop_test(tests, only_the_fix_differs, 0, COUNT_OF(mends));
    tcase_add_test(tests, a_rule_that_iss_lacks_is_mended_in_place);
    tcase_add_test(tests, what_iss_cannot_hold_falls_back_to_text);
    tcase_add_loop_test(tests, a_clue_on_the_number_of_a_region_gets_a_warning, 0, 2);
}
