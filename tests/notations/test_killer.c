/* The notations of killers. */
#include "notations/listing.h"

#define UNCAGED "000000000000000000000000000000000000000000000000000000"

static const Case cases[] = {
    {"3<00000000````````0````````" UNCAGED,
     "size 9\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\ncage 3 r1c1 r1c2 r2c2 r2c3 r3c3 "
     "r3c4\n~\n~\n~\n~\n~\n~\ncage r2c1 r3c2\n"},
    {"2x2::k:768:768:1793:1793:2:2:2:2:2:2:2:2:2:2:2:2:",
     "size 4\n~\n~\n~\n~\n~\n~\n~\ncage 3 r1c1 r1c2\ncage 7 r1c3 r1c4\n"},
    {"2x2:d:k:768:768:1793:1793:2:2:2:2:2:2:2:2:2:2:2:2:",
     "size 4\n~\n~\n~\n~\n~\n~\n~\nrules diagonal+ diagonal-\n~\n~\n"},
    {"2x2:w:k:768:768:1793:1793:2:2:2:2:2:2:2:2:2:2:2:2:",
     "1:1: the killer starts with '2x2:w:k:'~\n"},
    {"2x2::k:768:1024:\n" SMALL,
     "1:12: r1c2 gives its cage the sum 4, and an earlier cell gives it 3\n" SMALL "\n"},
    {"3x3::k:768:768:1793:1793:2:2:2:2:2:2:2:2:2:2:2:2:",
     "1:~: the killer has 16 numbers, expected 81\n"},
    {"2x2::k:768:768:1793:1793:2:2:2:2:2:2:2:2:2:2:2:2:5", "1:~: found '5', expected the end~\n"},
    {"j<<<<<<<<3<0<.0v0,0`'00KA70" UNCAGED,
     "size 9\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\ncage 45 r1c1 ~ r1c9\ncage 3 r2c1 r2c2 "
     "r3c2\ncage r2c3 r2c4 r3c3\ncage 20 r2c5 r3c6\ncage 10 r2c7 r3c7\ncage 7 r2c9 r3c8\n"},
    {"j<<<<<<<<<00000000000000000" UNCAGED, "1:10: r2c1 is '<', which points off the grid\n"},
    {"j<<<<<<<<><0000000000000000" UNCAGED, "1:10: the marks from r2c1 lead in a circle~\n"},
    {"j<<<<<<<<^" UNCAGED "0000000000000000", "1:1: the killer has 80 cells, expected 81\n"},
    {"aabb\ncdde\ncffe\ngghh\na=3 b=7 c=7 d=6\ne=3 f=4 g=3 h=7\n" OTHER,
     "size 4\n~\n~\n~\n~\n~\n~\n~\ncage 3 r1c1 r1c2\ncage 7 r1c3 r1c4\ncage 7 r2c1 r3c1\ncage 6 "
     "r2c2 r2c3\ncage 3 r2c4 r3c4\ncage 4 r3c2 r3c3\ncage 3 r4c1 r4c2\ncage 7 r4c3 r4c4\n" OTHER
     "\n"},
    {"aabbcddecffegghh\n\n3, 7, 7, 6, 3, 4, 3, 7\n",
     "size 4\n~\n~\n~\n~\n~\n~\n~\ncage 3 r1c1 r1c2\ncage 7 r1c3 r1c4\ncage 7 r2c1 r3c1\ncage 6 "
     "r2c2 r2c3\ncage 3 r2c4 r3c4\ncage 4 r3c2 r3c3\ncage 3 r4c1 r4c2\ncage 7 r4c3 r4c4\n"},
    {"1... aabb\n..2. cdde\n.3.. cffe\n...4 gghh\na=3 b=7 c=7 d=6\ne=3 f=4 g=3 h=7\n",
     SMALL_TEXT "cage 3 r1c1 r1c2\ncage 7 r1c3 r1c4\ncage 7 r2c1 r3c1\ncage 6 r2c2 r2c3\ncage 3 "
                "r2c4 r3c4\ncage 4 r3c2 r3c3\ncage 3 r4c1 r4c2\ncage 7 r4c3 r4c4\n"},
    {"aabb\ncdde\ncffe\ngghh\na=3 b=7\n", "1:1: cage c has no sum\n"},
    {"aabb\ncdde\ncffe\ngghh\na=3 a=7\n", "5:5: cage a has two sums\n"},
    {"aabb\ncdde\ncffe\ngghh\na=3 z=7\n", "5:5: found 'z', expected a letter of the map\n"},
    {"bbaacddecffegghh\n3 7 7 6 3 4 3 7\n",
     "1:1: the sums could follow the alphabet or the map~\n"},
    {"aabb\ncdd\ncffe\ngghh\na=3 b=7 c=7 d=6\ne=3 f=4 g=3 h=7\n",
     "2:1: row 2 of the map has 3 letters, expected 4\n"},
};

START_TEST(cages_and_errors) {
    expect_transcript(cases[_i].input, NULL, cases[_i].expected);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, cages_and_errors, 0, COUNT_OF(cases));
}
