/* f-puzzles JSON and the links that carry it. */
#include "formats/reading.h"
#include "fpuzzles/documents.h"

#include "base/text.h"
#include "formats/fpuzzles/lzstring.h"

#include <string.h>

/* Further keys, and what is then written below SMALL_TEXT. */
static const Case keys[] = {
    {"\"killercage\":[{\"cells\":[\"R1C2\",\"R1C3\"],\"value\":\"7\"},{\"cells\":[\"R2C1\"],"
     "\"value\":\"\"}]",
     "cage 7 r1c2 r1c3\ncage r2c1\n"},
    {"\"diagonal+\":true,\"antiking\":false,\"disjointgroups\":true,\"negative\":[\"xv\"]",
     "rules diagonal+ disjoint negative-xv\n"},
    {"\"xv\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"value\":\"v\"}],\"ratio\":[{\"cells\":[\"R2C1\","
     "\"R2C2\"]}]",
     "xv V r1c1 r1c2\nratio 2 r2c1 r2c2\n"},
    {"\"arrow\":[{\"lines\":[[\"R1C1\",\"R1C2\"]],\"cells\":[\"R1C1\"]}]",
     "arrow r1c1 / r1c1 r1c2\n"},
    {"\"littlekillersum\":[{\"cell\":\"R5C1\",\"direction\":\"UR\",\"value\":6}]",
     "littlekiller 6 r4c2 up-right\n"},
    {"\"sandwichsum\":[{\"cell\":\"R2C5\",\"value\":\"0\"}]", "sandwich 0 r2c4 left\n"},
    {"\"clone\":[{\"cells\":[\"R1C2\"],\"cloneCells\":[\"R3C3\"]}]", "clone r1c2 / r3c3\n"},
    {"\"quadruple\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"values\":[1,2]}]",
     "quadruple r1c1 r1c2 : 1 2\n"},
    {"\"odd\":[{\"cell\":\"R1C2\"}],\"solution\":[1,2,4,3,3,4,2,1,4,3,1,2,2,1,3,4]",
     "odd r1c2\nsolution 1243342143122134\n"},
    {"\"odd\":[{\"cell\":\"R1C2\"}],\"solution\":[1]",
     "odd r1c2\nwarning: the solution was ignored~\n"},
    {"\"odd\":[{\"cell\":\"R1C2\"}],\"disabledlogic\":[\"x\"],\"fog\":[],\"note\":\"a\"",
     "odd r1c2\n"},
    {"\"odd\":[{\"cell\":\"R1C2\"}],\"line\":[{},{}]",
     "odd r1c2\nwarning: ignored 2 'line' drawings~\n"},
    {"\"odd\":[{\"cell\":\"R1C2\"}],\"xv\":[{\"cells\":[\"R1C1\",\"R1C2\"]}]",
     "odd r1c2\nwarning: ignored xv 1 (at r1c1), which has no value\n"},

    {"\"odd\":[{\"cell\":\"R1C2\"}],\"fogofwar\":[\"R1C1\"],\"foglight\":[\"R2C2\"],\"cage\":[{"
     "\"cells\":[\"R1C1\"],\"value\":\"FOW\"},{\"value\":\"msgcorrect: Well "
     "done\"}],\"killercage\":[{\"cells\":[\"R1C1\",\"R4C4\"],\"value\":\"FOGLIGHT\"}]",
     "odd r1c2\n"},
    {"\"littlekillersum\":[{\"cell\":\"R5C1\",\"direction\":\"UR\",\"value\":\"0\"}]",
     "littlekiller r4c2 up-right\n"},

    {"\"antiking\":true,\"solution\":[1,1,4,3,0,\"\",null,\".\",4,3,1,2,2,1,3,\"4\"]",
     "rules antiking\nsolution 1143....43122134\n"},
    {"\"antiking\":true,\"solution\":\"1,2,4,3,,4,2,1,4,3,1,2,2,1,3,4\"",
     "rules antiking\nsolution 1243.42143122134\n"},
    {"\"odd\":[{\"cell\":\"R1C2\"}],\"solution\":\"0000000000000000\"", "odd r1c2\n"},
    {"\"odd\":[{\"cell\":\"R1C2\"}],\"solution\":\"1243342143122135\"",
     "odd r1c2\nwarning: the solution was ignored: r4c4 is '5', expected 1 to 4\n"},

    {"\"renban\":[{\"lines\":[[\"R1C1\",\"R1C2\"]]}],\"line\":[{\"lines\":[[\"R1C2\",\"R1C1\"]],"
     "\"isNewConstraint\":true}]",
     "renban r1c1 r1c2\n"},
    {"\"renban\":[{\"lines\":[[\"R1C1\",\"R1C2\"]]}],\"line\":[{\"lines\":[[\"R2C1\",\"R2C2\"]],"
     "\"fromConstraint\":\"Renban\"},{\"lines\":[[\"R1C1\",\"R1C2\"]],\"fromConstraint\":"
     "\"Nabner\"},{\"lines\":[[\"R3C1\",\"R3C2\"]],\"outlineC\":\"#67F067\",\"isNewConstraint\":"
     "true}]",
     "renban r1c1 r1c2\nwarning: a drawing at r2c1 shows 'Renban', and~\nwarning: a drawing at "
     "r1c1 shows 'Nabner', and~\nwarning: a drawing at r3c1 shows 'German Whispers', and~\n"},
    {"\"xsum\":[{\"cell\":\"R0C2\",\"value\":\"7\"}],\"text\":[{\"cells\":[\"R0C2\"],\"value\":"
     "\"8\",\"fromConstraint\":\"X Sum\"}]",
     "xsum 7 r1c2 down\nwarning: a drawing at r0c2 shows 'X Sum', and~\n"},
    {"\"odd\":[{\"cell\":\"R1C2\"}],\"cage\":[{\"value\":\"rules: "
     "...\",\"fromConstraint\":\"Nonconsecutive\"}]",
     "odd r1c2\nwarning: a drawing shows 'Nonconsecutive', and~\n"},
};

START_TEST(keys_are_understood) {
    expect_framed((Case){OPENING ",@}", SMALL_TEXT "@"}, keys[_i]);
}
END_TEST

static const Case mistakes[] = {
    {"\"killercage\":[{\"cells\":[\"R1C1\",\"R5C1\"]}]",
     "1:1: killercage 1 (at r1c1) has 'R5C1', which is off the 4x4 grid"},
    {"\"killercage\":[{\"cells\":[\"R1C1\"],\"value\":\"<5\"}]",
     "1:1: killercage 1 (at r1c1) has '<5', expected a number~"},
    {"\"thermometer\":[{\"lines\":[\"R1C1\"]}]",
     "1:1: thermometer 1 has 'R1C1', expected a list of cells"},
    {"\"xsum\":[{\"cell\":\"R0C0\",\"value\":\"3\"}]",
     "1:1: xsum 1 has 'R0C0', expected a place beside~"},
    {"\"renban\":{}", "1:1: 'renban' is an object, expected a list"},
    {"\"antiking\":\"yes\"", "1:1: 'antiking' is 'yes', expected true or false"},
    {"\"chessline\":[{}]", "1:1: ~unknown rule 'chessline'~--ignore-unknown~"},
    {"\"rowindexer\":[{}]", "1:1: rowindexer 1 has nothing, expected a list of cells"},
    {"\"negative\":[\"sum\"]", "1:1: ~unknown negative rule 'sum'~"},
    {"\"odd\":[],\"odd\":[]", "1:~: the JSON is not valid: duplicate object key"},
    {"\"odd\":[", "1:~: the JSON is not valid~"},
};

START_TEST(a_mistake_fails_its_own_record_only) {
    expect_framed((Case){OPENING ",@}\n" OPENING "}\n", "@\n" SMALL "\n"}, mistakes[_i]);
}
END_TEST

static const Case cases[] = {
    {"{\n  \"size\": 4,\n\n  " GRID_WITH("\n{\n}") "\n}\n" OPENING "}", SMALL "\n" SMALL "\n"},
    {"[\n" OPENING "},\n" OPENING "}\n]\n", SMALL "\n" SMALL "\n"},
    {"{\n  \"size\": 4,\n  oops\n}", "3:6: the JSON is not valid~\n"},
    {"{" GRID_WITH("{\"value\":2,\"c\":\"#fff\"}") "}", SMALL "\nwarning: ignored 1 entry~\n"},
    {"{" GRID_WITH("{\"givenPencilMarks\":[2,4],\"parity\":\"Even\"}") "}",
     SMALL_TEXT "candidates r1c2 : 2 4\neven r1c2\n"},
    {"{" GRID_WITH("{\"givenPencilMarks\":null}") "}", SMALL "\n"},
    {"{" GRID_WITH(GIVEN(5)) "}", "1:1: r1c2 has 5 as its value, expected 1 to 4\n"},
    {"{" GRID_WITH("{\"region\":null}") "}", "1:1: region 1, at r1c1, has 3 cells, expected 4\n"},
    {"{" GRID_WITH("{\"region\":4}") "}",
     "1:1: r1c2 has 4 as its region, expected 0 to 3 or null\n"},
    {"{" GRID_WITH("{},{}") "}", "1:1: row 1 has 5 cells, expected 4\n"},
    {"[" OPENING "}]", SMALL "\n"},
    {"[" OPENING "}," OPENING "}]", SMALL "\n" SMALL "\n"},
    {"{\"puzzle\":1}", "1:1: the JSON has no puzzle~\n"},

    {"https://www.f-puzzles.com/?load=" PAYLOAD "===", LINKED},
    {"f-puzzles.com/?load=" PAYLOAD_START "%2F" PAYLOAD_END "%3D\tnote", LINKED},
    {"Try [this](https://f-puzzles.com/?load=" PAYLOAD ") today", LINKED},
    {"7,https://sudokupad.app/fpuzzles" PAYLOAD ",hard", LINKED},
    {"<https://sudokupad.app/fpuzzles" PAYLOAD "?setting-nogrid=1>", LINKED},
    {"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz" PAYLOAD, LINKED},
    {"fpuzzles" PAYLOAD "\t1243342143122134", LINKED "solution 1243342143122134\n"},
    {"https://f-puzzles.com/?load=" PAYLOAD_START, "1:1: the link is damaged or cut short~\n"},
    {"https://f-puzzles.com/?load=IZA=", "1:1: the link is damaged: it holds no valid JSON~\n"},
    {"https://f-puzzles.com/?id=abcd1234", "1:1: this short link holds no puzzle~export~\n"},
    {"https://sudokupad.app/abcd1234", "1:1: this short link holds no puzzle~\n"},
    {"https://sudokupad.app/scl" PAYLOAD, "1:1: this SudokuPad link holds a drawing~export~\n"},
};

START_TEST(records_and_errors) {
    expect_transcript(cases[_i].input, NULL, cases[_i].expected);
}
END_TEST

START_TEST(cages_may_give_the_notes) {
    Puzzle *puzzle = parse(
        OPENING ",\"author\":\"Own\",\"cage\":[{\"value\":\"title: Mist\"},{\"value\":\"author: "
                "Other\"},{\"value\":\"rules: One.\"},{\"value\":\"rules: "
                "Two.\"}],\"killercage\":[{\"cells\":[\"R1C1\"],\"value\":\"solution: "
                "1243342143122134\"}]}",
        NULL);
    ck_assert_str_eq(puzzle->title, "Mist");
    ck_assert_str_eq(puzzle->author, "Own");
    ck_assert_str_eq(puzzle->ruleset, "One.\nTwo.");
    ck_assert_int_eq(puzzle->intended[2], 4);
    ck_assert_int_eq(puzzle->clue_count, 4);
    ck_assert_int_eq(puzzle->warning_count, 0);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_key_that_cannot_be_read_is_noted) {
    Puzzle *puzzle = parse(OPENING ",\"solution\":[1,2]}", NULL);
    ck_assert_ptr_null(puzzle->intended);
    ck_assert_str_eq(puzzle->key_problem, "it has 2 cells, expected 16");
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(options_admit_entries_and_unknown_rules) {
    Settings settings = *settings_or_default(NULL);
    settings.entries = settings.ignore_unknown = true;
    expect_transcript("{" GRID_WITH("{\"value\":2}") ",\"fog\":true}", &settings,
                      "12....2..3.....4\nwarning: ignored the unknown rule 'fog'\n");
}
END_TEST

static const Case compressed[] = {
    {"", "Q==="},
    {"a", "IZA="},
    {"aaaaaaaaaaaaaaaaaaaaaaaa", "IY18aQ=="},
    {"abababababcabcabc", "IYI17EGNR6g="},
    {"Grüße ♞ 😀😀 Grüße ♞", "OIJwPw+wpgBIemQ0LwbgAPZTUlZyA==="},
};

START_TEST(lzstring_agrees_with_the_original) {
    Text packed = {0};
    Text text = {0};
    lzstring_compress(compressed[_i].input, &packed);
    ck_assert_str_eq(packed.data, compressed[_i].expected);
    ck_assert(lzstring_expand(compressed[_i].expected, 100, &text, NULL));
    ck_assert_str_eq(text_view(&text), compressed[_i].input);
    text_free(&packed);
    text_free(&text);
}
END_TEST

START_TEST(a_link_may_not_expand_without_bound) {
    Text spaces = {0};
    Text link = {0};
    text_repeat(&spaces, "                ", (1 << 18) + 1);
    text_add(&link, "https://f-puzzles.com/?load=");
    lzstring_compress(spaces.data, &link);
    expect_transcript(link.data, NULL, "1:1: the link expands to more than 4194304 characters\n");
    text_free(&spaces);
    text_free(&link);
}
END_TEST

START_TEST(half_a_surrogate_pair_is_replaced) {
    Text text = {0};
    ck_assert(lzstring_expand("rwbEMg", 100, &text, NULL));
    ck_assert_str_eq(text_view(&text), "\uFFFDa");
    text_free(&text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, half_a_surrogate_pair_is_replaced);
    tcase_add_loop_test(tests, keys_are_understood, 0, COUNT_OF(keys));
    tcase_add_loop_test(tests, a_mistake_fails_its_own_record_only, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, records_and_errors, 0, COUNT_OF(cases));
    tcase_add_test(tests, cages_may_give_the_notes);
    tcase_add_test(tests, a_key_that_cannot_be_read_is_noted);
    tcase_add_test(tests, options_admit_entries_and_unknown_rules);
    tcase_add_loop_test(tests, lzstring_agrees_with_the_original, 0, COUNT_OF(compressed));
    tcase_add_test(tests, a_link_may_not_expand_without_bound);
}
