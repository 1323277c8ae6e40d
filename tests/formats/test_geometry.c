/* Oblongs, other values and overlapping grids in the text form. */
#include "reading.h"

#include "base/memory.h"
#include "base/text.h"
#include "puzzle/geometry.h"
#include "support/invent.h"

#include <string.h>

#define TWINS "size 4\ngrids r1c1 r3c3\n"
#define TWINS_TEXT                                                                                 \
    TWINS "+-----+-----+\n| 1 . | . . |\n| . . | . . |\n+-----+-----+-----+\n"                     \
          "| . . | 2 . | . . |\n| . . | . . | . . |\n+-----+-----+-----+\n"                        \
          "      | . . | . . |\n      | . . | . 3 |\n      +-----+-----+\n"
#define ZERO_TEXT "size 4\nvalues 0-3\n~\n| 0 . | . . |\n~\n~\n~\n| . . | . 3 |\n~\n"
#define ZERO_ROWS "0...\n....\n....\n...3\n"

static const Case cases[] = {
    {TWINS "1.....\n......\n..2...\n......\n......\n.....3\n", TWINS_TEXT},
    {TWINS "1...\n....\n..2...\n......\n  ....\n  ...3\n", TWINS_TEXT},
    {TWINS "1...\n......\n..2...\n......\n  ....\n.....3\n", TWINS_TEXT},
    {TWINS "1,,,,,\n,,,,,\n,,2,,,\n,,,,,\n,,,,,\n,,,,,3\n", TWINS_TEXT},
    {TWINS "1.............2....................3\n", TWINS_TEXT},
    {"grids r1c1,r3c3\nbox 2x2\nsize 4\ngiven 1 r1c1\ngiven 2 r3c3\ngiven 3 r6c6\n", TWINS_TEXT},
    {"values 0-3\n" ZERO_ROWS, ZERO_TEXT},
    {ZERO_ROWS "values 0-3\n", ZERO_TEXT},
    {"size 4\ngiven 0 r1c1\ngiven 3 r4c4\nvalues 0-3\n", ZERO_TEXT},
    {SMALL_ROWS "values 0-3\nsize 4\n" ZERO_ROWS, SMALL "\n" ZERO_TEXT},
    {"grid 01\n" SMALL_ROWS, SMALL "\n"},
    {"values 8-11\n8 . . .\n. . . .\n. . . .\n. . 10 11\n",
     "size 4\nvalues 8-11\n~\n|  8  . |  .  . |\n~\n~\n~\n|  .  . | 10 11 |\n~\n"},

    {TWINS "1....4\n......\n..2...\n......\n......\n.....3\n",
     "3:6: r1c6 is in no grid and has '4', expected . or a space\n"},
    {TWINS "1.....\n......\n..2...\n......\n......\n...3\n",
     "8:1: row 6 has 4 cells, expected 6\n"},
    {TWINS "odd r1c5\n", "3:5: the ~ has 'r1c5', which is in no grid\n"},
    {"size 2x4\n1...\n....\n....\n", "2:1: the grid has 3 rows, expected 2 for a 2x4 grid\n"},
    {"values 0-3\n0...\n....\n....\n...4\n", "5:4: r4c4 is '4', expected 0 to 3 or a blank\n"},
    {"0.............3.\nvalues 0-3\n", "2:1: the values are below the grid, expected~\n"},
    {SMALL_ROWS "grids r1c1 r3c3\n", "5:1: the grids are below the grid, expected~\n"},
    {"size 6\nvalues 0-3\n", "1:1: 0 to 3 are 4 values, too few to fill a line of a 6x6 grid\n"},
    {"size 4\nvalues 0-4\nsymbols ABCD\n", "1:1: there are 4 symbols for 5 values\n"},
};

START_TEST(a_text_is_read_or_refused_with_its_place) {
    expect_transcript(cases[_i].input, NULL, cases[_i].expected);
}
END_TEST

static void expect_same(const Puzzle *read, const Puzzle *puzzle, const char *text) {
    const size_t cells = (size_t)puzzle->cell_count;
    ck_assert_msg(geometry_equal(read, puzzle) && rules_equal(read->rules, puzzle->rules) &&
                      read->box_height == puzzle->box_height &&
                      memcmp(read->regions, puzzle->regions, cells * sizeof(Region)) == 0 &&
                      strcmp(read->symbols, puzzle->symbols) == 0 && read->intended &&
                      memcmp(read->intended, puzzle->intended, cells) == 0 &&
                      read->clue_count == puzzle->clue_count && !read->warning_count,
                  "%s", text);
    for (int i = 0; i < puzzle->clue_count; i++) {
        bool found = false;
        for (int k = 0; k < read->clue_count; k++)
            found = found || clue_equal(&read->clues[k], &puzzle->clues[i]);
        ck_assert_msg(found, "clue %d is lost in\n%s", i, text);
    }
}

/* Pairs of cells, with any odd one left out. */
static void set_small_regions(Puzzle *puzzle) {
    int regions[MAX_CELLS];
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        regions[cell] = (cell | 1) < puzzle->cell_count ? cell / 2 : NO_REGION;
    /* A square refuses regions that cannot hold every value. */
    cluecore_puzzle_set_regions(puzzle, regions, NULL);
}

START_TEST(every_kind_survives_twice_in_a_row) {
    Random random = {(uint64_t)_i};
    for (size_t kind = 0; clue_kind_at(kind); kind++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, _i, grid);
        puzzle->intended = grid;
        if (random_below(&random, 3) == 0)
            set_small_regions(puzzle);
        if (random_below(&random, 3) == 0 && puzzle->value_count >= MIN_VALUES)
            memcpy(puzzle->symbols, "210543", (size_t)puzzle->value_count);
        puzzle_add_rules(puzzle, rules_of((Rule)random_below(&random, rule_count)), NULL);
        for (int count = 0; count < 4; count++)
            invent_clue(&random, puzzle, clue_kind_at(kind), count % 2 ? grid : NULL);
        char *text = cluecore_puzzle_format(puzzle, NULL, NULL);
        Text twice = {0};
        text_printf(&twice, "%s%s", text, text);
        cluecore_reader *reader =
            cluecore_reader_from_text(twice.data, twice.length, "", NULL, NULL);
        Puzzle *read = NULL;
        for (int copy = 0; copy < 2; copy++, cluecore_puzzle_free(read)) {
            cluecore_error *error = NULL;
            cluecore_reader_next(reader, &read, &error);
            ck_assert_msg(read, "%s in\n%s", error ? cluecore_error_message(error) : "end", text);
            expect_same(read, puzzle, text);
        }
        ck_assert_int_eq(cluecore_reader_next(reader, &read, NULL), CLUECORE_READ_END);
        cluecore_reader_free(reader);
        text_free(&twice);
        cluecore_string_free(text);
        cluecore_puzzle_free(puzzle);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_text_is_read_or_refused_with_its_place, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, every_kind_survives_twice_in_a_row, 0, geometry_count());
}
