/* Lists: their rows, headers, rules and keys. */
#include "tables/listing.h"

#include "base/text.h"

#include <string.h>

#define P PUZZLE
#define S SMALL
#define SHORT_KEY "12345678945678912378912345623456789156789123489123456734567891267891234591234567"

/* Each comma in these stands for any of the delimiters. */
static const Case any_delimiter[] = {
    {"#1," P "\n#2," P "\n", "1 " P " title=#1\n2 " P " title=#2\n"},
    {P "\n#2," S "\nPuzzle #3," P "\n# 4," P "\n",
     "1 " P "\n2 " S " title=#2\n3 " P " title=Puzzle #3\n4 " P " title=# 4\n"},
    {"name,puzzle\n#1," P "\n#two," P "\n", "2 " P " title=#1\n3 " P " title=#two\n"},
    {"name,puzzle,rules\n#1,,\n#2,12,\n#3," S ",antiking\n",
     "2:4 the line has 0 cells* title=#1\n3:4 the line has 2 cells* title=#2\n4 " S
     " title=#3 rules=antiking\n"},
    {"#,Puzzle,Answer key\n7," S "," SMALL_KEY "\n", "2 " S " title=7 key=" SMALL_KEY "\n"},
    {"# puzzle,variant\n" S ",antiking\n", "2 " S " rules=antiking\n"},
    {S ",#7," SMALL_KEY "\n", "1 " S " key=" SMALL_KEY "\n"},
    {"id,puzzle\n# easy, sudoku\n1," P "\n# old," P "\n", "3 " P " title=1\n"},
    {"# easy,sudoku\n#" P "," SOLUTION "\n" P "\n", "3 " P "\n"},
    {"Sudoku,,\nMarch 2024,,\n,,\nPuzzle ID,puzzleString,Setter\n1," S ",Ann\n",
     "5 " S " title=1 author=Ann\n"},
    {"Sudoku,,\nPuzzle,Name,Solution\n" S ",A,\n", "3 " S " title=A\n"},
    {"Puzzle 12,\nA," S "\n", "2 " S " title=Puzzle 12*\n"},
    {"title,puzzle\nSudoku," S "\nSudoku,lost\nrules," S "\n",
     "2 " S " title=Sudoku\n3:8 *title=Sudoku\n4 " S " title=rules\n"},
    {"No.,Title,Puzzle\n1,," S "\n2,=1+1," S "\n", "2 " S " title=1\n3 " S " title==1+1\n"},
    {"Puzzle,Grid\nNo. 5," S "\n", "2 " S " title=No. 5\n"},
    {"puzzle,grid\n" S ",2"
     "...............\n",
     "2 " S " warning=took the puzzle from the column 'puzzle', but 'grid' could be it too*\n"},
    {"Nr,R\xe4tsel,L\xf6sung,Variant\n1," S "," SMALL_KEY ",antiking\n",
     "2 " S " title=1 key=" SMALL_KEY " rules=antiking\n"},
    {"puzzle,title\n\"1...\n..2.\n.3..\n...4\",\"A\n\"\"b\"\"\"\n\"1...\n..2.\n.3..\n..x5\",B\n",
     "2 " S " title=A \"b\"\n10:4 r4c4 is '5'* title=B\n"},
    {"title,puzzle\n\"Open," S "\nShut\"," S "\n\"A\" b,\"" S "\"\n",
     "2 " S " title=\"Open\n3 " S " title=Shut\"\n4 " S " title=\"A\" b\n"},
    {"title,puzzle\n\"\x93Hi\x94 \x80\",=\"1000002003000004\"\n", "2 " S " title=“Hi” €\n"},
};

START_TEST(a_list_is_the_same_with_any_delimiter_and_line_end) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\n"};
    for (int style = 0; style < 4; style++) {
        Text text = {0};
        for (const char *next = any_delimiter[_i].input; *next; next++)
            if (*next == '\n')
                text_add(&text, line_ends[style]);
            else
                text_add_char(&text, (char)(*next == ',' ? ",;\t|"[style] : *next));
        expect_listing(text.data, text.length, NULL, any_delimiter[_i].expected);
        text_free(&text);
    }
}
END_TEST

static const Case cases[] = {
    {"#1 " P "\n#2: " P "\n", "1 " P " title=#1\n2 " P " title=#2\n"},
    {"#1 of 2024-01-15_12-00-00\n# " P "\n#C " P "\n" P " #2 was " SOLUTION "\n", "4 " P "\n"},
    {"title Hard, puzzle\n" S "\n", "1 " S " title=Hard, puzzle\n"},
    {"day,easy,hard,title\n1," P "," P ",A\n2," P ",9" SHORT_KEY ".,B\n",
     "2 " P " title=A\n3 " P " title=B warning=*'hard' could be it too*\n"},
    /* Rules. */
    {"A," S "," SMALL_KEY ",antiking\n", "1 " S " * warning=ignored 'antiking'*\n"},
    {"puzzle,rules\n" S ",Classic\n" S ",\n" S ",Normal sudoku rules apply.\n",
     "2 " S "\n3 " S "\n4 " S "\n"},
    {"puzzle,Extra constraints\n" S ",\"Anti knight, non-consecutive\"\n" S ",Sudoku X\n",
     "2 " S " rules=antiknight rules=nonconsecutive\n3 " S " rules=diagonal+ rules=diagonal-\n"},
    {"name,puzzle,type\nA," S ",killer\nB," S ",no diagonal\nC," S ",jigsaw\nD," S ",4x4\n",
     "2:20 the column 'type' has 'killer', expected*--ignore-unknown* title=A\n"
     "3:20 *'no diagonal'* title=B\n4:1 *jigsaw* title=C\n5 " S " title=D\n"},
    {"puzzle,variant,regions\n" S ",jigsaw,AAABABBBCCCDCDDD\n" S ",,0001011122232333\n" S
     ",,1112122233343\n" S ",,1111111233343444\n" S ",latin,\n",
     "2 " S " regions=1112122233343444\n3 " S " regions=1112122233343444\n"
     "4:19 the column 'regions' has*\n5:19 *\n6 " S " regions=0000000000000000\n"},
    {"puzzle,layout\n1..................................2,3x2\n",
     "2 1..................................2 regions=112233112233112233445566445566445566\n"},
    {"puzzle,cages\n" S ",\n" S ",3 r1c1 r1c2\n", "2 " S "\n3:18 the column 'cages' has*\n"},
    {"puzzle,Anti-King\n" S ",TRUE\n" S ",no\n" S ",maybe\n",
     "2 " S " rules=antiking\n3 " S "\n4:18 *expected yes or no*\n"},
    /* Keys. */
    {"puzzle,solution\n" S ",1243\n" S ",1243342143122i34\n" S ",1.24334E+15\n" S
     ",1143342143122.34\n",
     "2 " S " problem=*4 cells* warning=*\n3 " S " problem=*'i'* warning=*\n4 " S
     " problem=*rounded* warning=*\n5 " S " key=1143342143122.34\n"},
    {P "," SHORT_KEY "\n" SHORT_KEY "," P "\n" P ";1,23457E+80\n" S " 1243342143122.34\n",
     "1 " P " problem=*80 cells* warning=*\n2 " P " problem=*80 cells* warning=*\n3 " P
     " problem=*rounded* warning=*\n4 " S " key=1243342143122.34\n"},
    {"puzzle,id\n1." SHORT_KEY "E+80,1\n", "2:1 *rounded* title=1\n"},
    {"3.0507E+78," SOLUTION "\n3E+80\n", "1:1 *rounded*\n2:1 *rounded*\n"},
};

START_TEST(rows_rules_and_keys) {
    expect_listing(cases[_i].input, strlen(cases[_i].input), NULL, cases[_i].expected);
}
END_TEST

START_TEST(an_unknown_rule_can_be_left_out_with_a_warning) {
    static const char list[] = "puzzle,type\n" S ",odd\n";
    Settings settings = *settings_or_default(NULL);
    settings.ignore_unknown = true;
    expect_listing(list, strlen(list), &settings,
                   "2 " S " warning=ignored 'odd' in the column 'type'\n");
}
END_TEST

START_TEST(a_field_may_hold_a_link) {
    Puzzle *puzzle = cluecore_puzzle_parse(S "\nrules antiking", NULL, NULL);
    char *link = cluecore_puzzle_format(puzzle, "link", NULL);
    Text list = {0};
    text_printf(&list,
                "name,link,solution,rules\nA,%.*s," SMALL_KEY ",antiknight\n"
                "B,https://sudokupad.app/abc,,\n",
                (int)strcspn(link, "\n"), link);
    expect_listing(list.data, list.length, NULL,
                   "2 " S " title=A key=" SMALL_KEY " rules=antiknight rules=antiking\n"
                   "3:3 this short link* title=B\n");
    text_free(&list);
    cluecore_string_free(link);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_list_is_the_same_with_any_delimiter_and_line_end, 0,
                        COUNT_OF(any_delimiter));
    tcase_add_loop_test(tests, rows_rules_and_keys, 0, COUNT_OF(cases));
    tcase_add_test(tests, an_unknown_rule_can_be_left_out_with_a_warning);
    tcase_add_test(tests, a_field_may_hold_a_link);
}
