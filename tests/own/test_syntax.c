/* Names, definitions, members and variables in the text form. */
#include "base/text.h"
#include "formats/reading.h"

static const Case read_back[] = {
    {"thermo r1c2 r1c3 as \"Zoë's “big” #2 \\\"one\\\"\" # a remark",
     "thermo r1c2 r1c3 as \"Zoë's “big” #2 \\\"one\\\"\""},
    {"pair “a < b” r1c2 r1c3 AS “rise”", "pair \"a < b\" r1c2 r1c3 as \"rise\""},
    {"given 3 r4c1 as \"gift\"", "given 3 r4c1 as \"gift\""},
    {"or{odd r1c2;and {cage 3 r2c1 r2c2; sandwich 0 r1c0;} as \"};\"}",
     "or { odd r1c2; and { cage 3 r2c1 r2c2; sandwich 0 r1c1 right } as \"};\" }"},
    {"variables a \"a sum\"\nvariables L 2x2\narrow $A r1c2 $l4\ngiven 2 $L.r1c2",
     "variables A \"a sum\"\nvariables L 2x2\ngiven 2 $L.r1c2\narrow $A / $A r1c2 $L.r2c2"},
    {"variables B 3\nsolution 1243342143122134", "variables B 3\nsolution 1243342143122134"},
};

START_TEST(a_directive_is_read_and_written) {
    expect_framed((Case){SMALL_ROWS "@\n", SMALL_TEXT "@\n"}, read_back[_i]);
}
END_TEST

static const Case refused[] = {
    {"pair r1c2 r1c3", "5:1: ~ needs its definition, in quotes"},
    {"pair \"a < b r1c2", "5:6: this quote is never closed"},
    {"pair \"a + b\" r1c2 r1c3", "5:1: the formula ends early, expected a comparison~"},
    {"pair \"a < c\" r1c2 r1c3", "5:1: the formula has 'c' at character 5, expected a, b,~"},
    {"pair \"1 2, 1 5\" r1c2 r1c3", "5:1: the table of pairs has '5' at character 8, ~1 to 4"},
    {"regex \"1(2\" r1c2", "5:1: the pattern ends early, expected ')'"},
    {"regex \"[15]\" r1c2",
     "5:1: the pattern has '5]' at character 3, expected a value from 1 to 4"},
    {"regex \"(.{99}){99}\" r1c2", "5:1: the pattern has more than 2047 values~"},
    {"regex \"((){9999}){9999}\" r1c2", "5:1: ~ take more than 3000000 steps to read"},
    {"regex \"((||||||||||||||||||||){999}){999}\" r1c2", "5:1: ~ steps to read"},
    {"regex \"(.?){999}\" r1c2", "5:1: the pattern has more than 250000 transitions"},
    {"automaton \"start a; a -> a on 1\" r1c2",
     "5:1: the automaton ends early, expected 'accept'~"},
    {"automaton \"start a; accept a; a -> a on 3-1\" r1c2", "5:1: ~ expected a rising range"},
    {"linear \"1 2 = 5\" r1c2", "5:1: ~ does not have one weight for each cell"},
    {"linear \"2a = 5\" r1c2",
     "5:1: the linear sum has 'a = 5' at character 2, expected a weight~"},
    {"thermo \"hot\" r1c2 r1c3", "5:8: the thermometer has '\"hot\"', expected 'as' before a name"},
    {"or { }", "5:1: the choice of clues has no clues in it"},
    {"or { odd r1c2", "5:4: this brace is not closed on its line"},
    {"or { odd r1c2; antiknight }", "5:16: ~ has 'antiknight', expected a kind of clue"},
    {"or { odd r1c2 r1c3 }", "5:1: ~ has several cells, expected one"},
    {"or r1c2 r1c3", "5:4: ~ expected its clues in braces~"},
    {"or{or{or{or{or{or{or{or{or{or{or{or{or{or{or{or{or{odd r1c2}}}}}}}}}}}}}}}}}",
     "5:1: clues are nested more than 16 deep"},
    {"odd $A", "5:5: ~ has '$A', expected one that a line such as 'variables A 5' above declares"},
    {"variables A 2\nodd $A3", "6:5: ~ has '$A3'~"},
    {"variables A\nvariables a", "6:1: there are variables named A already"},
    {"variables A 5000", "5:1: the puzzle has more than 4096 cells and variables~"},
    {"variables A1", "5:11: found 'A1' after 'variables', expected a name of letters~"},
};

START_TEST(a_faulty_directive_names_its_place_and_cause) {
    expect_framed((Case){SMALL_ROWS "@\n", "@\n"}, refused[_i]);
}
END_TEST

START_TEST(formulas_share_one_limit) {
    Text text = {0};
    text_add(&text, "size 36\n");
    for (int i = 0; i < 5; i++) {
        text_printf(&text, "pair \"a%480s!= b + %d\" r1c1 r1c2\n", "", i);
        cluecore_error *error = NULL;
        cluecore_puzzle_free(cluecore_puzzle_parse(text.data, NULL, &error));
        ck_assert_int_eq(error && cluecore_error_kind(error) == CLUECORE_ERROR_TOO_LARGE, i == 4);
        cluecore_error_free(error);
    }
    text_free(&text);
}
END_TEST

/* Each of these was a title before its first word named a kind of clue. */
START_TEST(prose_stays_prose) {
    static const char *const titles[] = {"and then there were 9", "or not", "pair of aces",
                                         "linear thinking", "Variables everywhere"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        Text text = {0};
        text_printf(&text, "%s\n" SMALL_ROWS, titles[i]);
        Puzzle *puzzle = parse(text.data, NULL);
        ck_assert_str_eq(puzzle->title, titles[i]);
        cluecore_puzzle_free(puzzle);
        text_free(&text);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_directive_is_read_and_written, 0, COUNT_OF(read_back));
    tcase_add_loop_test(tests, a_faulty_directive_names_its_place_and_cause, 0, COUNT_OF(refused));
    tcase_add_test(tests, formulas_share_one_limit);
    tcase_add_test(tests, prose_stays_prose);
}
