/* LaTeX, MiniZinc, and arrays in programs. */
#include "notations/listing.h"

#define TEX_ROWS "|1| | | |.\n| | |2| |.\n| |3| | |.\n| | | |4|.\n"

static const Case documents[] = {
    {"\\begin{sudoku}\n" TEX_ROWS "\\end{sudoku}\n", SMALL "\n"},
    {"% week "
     "3\n\\documentclass{article}\n\\usepackage{sudoku}\n\\begin{document}\n\\section*{Monday}"
     "\neven you can: 1 2 3 4\n% \\begin{sudoku}\n\\begin{sudoku}\n" TEX_ROWS
     "\\end{sudoku}\n50\\% more \\begin{sudoku-block}| |2| | |.| | | |1|. % note\n|4| | | "
     "|.|||3||.\\end{sudoku-block}\n\\end{document}\n" SMALL,
     SMALL "\n" OTHER "\n" SMALL "\n"},
    {"\\begin{sudoku-block}\n" TEX_ROWS "\\end{sudoku-block}\n\\newpage\n\\begin{sudoku}\n" TEX_ROWS
     "\\end{sudoku}\n" OTHER,
     SMALL "\n" SMALL "\n" OTHER "\n"},
    {"\\begin{sudoku}\n|1| | | |.\n| |2| |.\n\\end{sudoku}\n\\begin{sudoku}\n" TEX_ROWS
     "\\end{sudoku}\n",
     "3:1: row 2 has 3 cells, the first has 4\n" SMALL "\n"},
    {"\\begin{sudoku}\n|1| | | |.\n\\end{sudoku}\n", "1:1: the grid has 1 row of 4 cells~\n"},
    {"\\begin{sudoku}\n" TEX_ROWS "\\begin{sudoku}\n" TEX_ROWS "\\end{sudoku}\n",
     "1:1: the sudoku environment has no \\end\n" SMALL "\n"},
};

START_TEST(latex_environments) {
    expect_transcript(documents[_i].input, NULL, documents[_i].expected);
}
END_TEST

static const Case listings[] = {
    {"% week "
     "3\n\\documentclass{article}\n\\usepackage{sudoku}\n\\begin{document}\n\\section*{Monday}"
     "\neven you can: 1 2 3 4\n% \\begin{sudoku}\n\\begin{sudoku}\n" TEX_ROWS
     "\\end{sudoku}\n50\\% more \\begin{sudoku-block}| |2| | |.| | | |1|. % note\n|4| | | "
     "|.|||3||.\\end{sudoku-block}\n\\end{document}\n",
     "8|Monday|\n14||\n"},
};

START_TEST(latex_lines_and_titles) {
    expect_listing(listings[_i].input, listings[_i].expected);
}
END_TEST

static const Case arrays[] = {
    {"% data\nn = 4;\nstart = [|\n 1, _, _, _ | % top\n 0, 0, 2, 0 |\n 0, 3, 0, 0 |\n <>, 0, 0, 4 "
     "|];\n\nbox = 2;\n",
     SMALL "\n"},
    {"x = array2d(1..4, 1..4, [\n1,0,0,0,\n0,0,2,0,\n0,3,0,0,\n0,0,0,4\n]);", SMALL "\n"},
    {"[| 1,0,0,0 | 0,0,2 | 0,3,0,0 | 0,0,0,4 |]", "1:20: row 2 has 3 cells, the first has 4\n"},
    {"const a = " NESTED "; // easy\nlet b = [[0,2,0,0],[0,0,0,1],[4,0,0,0],[0,0,3,0]];",
     SMALL "\n" OTHER "\n"},
    {"grid = np.array(" NESTED ", dtype=int)", SMALL "\n"},
    {"grid = [\n (1,None,0,0), # top\n (0,0,2,0),\n (0,3,0,0),\n (0,0,0,4),\n]", SMALL "\n"},
    {"board = [1,0,0,0,0,0,2,0,0,3,0,0,0,0,0,4];", SMALL "\n"},
    {"var board = [\n 1, , , ,\n  , ,2, ,\n  ,3, , ,\n  , , ,4\n];", SMALL "\n"},
    {"var board = [ ,2, , , , , ,1,4, , , , , ,3, ];", OTHER "\n"},
    {"[[1,,,,],[,,2,],[,3,undefined,,],[,,,4]]", SMALL "\n"},
    {"[[1,0,0,0],[0,0,2,],[0,3,0,0],[0,0,0,4]]", "1:19: row 2 has 3 cells, the first has 4\n"},
    {"board = [1,0,0,0,0,0,2,0,0,3,0,0,0,0,0,4,0];", "1:1: the array has 17 cells~\n"},
};

START_TEST(arrays_in_programs) {
    expect_transcript(arrays[_i].input, NULL, arrays[_i].expected);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, latex_environments, 0, COUNT_OF(documents));
    tcase_add_loop_test(tests, latex_lines_and_titles, 0, COUNT_OF(listings));
    tcase_add_loop_test(tests, arrays_in_programs, 0, COUNT_OF(arrays));
}
