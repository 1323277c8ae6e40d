/* Grids above 9x9, in each alphabet and layout. */
#include "formats/reading.h"

#include "base/random.h"
#include "base/text.h"
#include "puzzle/regions.h"

#include <string.h>

typedef struct {
    int size;
    const char *symbols; /* "" for decimal numbers */
    const char *blank;
} Spelling;

static const Spelling spellings[] = {
    {10, "123456789A", "."},
    {12, "123456789ABC", "0"},
    {12, "", "."},
    {16, "123456789ABCDEFG", "."},
    {16, "123456789abcdefg", "0"},
    {16, "123456789ABCDEFG", "-"},
    {16, "0123456789ABCDEF", "."},
    {16, "ABCDEFGHIJKLMNOP", "."},
    {16, "abcdefghijklmnop", "0"},
    {16, "ABCDEFGHIJKLMNOP", "x"},
    {16, "", "0"},
    {16, "", "-1"},
    {16, "", "-"},
    {25, "123456789ABCDEFGHIJKLMNOP", "."},
    {25, "ABCDEFGHIJKLMNOPQRSTUVWXY", "."},
    {25, "", "."},
    {27, "123456789ABCDEFGHIJKLMNOPQR", "."},
    {36, "", "0"},
    {49, "", "."},
    {64, "", "."},
};

typedef struct {
    const char *between;
    const char *between_boxes;
    const char *row_end;
} Layout;

static const Layout layouts[] = {
    {"", "", ""},       {"", "", "\n"},   {"", " ", "\n"},    {" ", " ", " "},
    {" ", " | ", "\n"}, {",", ",", "\n"}, {"\t", "\t", "\n"},
};

static void add_grid(Text *text, const Spelling *spelling, const Layout *layout,
                     const Value *grid) {
    const int size = spelling->size;
    const int box_width = size / default_box(size, size).height;
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % size)
            text_add(text, cell % box_width ? layout->between : layout->between_boxes);
        if (!grid[cell])
            text_add(text, spelling->blank);
        else if (spelling->symbols[0])
            text_add_char(text, spelling->symbols[grid[cell] - 1]);
        else
            text_printf(text, "%d", grid[cell]);
        text_add(text, (cell + 1) % size ? "" : layout->row_end);
    }
}

/* A valid grid with about this share of its cells kept, and all of the first column. */
static void make_grid(Value *grid, int size, int percent, Random *random) {
    const int height = default_box(size, size).height;
    for (int cell = 0; cell < size * size; cell++) {
        const int row = cell / size;
        const int value = (row % height * (size / height) + row / height + cell % size) % size + 1;
        grid[cell] = (Value)(cell % size == 0 || random_below(random, 100) < percent ? value : 0);
    }
}

START_TEST(every_alphabet_gives_the_same_values) {
    const Spelling *spelling = &spellings[_i];
    Random random = {(uint64_t)_i};
    for (size_t i = spelling->symbols[0] ? 0 : 3; i < COUNT_OF(layouts); i++)
        for (int percent = 20; percent <= 100; percent += 40) {
            Value grid[MAX_CELLS] = {0};
            Value found[MAX_CELLS];
            Text text = {0};
            make_grid(grid, spelling->size, percent, &random);
            add_grid(&text, spelling, &layouts[i], grid);
            Puzzle *puzzle = parse(text.data, NULL);
            ck_assert_int_eq(puzzle->value_count, spelling->size);
            ck_assert_str_eq(puzzle->symbols, spelling->symbols);
            puzzle_givens(puzzle, found);
            ck_assert_msg(memcmp(found, grid, (size_t)puzzle->cell_count) == 0, "%.900s",
                          text.data);
            cluecore_puzzle_free(puzzle);
            text_free(&text);
        }
}
END_TEST

static const Case doubts[] = {
    {"1AF", "1:1: the symbols could be 123456789ABCDEFG or 0123456789ABCDEF: ~--symbols\n"},
    {"ABG", "1:1: the symbols could be 123456789ABCDEFG or ABCDEFGHIJKLMNOP: ~--symbols\n"},
    {"0G1", "1:1: the symbols could be ~\n"},
    {"1GH", "1:3: r1c3 is 'H', expected one of 123456789ABCDEFG or a blank\n"},
};

START_TEST(doubt_about_the_alphabet_is_an_error) {
    Text line = {0};
    text_add(&line, doubts[_i].input);
    text_repeat(&line, ".", 253);
    expect_transcript(line.data, NULL, doubts[_i].expected);
    text_free(&line);
}
END_TEST

START_TEST(decimals_that_count_from_zero_are_refused) {
    Text line = {0};
    text_add(&line, _i ? "00 15" : "0 15");
    text_repeat(&line, " -1", 254);
    expect_transcript(line.data, NULL, "1:1: ~may count from 0~\n");
    text_free(&line);
}
END_TEST

START_TEST(pencil_marks_with_letters) {
    Text text = {0};
    for (int cell = 0; cell < 256; cell++)
        text_printf(&text, "%s%c", cell == 17 ? "2AG" : "123456789ABCDEFG",
                    cell % 16 == 15 ? '\n' : ' ');
    Puzzle *puzzle = parse(text.data, NULL);
    ck_assert_int_eq(puzzle->clue_count, 1);
    ck_assert_int_eq(puzzle->clues[0].cells[0], 17);
    ck_assert_uint_eq(puzzle->clues[0].allowed, 0x8202);
    cluecore_puzzle_free(puzzle);
    text_free(&text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_alphabet_gives_the_same_values, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, doubt_about_the_alphabet_is_an_error, 0, COUNT_OF(doubts));
    tcase_add_loop_test(tests, decimals_that_count_from_zero_are_refused, 0, 2);
    tcase_add_test(tests, pencil_marks_with_letters);
}
