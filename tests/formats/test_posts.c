/* Grids as people post them: in tags, with labels and notes, and side by side. */
#include "formats/reading.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define SPACED_1_TO_3 "1 . . .\n. . 2 .\n. 3 . .\n"
#define OTHER "....2......1.4.."
#define KEY "1243342143122134"

static const Case cases[] = {
    {"[code]" SPACED_1_TO_3 ". . . 4[/code]", SMALL "\n"},
    {"Try this: [CODE=text]" SPACED_1_TO_3 ". . . 4[/CODE] and tell me\n", SMALL "\n"},
    {"<pre class=\"a\"><code>1...<br>\n..2.<br />\n.3..<br>\n...4</code></pre>", SMALL "\n"},
    {"<pre>" PUZZLE "</pre>\n[code]" SMALL "[/code]\n", PUZZLE "\n" SMALL "\n"},
    {"[size=2]Easy[/size] " PUZZLE "\n", PUZZLE "\n"},
    {"First\n[code]\n" ROWS "[/code]\nSecond\n[code]\n" SMALL_FRAME "[/code]\n",
     PUZZLE "\n" SMALL "\n"},
    {"[code]" ROWS_1_TO_8 ROW_9 "[/code]\n[code]" SMALL_FRAME "[/code]", PUZZLE "\n" SMALL "\n"},

    {SPACED_1_TO_3 ". . . 4  ED=7.2/1.2\n", SMALL "\nwarning: ignored 'ED=7.2/1.2' beside~\n"},
    {ROWS_1_TO_8 ROW_9 "   9.0\n" ROWS, PUZZLE "\nwarning: ignored '9.0'~\n" PUZZLE "\n"},
    {"1 . . .  Easter Monster\n. . 2 . <- here\n. 3 . .\n. . . 4\n",
     SMALL "\nwarning: ~'Easter Monster'~\nwarning: ~'<- here'~\n"},
    {SMALL_BORDER "| 1 . | . . |\n| . . | 2 . |\n| . 3 | . . |\n| . . | . 4 |\n+-----+-----+ SE 2",
     SMALL "\nwarning: ignored 'SE 2'~\n"},
    {"1 234 34 1234\n1234 1234 2 1234\n1234 3 1234 1234\n1234 1234 1234 4  SE 2\n",
     SMALL_TEXT "candidates r1c2 : 2 3 4\ncandidates r1c3 : 3 4\nwarning: ~'SE 2'~\n"},
    {SPACED_1_TO_3 ". . . 4  antiking\n", "4:10: found 'antiking' beside the grid~\n"},
    {SPACED_1_TO_3 ". . . 4 1\n", "4:1: row 4 has 5 cells~\n"},
    {SPACED_1_TO_3 ". . . 4  1\n", "4:1: row 4 has 5 cells~\n"},
    {SPACED_1_TO_3 ". . . 4 l\n", "4:1: row 4 has 5 cells~\n"},

    {"  1 2 3 4\nA 1 . . .\nB . . 2 .\nC . 3 . .\nD . . . 4\n", SMALL "\n"},
    {"  a b c d\n1 1 . . .\n2 . . 2 .\n3 . 3 . .\n4 . . . 4\n  a b c d\n", SMALL "\n"},
    {"  ABCD\nA 1... A\nB ..2. B\nC .3.. C\nD ...4 D\n", SMALL "\n"},
    {"r1: 1...\nr2: ..2.\nr3: .3..\nr4: ...4\n", SMALL "\n"},
    {"A B C D\n" SPACED_1_TO_3 ". . . 4\nodd r1c2", SMALL_TEXT "odd r1c2\n"},
    {"    1 2   3 4\n  +-----+-----+\nA | 1 . | . . |\nB | . . | 2 . |\n  +-----+-----+\n"
     "C | . 3 | . . |\nD | . . | . 4 |\n  +-----+-----+\n",
     SMALL "\n"},
    {"A " ROW_1 "\nB " ROW_2 "\nC " ROW_3 "\nD " ROW_4 "\nE " ROW_5 "\nF " ROW_6 "\nG " ROW_7
     "\nH " ROW_8 "\nJ " ROW_9 "\n",
     PUZZLE "\n"},

    {"1... ....\n..2. 2...\n.3.. ...1\n...4 .4..\n\n" ROWS, SMALL "\n" OTHER "\n" PUZZLE "\n"},
    {"1... ....\n..2. 2...\n.3.. ...1\n...4 .4..\nrules antiking\n\n" ROWS,
     "1:1: puzzles side by side take no directives~\n" PUZZLE "\n"},
    {"1... 1243\n..2. 3421\n.3.. 4312\n...4 2134\nodd r1c2",
     SMALL_TEXT "odd r1c2\nsolution " KEY "\n"},
    {"1243    1...\n3421 -> ..2.\n4312    .3..\n2134    ...4\nodd r1c2",
     SMALL_TEXT "odd r1c2\nsolution " KEY "\n"},
    {"Sunday  Solution\n1...    1243\n..2.    3421\n.3..    43.2\n...4    2134\nodd r1c2",
     "size 4\ntitle Sunday\n" SMALL_FRAME "odd r1c2\nsolution 1243342143.22134\n"},
};

START_TEST(posts_are_read) {
    expect_transcript(cases[_i].input, NULL, cases[_i].expected);
}
END_TEST

/* Each line of a framed grid twice, with a label before each row. */
START_TEST(framed_grids_of_any_size_stand_side_by_side) {
    static const int sizes[] = {4, 6, 8, 9, 12, 16, 25};
    const int size = sizes[_i];
    Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
    for (int i = 0; i < size; i++)
        cluecore_puzzle_add_given(puzzle, i * size + i * 5 % size, i + 1, NULL);
    char *grid = cluecore_puzzle_format(puzzle, "grid", NULL);
    char *line = cluecore_puzzle_format(puzzle, "line", NULL);
    for (int labelled = 0; labelled < 2; labelled++) {
        Text post = {0};
        Text expected = {0};
        char label = 'A';
        for (const char *row = grid; *row; row = strchr(row, '\n') + 1) {
            const int length = (int)strcspn(row, "\n");
            text_printf(&post, "%c %.*s   %.*s\r\n", labelled && *row == '|' ? label++ : ' ',
                        length, row, length, row);
        }
        text_repeat(&expected, line, 2);
        expect_transcript(post.data, NULL, expected.data);
        text_free(&post);
        text_free(&expected);
    }
    free(grid);
    free(line);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, posts_are_read, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, framed_grids_of_any_size_stand_side_by_side, 0, 7);
}
