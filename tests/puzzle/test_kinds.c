/* Kinds and rules on examples that were worked out from their published meaning. Brute force cannot
 * check that, since it goes by `holds` too. */
#include "network/network.h"
#include "puzzle/names.h"
#include "puzzle/validate.h"
#include "support/asking.h"
#include "support/brute.h"
#include "support/support.h"

#include <cluecore/formats.h>

#include <string.h>

static Puzzle *read_lines(const char *heading, const char *lines, cluecore_error **error) {
    Text text = {0};
    text_printf(&text, "%s\n%s\n", heading, lines);
    Puzzle *puzzle = cluecore_puzzle_parse(text_view(&text), NULL, error);
    text_free(&text);
    return puzzle;
}

static Puzzle *read_or_fail(const char *heading, const char *lines) {
    cluecore_error *error = NULL;
    Puzzle *puzzle = read_lines(heading, lines, &error);
    expect_no_error(error);
    return puzzle;
}

#define ROW4 "r1c1 r1c2 r1c3 r1c4"
#define ROW5 ROW4 " r1c5"

/* The values of the first cells, in reading order, that meet a clue and that do not. */
static const struct {
    const char *values;
    const char *clue;
    const char *meeting;
    const char *breaking;
} examples[] = {
    {"1-9", "entropic " ROW4, "1472 9418", "1475 1273"},
    {"1-9", "entropic r1c1 r1c2", "34 67", "13 46 79"},
    {"1-4", "entropic r1c1 r1c2 r1c3", "124 431", "123"},
    {"1-8", "entropic r1c1 r1c2 r1c3", "346 158", "145 467"},
    {"1-9", "modular " ROW4, "1234 9516", "1235 1423"},
    {"0-8", "modular 2 " ROW4, "0123 7856", "0213"},
    {"1-9", "modular 5 r1c1 r1c2", "15", "16"},
    {"1-9", "zipper " ROW5, "12756", "12856 12765"},
    {"0-8", "zipper " ROW4, "0235", "0234"},
    {"1-9", "lockout " ROW4, "3187 7923", "3186 3587 3387"},
    {"1-9", "lockout 0 r1c1 r1c2", "12", "22"},
    {"1-9", "sumline 10 " ROW5, "19235 46181", "12345 92135"},
    {"1-9", "sumline 10 " ROW4 " r1c1", "1829 3746 2819", "1892 1235"},
    {"0-8", "sumline 5 " ROW4, "0505 2300 0000", "2301"},
    {"0-8", "sumline 5 r1c1 r1c2 r1c1", "05 23", "00 24"},
    {"1-9", "doublearrow " ROW4, "1234 9641", "1235"},
    {"1-9", "nabner r1c1 r1c2 r1c3 r1c1", "135 927", "132 131"},
    {"1-9", "valueindex " ROW5, "71711 72171", "71171 74777"},
    {"0-8", "valueindex r1c1 r1c2 r1c3", "010", "000"},
    {"1-9", "equalsum r1c1 / r1c2 r1c3 / r1c4 r1c5", "51423", "51424 41423"},
    {"1-9", "samevalues r1c1 r1c2 r1c3 / r1c4 r1c5 r1c6", "112121 123312", "112122 123124"},
    {"1-9", "sequence " ROW4, "1357 8642 4444", "1356 1313"},
    {"1-9", "sum 7 r1c1 r1c2 r1c3", "115 124", "125"},
    {"1-9", "lunchbox 9 " ROW5, "24573 37451", "24673 24575"},
    {"0-8", "lunchbox 0 r1c1 r1c2 r1c3", "083 352", "038"},
    {"1-9", "lunchbox 0 r1c1", "", "1"},
    {"1-9", "rellik 7 r1c1 r1c2 r1c3", "123 489", "124 934 712 118"},
    {"1-9", "equality " ROW4, "1289 2479", "1379 1234 2569 1818"},
    {"0-8", "equality r1c1 r1c2", "05 38", "45 06"},
    {"1-9", "contains " ROW4 " : 1 1 2", "1121 2191", "1229"},
    {"1-9", "exactly " ROW4 " : 1 1 2", "2191", "1121 1229"},
    {"1-9", "lookandsay 2103 " ROW4, "1122 9141", "1113 1132 1222"},
    {"0-8", "lookandsay 00 r1c1 r1c2", "12", "10"},
    {"1-9", "circles " ROW4, "1333 4444", "2211 2222"},
    {"0-8", "circles r1c1 r1c2 r1c3", "122", "022"},
    {"1-9", "countdistinct " ROW4, "2556 1999", "2567"},
    {"1-9", "countdistinct r1c1 r1c1 r1c2", "11 25", "15 22"},
    {"1-9", "columnindex r1c2", "932 12 21", "933 11"},
    {"0-8", "columnindex r1c1", "21", "01"},
    {"1-9", "rowindex r1c1", "1 2111111111", "2111111112"},
    {"1-9", "hiddenskyscraper 3 r1c1 right", "14325 12335", "14235 34567 123456789"},
    {"1-9", "numberedroom 7 r1c1 right", "317 27", "371 21"},
    {"1-9", "skyscraper 2 r1c1 right", "1122", "1123"},
    {"1-9", "xsum 5 r1c1 right", "311 23", "312"},
};

/* The cells that are not shown hold the lowest number. */
static void expect_each(const Puzzle *puzzle, const char *grids, bool meets) {
    while (*grids) {
        const size_t length = strcspn(grids, " ");
        Value grid[MAX_CELLS];
        memset(grid, 1, (size_t)puzzle->cell_count);
        for (size_t i = 0; i < length; i++)
            grid[i] = (Value)puzzle_value(puzzle, grids[i] - '0');
        ck_assert_msg((validate_grid(puzzle, grid).kind == FAULT_NONE) == meets,
                      "%.*s should %s\n%s", (int)length, grids, meets ? "meet" : "break",
                      cluecore_puzzle_format(puzzle, "text", NULL));
        grids += length + (grids[length] == ' ');
    }
}

START_TEST(each_example_is_judged_as_it_was_worked_out) {
    const Name heading = name_printf("size 2x9 raw\nvalues %s", examples[_i].values);
    Puzzle *puzzle = read_or_fail(heading.text, examples[_i].clue);
    expect_each(puzzle, examples[_i].meeting, true);
    expect_each(puzzle, examples[_i].breaking, false);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static const struct {
    const char *puzzle;
    const char *meeting;
    const char *breaking;
} whole_grids[] = {
    /* In both of these, the lines that start with 1 are 1234, 1234, 1324 and 1324. */
    {"size 4\nfullrank 1 r1c1 right\nrules tiedranks", "1234341221434321", "1324241331424231"},
    {"size 4\nfullrank 1 r1c1 right", "1234341241232341", "1234341221434321"},
    {"size 4\nrules distinctranks", "1234341241232341", "1234341221434321"},
    {"size 4\nboxindex r1c2", "1234341221434321 1324241331424231", "1324421324313142"},
    {"size 1x4 raw\nrules antitaxicab", "2213 1213", "1123 2324 3123"},
    {"size 2x3 raw\nvalues 1-9\nrules entropy", "147825 141771", "147859"},
    {"size 2x2 raw\nvalues 1-9\nrules globalmod", "1233 7594", "1245"},
    {"size 3x2 raw\nvalues 1-9\nrules flatmates", "155922 225292", "522222 925212"},
    {"size 2x2\nvalues 1-3\nrules latin sameregionvalues", "1221", "1231"},
    {"size 2x3\nvalues 1-4\nrules latin sameregionvalues", "124241", "123241"},
    {"size 2x2\nvalues 0-2\nrules latin\nrules doppelganger", "0120", "0110 1221"},
    /* In the second, row 1 and column 1 both lack 4. */
    {"size 4\nvalues 0-4\nrules doppelganger", "0123241032044031", "0123240132041340"},
};

START_TEST(each_grid_is_judged_as_it_was_worked_out) {
    Puzzle *puzzle = read_or_fail("", whole_grids[_i].puzzle);
    expect_each(puzzle, whole_grids[_i].meeting, true);
    expect_each(puzzle, whole_grids[_i].breaking, false);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_rule_of_the_whole_grid_names_where_it_is_broken) {
    Puzzle *puzzle = read_or_fail("size 2x3 raw\nvalues 1-9", "rules entropy");
    cluecore_error *error = NULL;
    ck_assert(!cluecore_puzzle_validate(puzzle, (Value[]){1, 4, 7, 8, 5, 9}, &error));
    expect_error(&error, "the grid breaks the entropy rule at r1c2");
    ck_assert_int_eq(validate_rules(puzzle, (Value[]){1, 4, 7, 8, 5, 0}).kind, FAULT_NONE);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* The rule is stated in another way with each set of these, and they add no solution. */
START_TEST(the_variables_of_a_doppelganger_hold_what_its_units_lack) {
    static const char heading[] = "size 4\nvalues 0-4\nrules doppelganger\ngiven 0 r1c1\ngiven 1 "
                                  "r1c2\ngiven 2 r1c3\ngiven 3 r1c4";
    static const char *const variables[] = {
        "", "variables DGC 4\ngiven 4 $DGC1",
        "variables DGR 4\nvariables DGC 4\nvariables DGB 4\ngiven 4 $DGC1"};
    Puzzle *plain = read_or_fail(heading, "");
    Puzzle *puzzle = read_or_fail(heading, variables[_i]);
    cluecore_options *options = options_from("presolve=full");
    Result *result = cluecore_count(puzzle, options, NULL, NULL, NULL);
    ck_assert_int_gt((int)result->count, 0);
    ck_assert_int_eq((int)result->count, brute_count(plain, ALL_CLUES, INT32_MAX));
    cluecore_result_free(result);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
    cluecore_puzzle_free(plain);
}
END_TEST

static const char *const refusals[][2] = {
    {"size 4\nmodular 0 r1c1 r1c2", "has a modulus of 0"},
    {"size 4\nsumline 0 r1c1 r1c2", "has a sum of 0"},
    {"size 4\nrellik 0 r1c1 r1c2", "has a sum of 0"},
    {"size 4\ndoublearrow r1c1 r1c2", "has no cell between its circles"},
    {"size 4\nvalueindex r1c1 r1c2", "has fewer than three cells"},
    {"size 4\nequalsum r1c1 r1c2", "has one part"},
    {"size 4\nsamevalues r1c1 r1c2 / r2c1", "has parts of different sizes"},
    {"size 4\ncountdistinct r1c1", "has no cells to count"},
    {"size 4\nexactly r1c1 r1c2", "lists no values"},
    {"size 4\nlookandsay 123 r1c1 r1c2", "pairs of digits"},
    {"size 4\nvalues 0-3\nlookandsay 0012 r1c1 r1c2", "with any 00 last"},
    {"size 4\nvariables A 1\nrowindex $A", "is on a variable"},
    {"size 5\nrules latin\nboxindex r1c1", "is in no region"},
    {"size 4\nvalues 1-5\nfullrank 1 r1c1 right", "needs one square grid"},
    {"size 4 raw\nsandwich 2 r1c1 right", "the grid is raw"},
    {"size 4\nrules doppelganger", "with the values 0 to N"},
    {"size 4 raw\nrules sameregionvalues", "one grid that is not raw"},
    {"size 4x6\nrules distinctranks", "need one square grid"},
};

START_TEST(what_has_no_meaning_is_refused) {
    cluecore_error *error = NULL;
    ck_assert_ptr_null(read_lines("", refusals[_i][0], &error));
    expect_error(&error, refusals[_i][1]);
}
END_TEST

static const char *const too_large[][2] = {
    {"size 64\nrellik 100 " ROW5 " r1c6 r1c7", "with the 100 rellik cage at r1c1"},
    {"size 64\ncountdistinct " ROW5 " r1c6 r1c7", "with the distinct count"},
    {"size 64\nrules distinctranks", "with the rule of distinct ranks"},
};

START_TEST(what_is_too_large_to_state_is_refused) {
    Puzzle *puzzle = read_or_fail("", too_large[_i][0]);
    Layout layout;
    Network network;
    cluecore_error *error = NULL;
    ck_assert(layout_init(&layout, puzzle, NULL));
    ck_assert(!network_init(&network, puzzle, &layout, &error));
    expect_error(&error, too_large[_i][1]);
    network_free(&network);
    layout_free(&layout);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_example_is_judged_as_it_was_worked_out, 0, COUNT_OF(examples));
    tcase_add_loop_test(tests, each_grid_is_judged_as_it_was_worked_out, 0, COUNT_OF(whole_grids));
    tcase_add_test(tests, a_rule_of_the_whole_grid_names_where_it_is_broken);
    tcase_add_loop_test(tests, the_variables_of_a_doppelganger_hold_what_its_units_lack, 0, 3);
    tcase_add_loop_test(tests, what_has_no_meaning_is_refused, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, what_is_too_large_to_state_is_refused, 0, COUNT_OF(too_large));
}
