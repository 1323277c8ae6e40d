/* The text form as a person types it. */
#include "formats/reading.h"

#include "base/text.h"

/* What is typed below SMALL_ROWS, and what is then written below SMALL_TEXT. */
static const Case directives[] = {
    {"cage 7 r1c2 r1c3", "cage 7 r1c2 r1c3\n"},
    {"\n# the cages\nCage R1C2, R1C3: 7  # top\n", "cage 7 r1c2 r1c3\n"},
    {"killercage r1c2 r1c3", "cage r1c2 r1c3\n"},
    {"odd r1c2 r2c1", "odd r1c2\nodd r2c1\n"},
    {"difference r1c1 r1c2\nratio 3 r2c1 r2c2", "difference 1 r1c1 r1c2\nratio 3 r2c1 r2c2\n"},
    {"xv v r1c1 r1c2\nxv 10 r2c1 r2c2", "xv V r1c1 r1c2\nxv X r2c1 r2c2\n"},
    {"thermo r1c1 r1c2/r1c1 r2c1", "thermo r1c1 r1c2 / r1c1 r2c1\n"},
    {"arrow r1c1 r1c2 r1c3", "arrow r1c1 / r1c1 r1c2 r1c3\n"},
    {"arrow r1c1 r1c2 / r1c3 r1c4", "arrow r1c1 r1c2 / r1c2 r1c3 r1c4\n"},
    {"arrow r1c1 / (r2c2) r3c3", "arrow r1c1 / (r2c2) r3c3\n"},
    {"clone r1c1 r4c3", "clone r1c1 / r4c3\n"},
    {"sandwich 5 r2c0\nxsum 6 r5c1", "sandwich 5 r2c1 right\nxsum 6 r4c1 up\n"},
    {"little-killer 6 r0c1 down-right", "littlekiller 6 r1c2 down-right\n"},
    {"littlekiller 6 r1c2 r2c3", "littlekiller 6 r1c2 down-right r2c3\n"},
    {"quadruple 1 1 r1c1 r1c2 r2c1 r2c2", "quadruple r1c1 r1c2 r2c1 r2c2 : 1 1\n"},
    {"candidates r1c2 24", "candidates r1c2 : 2 4\n"},
    {"table r1c2 r1c3: 24, 4 2", "table r1c2 r1c3 : 2 4, 4 2\n"},
    {"given 2 r1c1", "given 2 r1c1\n"},
    {"rules diagonal, Anti-King", "rules diagonal+ diagonal- antiking\n"},
    {"Antiknight\nnegative-xv", "rules antiknight negative-xv\n"},
    {"size 4\nodd r1c2", "odd r1c2\n"},
    {"Solution\n1243\n3421\n4312\n2134\nodd r1c2", "odd r1c2\nsolution 1243342143122134\n"},
    {"odd r1c2\nsolution 11433421431221.4", "odd r1c2\nsolution 11433421431221.4\n"},
};

START_TEST(directives_are_understood) {
    expect_framed((Case){SMALL_ROWS "@", SMALL_TEXT "@"}, directives[_i]);
}
END_TEST

/* What is typed below SMALL_ROWS, and the error. */
static const Case mistakes[] = {
    {"cgae 7 r1c2 r1c3", "5:1: unknown directive 'cgae': did you mean 'cage'?"},
    {"\nCgae 7 r1c2 r1c3", "6:1: unknown directive 'Cgae'~"},
    {"evem r1c2 r1c3 r1c4", "5:1: unknown directive 'evem'~"},
    {"antiknigt", "5:1: unknown directive 'antiknigt': did you mean 'antiknight'?"},
    {"anti knight", "5:1: unknown directive 'anti'~"},
    {"knightsmove", "5:1: unknown directive 'knightsmove', expected~"},
    {"odd r1c2\nFortress", "6:1: unknown directive 'Fortress'~"},
    {"\nFortress\nodd r1c2", "6:1: unknown directive 'Fortress'~"},
    {"odd r1c2\n\x01\nodd r1c3", "6:1: found binary data~"},
    {"odd r1c2\n12 13\nodd r1c3", "6:1: unknown directive '12'~"},
    {"rules antiqueen", "5:7: unknown rule 'antiqueen', expected~"},
    {"cage 7 r1c2 r1c5\nodd r1c2", "5:13: the cage has 'r1c5', which is off the 4x4 grid"},
    {"cage 7 8 r1c2", "5:8: the cage has '8', expected a cell such as r1c2"},
    {"cage 7 r1c2 r1c2", "5:1: the 7 cage at r1c2 lists a cell twice"},
    {"cage 7", "5:1: the 7 cage has no cells"},
    {"thermo 3 r1c1 r1c2", "5:8: ~has '3', expected a cell~"},
    {"sandwich 5 r2c1", "5:1: ~has no direction~"},
    {"sandwich 5 r2c2 right", "5:1: ~does not span the grid"},
    {"littlekiller 5 r1c1 down-right r2c3", "5:1: ~does not reach r2c3"},
    {"candidates r1c2 25", "5:18: ~has '5', expected 1 to 4"},
    {"table r1c2 r1c3: 1 2 3, 4", "5:23: the table has a tuple of 3~"},
    {"symbols ABCD", "5:1: the symbols are below the grid~"},
    {"box 2x3", "5:5: this line is for a grid of size 6, expected 4"},
    {"regions\n1111\n1112\n3344\n3344", "5:1: region 1, at r1c1, has 7 cells, expected 4"},
    {"regions\n111\n21222\n3344\n3344", "5:1: the regions do not cover the grid~"},
    {"regions 1112122233443344\nregions 1112122233443344", "6:1: the puzzle has regions already~"},
    {"littlekiller 5 r0c0 down-right r2c2 r3c3", "5:1: ~does not start at r2c2"},
    {"latin\nregions 1112122233443344", "1:1: the puzzle has both regions and the latin rule~"},
};

START_TEST(a_mistake_fails_its_own_record_only) {
    expect_framed((Case){SMALL_ROWS "@\n\n" ROWS, "@\n" PUZZLE "\n"}, mistakes[_i]);
}
END_TEST

#define EMPTY_BAND "| . . | . . |\n| . . | . . |\n" SMALL_BORDER
#define EMPTY SMALL_BORDER EMPTY_BAND EMPTY_BAND
#define UNFRAMED "size 4\n1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n"

static const Case records[] = {
    {SMALL "\nodd r1c2\n" SMALL "\n", SMALL_TEXT "odd r1c2\n" SMALL "\n"},
    {SMALL_ROWS "regions\na a a b\na b b b\nc c d d\nc c d d\n" SMALL_ROWS,
     UNFRAMED "regions\n1 1 1 2\n1 2 2 2\n3 3 4 4\n3 3 4 4\n" SMALL "\n"},
    {"latin\n" SMALL_ROWS, UNFRAMED "rules latin\n"},
    {SMALL_ROWS "\nrules antiking\n" SMALL_ROWS, SMALL "\n" SMALL_TEXT "rules antiking\n"},
    {SMALL_ROWS "rules antiking\n" SMALL_ROWS, SMALL_TEXT "rules antiking\n" SMALL "\n"},
    {"antiking\n" SMALL_ROWS "antiknight\n" SMALL_ROWS,
     SMALL_TEXT "rules antiking\n" SMALL_TEXT "rules antiknight\n"},
    {"antiking\n\n" SMALL_ROWS "\nantiknight\n\n" SMALL_ROWS,
     SMALL_TEXT "rules antiking\n" SMALL_TEXT "rules antiknight\n"},
    {"antiking\n" SMALL_ROWS "antiknight\n\n" SMALL_ROWS,
     SMALL_TEXT "rules antiknight antiking\n" SMALL "\n"},
    {SMALL_ROWS "\ntitle B\nantiking\n\n" SMALL_ROWS,
     SMALL "\nsize 4\ntitle B\n" SMALL_FRAME "rules antiking\n"},
    {SMALL_TEXT SMALL_TEXT "odd r1c2\n", SMALL "\n" SMALL_TEXT "odd r1c2\n"},
    {"Title: A # 1\nauthor B\nruleset x\nruleset\nruleset \\x20y\\\\\n" SMALL_ROWS "odd r1c2",
     "size 4\ntitle A # 1\nauthor B\nruleset x\nruleset\nruleset \\x20y\\\\\n" SMALL_FRAME
     "odd r1c2\n"},
    {"size 4\ngiven 4 r4c4\ngiven 1 r1c1\n\nsize 4\n", "1..............4\n................\n"},
    {"cage 3 r1c1 r1c2\n" SMALL_ROWS, "1:1: these lines belong to no grid~\n"},
    {"size 4\ncage 3 r1c1 r1c2\n" SMALL_ROWS "\n" ROWS,
     "3:1: the grid is below its clues~\n" PUZZLE "\n"},
    {"size 4\nknightsmove\n" SMALL_ROWS, "2:1: unknown directive 'knightsmove'~\n"},
    {"antiknigt\n" SMALL_ROWS, "1:1: unknown directive 'antiknigt'~\n"},
    {"size 9\n" SMALL_ROWS, "2:1: ~expected 9\n"},
    {"size 100\n" SMALL_ROWS, "1:6: found '100' after 'size', expected a size from 4 to 64, or "
                              "rows and columns such as 6x9\n"},
    {"symbols 0123\ncage 3 r1c1 r1c2", "1:1: the 3 cage at r1c1 would count the symbol 0 as 1~\n"},
    {"symbols 0123\nodd r1c1", "1:1: ~would count the symbol 0 as 1~\n"},
    {"symbols 0123456789ABCDEF\nrules negative-xv", "1:1: ~would count the symbol 0 as 1~\n"},
    {"symbols 1243\nthermo r1c1 r1c2", "1:1: ~would count the symbol 4 as 3~\n"},
    {"symbols 0123\nthermo r1c1 r1c2", "size 4\nsymbols 0123\n" EMPTY "thermo r1c1 r1c2\n"},
    {"symbols 4321\ncage r1c1 r1c2", "size 4\nsymbols 4321\n" EMPTY "cage r1c1 r1c2\n"},
    {"symbols WXYZ\ncage 3 r1c1 r1c2", "size 4\nsymbols WXYZ\n" EMPTY "cage 3 r1c1 r1c2\n"},
    {"#AAnn\n#Ua\xc2\x9b\n# a remark\ntitle \\x9b\n" SMALL_ROWS "odd r1c2",
     "#AAnn\n#Ua \nsize 4\ntitle \\x9b\nauthor Ann\n" SMALL_FRAME "odd r1c2\n"},
    {"Diagonal delight\n" SMALL_ROWS "\nOdd one out\n" SMALL_ROWS,
     SMALL "\nwarning: the title suggests a rule~\n" SMALL "\n"},
};

START_TEST(lines_go_to_the_right_record) {
    expect_transcript(records[_i].input, NULL, records[_i].expected);
}
END_TEST

START_TEST(a_long_comment_does_not_cut_clues_off) {
    Text text = {0};
    text_add(&text, SMALL_ROWS);
    text_repeat(&text, "# cage 3 r1c1 r1c2\n", 2000);
    text_add(&text, "odd r1c2\n");
    expect_transcript(text.data, NULL, SMALL_TEXT "odd r1c2\n");
    text_free(&text);
}
END_TEST

START_TEST(an_unreadable_key_leaves_its_cause) {
    Puzzle *puzzle = parse(SMALL_ROWS "solution l243342143122134", NULL);
    ck_assert_ptr_null(puzzle->intended);
    ck_assert_str_eq(puzzle->key_problem, "r1c1 is 'l', expected 1 to 4");
    ck_assert_str_eq(puzzle->warnings[0], "the solution was ignored: r1c1 is 'l', expected 1 to 4");
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(an_error_has_the_title_of_its_record) {
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_puzzle_parse("Sunday\n1...\n..2\n.3..\n...4\n", NULL, &error));
    ck_assert_str_eq(cluecore_error_title(error), "Sunday");
    cluecore_error_free(error);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_unreadable_key_leaves_its_cause);
    tcase_add_test(tests, an_error_has_the_title_of_its_record);
    tcase_add_test(tests, a_long_comment_does_not_cut_clues_off);
    tcase_add_loop_test(tests, directives_are_understood, 0, COUNT_OF(directives));
    tcase_add_loop_test(tests, a_mistake_fails_its_own_record_only, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, lines_go_to_the_right_record, 0, COUNT_OF(records));
}
