/* Game IDs of Solo. */
#include "formats/reading.h"

#define EMPTY_FRAME "size 4\n~\n~\n~\n~\n~\n~\n~\n"

static const Case cases[] = {
    {"2x2:1e2b3e4", SMALL "\n"},
    {"2x2r2dk:1e2b3e4  # symmetry and difficulty", SMALL "\n"},
    {"2x2xm2d:1e2b3e4", SMALL_TEXT "rules diagonal+ diagonal-\n"},
    {"3x2:1_2zh", "size 6\nbox 3x2\n~\n| 1 2 | . . | . . |\n~\n~\n~\n~\n~\n~\n~\n"},
    {"3x4:12_1zzzzzl", "12 1 . . ~\n"},
    {"4j:1e2b3e4,ld_________", "1:~: the regions are damaged~\n"},
    {"4j:1e2b3e4,l____________",
     "size 4\n~\n~\n~\n~\nregions\n1 1 1 1\n2 2 2 2\n3 3 3 3\n4 4 4 4\n"},
    {"2x2k:p,____________l,10_10_10_10l",
     EMPTY_FRAME "cage 10 r1c1 r2c1 r3c1 r4c1\ncage 10 r1c2 r2c2 r3c2 r4c2\n~\n~\n"},
    /* One cage of all 60 edges of a 6x6 grid, with z as 25 and as 26. */
    {"2x3k:zj,zzj,126zi", "size 6\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\ncage 126 r1c1 ~ r6c6\n"},
    {"2x3k:zj,zzh,126zi", "size 6\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\ncage 126 r1c1 ~ r6c6\n"},
    {"2x2k:p,l____________,10_10n", "1:1: the cage at r1c1 has two sums\n"},
    {"2x2k:p", "1:7: the game ID ends here, expected a comma and its cages\n"},
    {"2x2:1e2b3e\n2x2:1e2b3e4", "1:5: the givens cover 15 cells, expected 16\n" SMALL "\n"},
    {"2x2:1e5b3e4", "1:7: found '5' among the givens~\n"},
    {"2x2:p,l____________", "1:6: the game ID goes on~\n"},
    {"3x3#12345", "1:4: this is a random seed~\n"},
    {"9x9:a", "1:1: the grid has size 81, expected 4 to 64\n"},
};

START_TEST(records_and_errors) {
    expect_transcript(cases[_i].input, NULL, cases[_i].expected);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, records_and_errors, 0, COUNT_OF(cases));
}
