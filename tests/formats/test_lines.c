/* Puzzles on one line, alone and in lists. */
#include "formats/reading.h"

#include "base/text.h"
#include "rules/table.h"

#include <string.h>

#define AFTER_ROW_1 ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9
#define JOINED(gap)                                                                                \
    ROW_1 gap ROW_2 gap ROW_3 gap ROW_4 gap ROW_5 gap ROW_6 gap ROW_7 gap ROW_8 gap ROW_9

static const char *const spellings[] = {
    PUZZLE,
    PUZZLE "\n",
    "# 2 stars\n\n" PUZZLE "  # 26 clues\n",
    "00015097c6c3 " PUZZLE "  7.2\n",
    "1234123412341234 " PUZZLE "\n",
    "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08," PUZZLE "\n",
    "9x9:" PUZZLE "\n",
    PUZZLE ":1:" SOLUTION "\n",
    SOLUTION "," PUZZLE "\n",
    PUZZLE "\twrong-digit\timpossible\t9\tchange:r8c8:8 remove:r1c9\n",
    "Puzzle 12: \"" PUZZLE "\"\n",
    "Report\t\t\t\n\t\t\t\n" PUZZLE "\t1\t2\t3\n",
    "Puzzle 12\n" PUZZLE "\n",
    "--------------------\n" PUZZLE "\n--------------------\n",
    JOINED(" "),
    JOINED("/"),
    JOINED("|"),
    "00305x7X_" AFTER_ROW_1,
    "quizzes,solutions\n" PUZZLE "," SOLUTION "\n",
    "solution;id;puzzle\n" SOLUTION ";7;" PUZZLE "\n",
    "Puzzle,Solution,Givens,\n" PUZZLE "," SOLUTION ",26,\n",
    "title\tpuzzle\n\t\nOdd one\t" PUZZLE "\n",
    "\"name\",\"puzzle\",\"note\"\n\"a, b\",\"" PUZZLE "\",\"two\nlines\"\n",
};

START_TEST(every_spelling_is_the_same_puzzle) {
    expect_transcript(spellings[_i], NULL, PUZZLE "\n");
}
END_TEST

static const Case cases[] = {
    {PUZZLE "\n" PUZZLE ".\n" PUZZLE "\n",
     PUZZLE "\n2:1: the line has 82 cells, expected 81~\n" PUZZLE "\n"},
    {PUZZLE "\nnot a puzzle\n" PUZZLE "\n",
     PUZZLE "\n2:1: found 'not a puzzle', expected a puzzle\n" PUZZLE "\n"},
    {PUZZLE "\n" ROW_1 ROW_2 ROW_3 "\n" PUZZLE "\n",
     PUZZLE "\n2:1: the line has 27 cells, expected 81~\n" PUZZLE "\n"},
    {PUZZLE "\n" ROW_1 "\n" PUZZLE "\n", PUZZLE "\n2:1: ~\n" PUZZLE "\n"},
    {"One\n" PUZZLE "\nTwo\n" PUZZLE "\n", PUZZLE "\n" PUZZLE "\n"},
    {"id ..3.5.7O." AFTER_ROW_1, "1:11: r1c8 is 'O', expected 1 to 9 or a blank\n"},
    {"..3.5.7?." AFTER_ROW_1, "1:8: r1c8 is '?', expected 1 to 9 or a blank\n"},
    {"ooooooooooooooooooooooooooooooooooooooooooooo" ROW_6 ROW_7 ROW_8 ROW_9 "\n" PUZZLE,
     "1:1: r1c1 is 'o'~\n" PUZZLE "\n"},
    {PUZZLE " " PUZZLE, PUZZLE "\nwarning: ignored a second grid~\n"},
    {PUZZLE " antiknight", PUZZLE "\nwarning: ignored 'antiknight' after the grid~\n"},
    {PUZZLE "\n" ROW_1 ROW_1 ROW_1 ROW_1 ROW_1 ROW_1 ROW_1 ".",
     PUZZLE "\n~\nwarning: the line has 64 cells and the one above has 81~\n"},
    /* The solution must not stand in for a damaged puzzle. */
    {"..3.5.7." AFTER_ROW_1 "," SOLUTION, "1:1: the line has 80 cells~\n"},
    {ROW_1 ROW_2 ROW_3 ROW_4 " " ROW_5 ROW_6 ROW_7 ROW_8 ROW_9 "," SOLUTION, "1:~: ~\n"},
    {"puzzle,solution\n," SOLUTION "\n" PUZZLE ",\n", "2:1: the line has 0 cells~\n" PUZZLE "\n"},
    {"puzzle,id\n3.0507E+78,1\n" PUZZLE ",2\n",
     "2:1: ~a spreadsheet has rounded it~\n" PUZZLE "\n"},
    {"solution,puzzle\n" PUZZLE "," SOLUTION, SOLUTION "\nwarning: ~may be swapped\n"},
    {"5...............\n", "1:1: r1c1 is '5', expected 1 to 4 or a blank\n"},
    {"11..............\n", "11..............\n"},
    {SMALL "\n" SMALL "\n", SMALL "\n" SMALL "\n"},
    {"1,0,0,0,0,0,2,0,0,3,0,0,0,0,0,4\n", SMALL "\n"},
    {"1,,,,,,2,,,3,,,,,,4\n", SMALL "\n"},
    {"1........................\n", "1:1: a 5x5 grid has no boxes: ~--rules latin\n"},
    {"", "0:0: the input is empty~\n"},
    {"# nothing\n\n", "0:0: found no puzzle~\n"},
    {"\nDear reader,\nthere is none.\n", "2:1: found no puzzle~\n"},
};

START_TEST(records_and_errors) {
    expect_transcript(cases[_i].input, NULL, cases[_i].expected);
}
END_TEST

START_TEST(a_puzzle_knows_its_origin) {
    Puzzle *puzzle = parse("# list\nid,name,puzzle,solution\n1,First," PUZZLE "," SOLUTION, NULL);
    Value solution[81];
    grid_from_digits(solution, SOLUTION);
    ck_assert_mem_eq(puzzle->intended, solution, sizeof solution);
    ck_assert_str_eq(puzzle->title, "First");
    ck_assert_uint_eq(puzzle->line, 3);
    ck_assert_str_eq(puzzle->format, "line");
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(parse_wants_exactly_one) {
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_puzzle_parse(PUZZLE "\n" PUZZLE, NULL, &error));
    ck_assert_uint_eq(cluecore_error_line(error), 2);
    expect_error(&error, "a second puzzle");
}
END_TEST

START_TEST(sixteen_lines_of_sixteen) {
    Text lines = {0};
    text_repeat(&lines, SMALL "\n", 16);
    expect_transcript(lines.data, NULL, lines.data);
    Settings settings = *settings_or_default(NULL);
    settings.geometry.rows = settings.geometry.columns = 16;
    expect_transcript(lines.data, &settings, SMALL SMALL "~\n");
    lines.data[lines.length - 2] = 'G';
    expect_transcript(lines.data, NULL, SMALL SMALL "~G\n");
    text_free(&lines);
}
END_TEST

START_TEST(a_slip_does_not_turn_small_puzzles_into_a_large_one) {
    Text lines = {0};
    Text expected = {0};
    for (int i = 0; i < 20; i++) {
        text_add(&lines, i == _i ? "5...............\n" : SMALL "\n");
        text_add(&expected, i == _i ? "~: r1c1 is '5'~\n" : SMALL "\n");
    }
    expect_transcript(lines.data, NULL, expected.data);
    text_free(&lines);
    text_free(&expected);
}
END_TEST

START_TEST(sukaku_cells_are_givens_clues_or_nothing) {
    Text line = {0};
    text_add(&line, "1.3......"
                    "........."
                    "000050000");
    text_repeat(&line, "123456789", 78);
    expect_transcript(line.data, NULL,
                      "size 9\n~\n| . . 5 |~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n"
                      "candidates r1c1 : 1 3\ncandidates r1c2 :\n");
    Settings settings = *settings_or_default(NULL);
    settings.from = "line";
    Puzzle *puzzle = parse(line.data, &settings);
    ck_assert_int_eq(puzzle->value_count, 27);
    cluecore_puzzle_free(puzzle);
    line.data[10] = '7';
    expect_transcript(line.data, NULL, "1:11: the candidates of r1c2 have '7', expected '2'~\n");
    expect_transcript(line.data + 1, NULL, "1:1: the sukaku has 728 characters, expected 729~\n");
    text_free(&line);
}
END_TEST

START_TEST(a_wrapped_sukaku_is_one_puzzle) {
    static const int widths[] = {9, 27, 81};
    Puzzle *puzzle = parse(PUZZLE, NULL);
    char *line = cluecore_puzzle_format(puzzle, "sukaku", NULL);
    Text text = {0};
    for (int at = 0; at < 729; at += widths[_i])
        text_printf(&text, "%s%.*s\n", at == 243 ? "---+---\n" : "", widths[_i], line + at);
    expect_transcript(text.data, NULL, PUZZLE "\n");
    text.data[widths[_i] + 1] = '7';
    expect_transcript(text.data, NULL, "2:1: the candidates of ~ have '7', expected '1'~\n");
    text_free(&text);
    cluecore_string_free(line);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_solution_is_by_default_its_values_alone) {
    static const Case inputs[] = {
        {SMALL, "1243342143122134\n"},
        {"1...12341234123412341234.2..12341234..3.12341234123412341234...4", "1243342143122134\n"},
        {SMALL_ROWS, SMALL_BORDER "| 1 2 | 4 3 |\n"},
        {SMALL "\nodd r1c4", SMALL_BORDER "| 1 2 | 4 3 |\n"},
    };
    Value solution[16];
    grid_from_digits(solution, "1243342143122134");
    Puzzle *puzzle = parse(inputs[_i].input, NULL);
    char *text = cluecore_grid_format(puzzle, solution, NULL, NULL);
    ck_assert_mem_eq(text, inputs[_i].expected, strlen(inputs[_i].expected));
    ck_assert_ptr_null(strstr(text, "odd"));
    cluecore_string_free(text);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(options_override_what_is_detected) {
    Settings settings = *settings_or_default(NULL);
    settings.latin = true;
    settings.rules = rules_of(rule_of(&rule_antiking));
    strcpy(settings.symbols, "WXYZ");
    expect_transcript("w.....X..y.....Z", &settings,
                      "size 4\nsymbols WXYZ\nW . . .\n. . X .\n. Y . .\n. . . Z\n"
                      "rules latin antiking\n");
    settings = *settings_or_default(NULL);
    settings.box_height = 3;
    settings.box_width = 2;
    expect_transcript("1...................................", &settings,
                      "size 6\nbox 3x2\n~\n| 1 . | . . | . . |\n~\n~\n~\n~\n~\n~\n~\n");
    expect_transcript(PUZZLE, &settings, "1:1: the line has 81 cells, expected 36~\n");
    settings = *settings_or_default(NULL);
    settings.from = "solo";
    expect_transcript(PUZZLE, &settings, "1:1: found ~, expected a puzzle in the solo format\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_spelling_is_the_same_puzzle, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, records_and_errors, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_puzzle_knows_its_origin);
    tcase_add_test(tests, parse_wants_exactly_one);
    tcase_add_test(tests, sixteen_lines_of_sixteen);
    tcase_add_loop_test(tests, a_slip_does_not_turn_small_puzzles_into_a_large_one, 0, 20);
    tcase_add_test(tests, sukaku_cells_are_givens_clues_or_nothing);
    tcase_add_loop_test(tests, a_wrapped_sukaku_is_one_puzzle, 0, 3);
    tcase_add_loop_test(tests, a_solution_is_by_default_its_values_alone, 0, 4);
    tcase_add_test(tests, options_override_what_is_detected);
}
