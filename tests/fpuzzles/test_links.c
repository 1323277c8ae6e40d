/* Finding links in a line, the forms that hold only cells, and going back to the same site. */
#include "formats/reading.h"
#include "fpuzzles/documents.h"

#include "formats/common/cells.h"
#include "rules/table.h"

#define LATER_ROWS ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9

/* PUZZLE with a 1 in r1c1, and both as SudokuPad's own encoder packs them. */
#define EDITED "1.3.5.7.." LATER_ROWS
#define SCF "ADFRiTDIf6M5QxoT3O7hIBQnPCEQ"
#define EDITED_SCF "BDFRiTDIf6M5QxoT3O7hIBQnPCEQ"

#define SITE "https://example.org/play"
#define PACKED "https://f-puzzles.com/?load=" PAYLOAD
#define NINE "size 9\n~\n| . . 3 | . 5 . | 7 . . |\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n"

static const Case lines[] = {
    {SITE "?d=3&s=" PUZZLE "&id=1234567890123456", PUZZLE "\n"},
    {"Try [this](" SITE "#" PUZZLE ") today", PUZZLE "\n"},
    {"example.org/hard/" PUZZLE "/print", PUZZLE "\n"},
    {SITE "?to=x%3Fs%3D%2E%252E3.5.7.." LATER_ROWS "%26d%3D1", PUZZLE "\n"},
    {SITE "?p=" PUZZLE "&d=1\nrules antiking\n", NINE "rules antiking\n"},
    {SITE "?p=" PUZZLE "&again=" PUZZLE, PUZZLE "\n"},
    {EDITED " " SITE "?p=" PUZZLE, EDITED "\nwarning: ~second grid~\n"},
    {SITE "?p=" PUZZLE "&q=" EDITED, "1:112: the link holds a second grid~\n"},
    {SITE "?p=.3.5.7.." LATER_ROWS "&s=" SOLUTION, "1:~: the link has a grid of 80 cells~\n"},
    {SITE "?solution=" SOLUTION, "1:1: the link holds a solution and no puzzle\n"},

    {"https://sudokupad.app/scf" SCF, PUZZLE "\n"},
    {"scf" SCF, PUZZLE "\n"},
    {"https://app.crackingthecryptic.com/sudoku/?puzzleid=scf" SCF "xw&a=1",
     NINE "rules diagonal+ diagonal- windoku\n"},
    {"https://sudokupad.app/scf" SCF "k", "1:~: the scf link has 'k', expected only the rules~\n"},
    {"https://sudokupad.app/scf111111111111111111111", "1:1: the scf link has 21 cells~\n"},
    {"https://sudokupad.app/scf12345", "1:1: this short link holds no puzzle~\n"},

    {PACKED " and sudokupad.app/scf" SCF "," SITE "?p=" EDITED "\n" SMALL,
     LINKED PUZZLE "\n" EDITED "\n" SMALL "\n"},
    {SITE "?p=" PUZZLE SITE "?p=" EDITED, PUZZLE "\n" EDITED "\n"},
    {"[" PACKED "](" PACKED ")", LINKED},
    {"f-puzzles.com/?load=" PAYLOAD_START "\t" PACKED, "1:1: the link is damaged~\n" LINKED},
    {"https://sudokupad.app/abcd " PACKED,
     LINKED "warning: ignored the short link 'https://sudokupad.app/abcd'~\n"},
    {"See https://sudokupad.app/abcd and fpuzzles-newconstraints.js\n" SMALL_ROWS, SMALL "\n"},
};

START_TEST(links_in_a_line) {
    expect_transcript(lines[_i].input, NULL, lines[_i].expected);
}
END_TEST

static const char *const with_keys[] = {
    SITE "?solution=" SOLUTION "&p=" PUZZLE,
    SITE "/" SOLUTION "/" PUZZLE,
    SITE "?p=" PUZZLE "&d=1," SOLUTION,
};

START_TEST(a_solution_is_the_key) {
    Puzzle *puzzle = parse(with_keys[_i], NULL);
    ck_assert_int_eq(puzzle->clue_count, 26);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        ck_assert_int_eq(puzzle->intended[cell], SOLUTION[cell] - '0');
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* JavaScript's lz-string made this of an empty 4x4 grid. It has a // and a +. */
#define SLASHES_START "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAOwV+wBDAH6A"
#define SLASHES_END "hBEgA==="
#define SPACED "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAOwV wBDAH6A//hBEgA==="

START_TEST(folded_slashes_are_named) {
    expect_transcript("fpuzzles" SLASHES_START "//" SLASHES_END, NULL, "................\n");
    expect_transcript("fpuzzles" SLASHES_START "/" SLASHES_END, NULL,
                      "1:1: the link is damaged~a chat program may have folded a // in it to /~\n");
}
END_TEST

static const Case returns[] = {
    {"https://sudokupad.app/fpuzzles" PAYLOAD_START "%2F" PAYLOAD_END "?setting-nogrid=1",
     "https://sudokupad.app/fpuzzles" PAYLOAD_START "%2F" PAYLOAD_END "?setting-nogrid=1\n"},
    {"Try <" PACKED ">.", PACKED "\n"},
    {"https://f-puzzles.com/?load=" SPACED " is it",
     "https://f-puzzles.com/?load=" SLASHES_START "//" SLASHES_END "\n"},
    {SITE "?p=" PUZZLE "&sol=" SOLUTION, SITE "?p=" PUZZLE "&sol=" SOLUTION "\n"},
};

static void expect_link(const Puzzle *puzzle, const char *expected) {
    char *written = cluecore_puzzle_format(puzzle, NULL, NULL);
    ck_assert_str_eq(written, expected);
    cluecore_string_free(written);
}

START_TEST(a_link_comes_back_as_it_was) {
    Puzzle *puzzle = parse(returns[_i].input, NULL);
    expect_link(puzzle, returns[_i].expected);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static const Case edits[] = {
    {"https://sudokupad.app/scf" SCF "w?a=1", "https://sudokupad.app/scf" EDITED_SCF "w?a=1\n"},
    {SITE "?p=%2E%2E3.5.7.." LATER_ROWS "&d=3", SITE "?p=1%2E3.5.7.." LATER_ROWS "&d=3\n"},
};

START_TEST(an_edited_classic_goes_back_to_its_site) {
    Puzzle *puzzle = parse(edits[_i].input, NULL);
    ck_assert(puzzle_insert_given(puzzle, 0, 1, NULL));
    expect_link(puzzle, edits[_i].expected);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* A link, and what stands around the payload once a rule is added. */
static const char *const sites[][3] = {
    {"https://sudokupad.app/fpuzzles" PAYLOAD "?a=1", "https://sudokupad.app/fpuzzlesN4Ig",
     "?a=1\n"},
    {"https://sudokupad.app/scf" SCF, "https://sudokupad.app/fpuzzlesN4Ig", "\n"},
    {SITE "?p=" PUZZLE, "https://www.f-puzzles.com/?load=N4Ig", "\n"},
};

START_TEST(a_new_rule_goes_to_a_site_that_holds_it) {
    Puzzle *puzzle = parse(sites[_i][0], NULL);
    ck_assert(puzzle_add_rules(puzzle, rules_of(rule_of(&rule_antiking)), NULL));
    char *written = cluecore_puzzle_format(puzzle, NULL, NULL);
    ck_assert_int_eq(strncmp(written, sites[_i][1], strlen(sites[_i][1])), 0);
    ck_assert_str_eq(written + strlen(written) - strlen(sites[_i][2]), sites[_i][2]);
    Puzzle *copy = parse(written, NULL);
    ck_assert(rules_equal(copy->rules, rules_parse("antiking")));
    ck_assert_int_eq(copy->clue_count, puzzle->clue_count);
    cluecore_puzzle_free(copy);
    cluecore_string_free(written);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, links_in_a_line, 0, COUNT_OF(lines));
    tcase_add_loop_test(tests, a_solution_is_the_key, 0, COUNT_OF(with_keys));
    tcase_add_test(tests, folded_slashes_are_named);
    tcase_add_loop_test(tests, a_link_comes_back_as_it_was, 0, COUNT_OF(returns));
    tcase_add_loop_test(tests, an_edited_classic_goes_back_to_its_site, 0, COUNT_OF(edits));
    tcase_add_loop_test(tests, a_new_rule_goes_to_a_site_that_holds_it, 0, COUNT_OF(sites));
}
