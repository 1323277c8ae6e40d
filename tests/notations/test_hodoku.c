/* HoDoKu's lines. */
#include "notations/listing.h"

#define LOWER_ROWS ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9

static const Case lines[] = {
    {":0000:x:" PUZZLE ":::", PUZZLE "\n"},
    {":0000:x:+1+23.5.7.." LOWER_ROWS ":::", PUZZLE "\nwarning: ignored 2 entries~\n"},
    {":0901-1:4:+1+23.5.7.." LOWER_ROWS ":414 814:426::", PUZZLE "\nwarning: ignored 4 entries~\n"},
    {":0000:x:" PUZZLE ":414::", PUZZLE "\nwarning: ignored 1 entry~\n"},
    {"+1+23.5.7.." LOWER_ROWS, PUZZLE "\nwarning: ignored 2 entries~\n"},
    {"17,+1+23.5.7.." LOWER_ROWS " # saved", PUZZLE "\nwarning: ignored 2 entries~\n"},
    {":0000:x:+1+23.5.7.." LOWER_ROWS ".:::\n" SMALL, "1:9: the line has 82 cells~\n" SMALL "\n"},
    {":0000:x:" PUZZLE ":410::", "1:91: found '410' among the deleted candidates~\n"},
    /* Here the sign only divides rows. */
    {"1........+1........+1........+1........+1........+1........+1........+1........+1........",
     "1........1........1........1........1........1........1........1........1........\n"},
};

START_TEST(the_players_part_is_left_out) {
    expect_transcript(lines[_i].input, NULL, lines[_i].expected);
}
END_TEST

static const Case entries[] = {
    {"+1+23.5.7.." LOWER_ROWS, "123.5.7.." LOWER_ROWS "\n"},
    {":0000:x:+1+23.5.7.." LOWER_ROWS ":414 814::",
     "size 9\n~\n| 1 2 3 | . 5 . |~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\ncandidates r1c4 : 1 2 3 5 6 "
     "7 9\n"},
};

START_TEST(entries_count_on_request) {
    expect_with_entries(entries[_i].input, entries[_i].expected);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_players_part_is_left_out, 0, COUNT_OF(lines));
    tcase_add_loop_test(tests, entries_count_on_request, 0, COUNT_OF(entries));
}
