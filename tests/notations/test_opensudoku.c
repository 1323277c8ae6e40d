/* Packs of OpenSudoku. */
#include "notations/listing.h"

#define EIGHT(cell) cell cell cell cell cell cell cell cell
/* A given 5, a player's 7, and 79 blanks. */
#define SAVED(version, notes)                                                                      \
    "<opensudoku version=\"2\"><folder name=\"F\"><game data=\"version: " version "&#10;5|" notes  \
    "|0|7|" notes "|1|" EIGHT(EIGHT("0|" notes "|1|"))                                             \
        EIGHT("0|" notes "|1|") "0|" notes "|1|0|" notes "|1|0|" notes "|1|0|" notes "|1|0|" notes \
                                "|1|0|" notes "|1|0|" notes "|1|\"/></folder></opensudoku>"
#define SAVED_ONE SAVED("1", "1,2,")
#define SAVED_FOUR SAVED("4", "3|0")
#define SAVED_NINE SAVED("9", "0")
#define SAVED_ODD SAVED("3", "3|0")
#define BLANKS_REST EIGHT(".........") "......."

static const Case packs[] = {
    {"<opensudoku><game data=\"" PUZZLE "\"/><game data=\"" PUZZLE "\"/></opensudoku>\n" SMALL,
     PUZZLE "\n" PUZZLE "\n" SMALL "\n"},
    {"<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n<opensudoku>\n<game\n data=\"" PUZZLE
     "\"/>\n</opensudoku>",
     PUZZLE "\n"},
    {"<opensudoku><!-- <game data=\"" PUZZLE "\"/> --><game data=\"123\"/><game data=\"" PUZZLE
     "\"/></opensudoku>",
     "1:1: the game's data has 3 cells~\n" PUZZLE "\n"},
    {"<opensudoku>\n<game data=\"" PUZZLE "\"/>\n<game <\n<game data=\"" PUZZLE
     "\"/>\n</opensudoku>",
     PUZZLE "\n3:7: the XML is damaged~\n"},
    {"<opensudoku>\n<game data=\"" PUZZLE "\"/>\n", PUZZLE "\n3:1: the XML is damaged~\n"},
    {"<opensudoku/>", "1:1: the OpenSudoku file has no <game>\n"},
    {"<!DOCTYPE opensudoku [<!ENTITY a \"" PUZZLE
     "\">]>\n<opensudoku><game data=\"&a;\"/></opensudoku>",
     "1:~: the XML has declarations of its own~\n"},
    {SAVED_ONE, "5." BLANKS_REST "\nwarning: ignored 1 entry~\n"},
    {SAVED_FOUR, "5." BLANKS_REST "\nwarning: ignored 1 entry~\n"},
    {SAVED_NINE, "1:1: the saved game has version '9'~\n"},
    {SAVED_ODD, "1:1: the saved game is damaged at ~\n"},
};

START_TEST(games_and_errors) {
    expect_transcript(packs[_i].input, NULL, packs[_i].expected);
}
END_TEST

static const Case listings[] = {
    {"<opensudoku>\n<name>Q &amp; A</name>\n<game data=\"" PUZZLE
     "\"/>\n<game/><game data=\"" PUZZLE "\"/></opensudoku>",
     "3|Q & A, game 1|\n4|Q & A, game 2|error\n4|Q & A, game 3|\n"},
    {"<opensudoku version=\"2\"><folder name=\"Easy\"><game data=\"" PUZZLE
     "\"/></folder><folder name=\"Hard\"><game data=\"" PUZZLE "\"/></folder></opensudoku>",
     "1|Easy, game 1|\n1|Hard, game 1|\n"},
};

START_TEST(lines_and_titles) {
    expect_listing(listings[_i].input, listings[_i].expected);
}
END_TEST

static const Case entries[] = {
    {SAVED_ONE, "57" BLANKS_REST "\n"},
};

START_TEST(entries_count_on_request) {
    expect_with_entries(entries[_i].input, entries[_i].expected);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, games_and_errors, 0, COUNT_OF(packs));
    tcase_add_loop_test(tests, lines_and_titles, 0, COUNT_OF(listings));
    tcase_add_loop_test(tests, entries_count_on_request, 0, COUNT_OF(entries));
}
