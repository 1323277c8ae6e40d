/* Whatever a fix changes is written back into the input's own form. */
#include "formats/reading.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *source;
    const char *expected; /* its first puzzle is the mended one */
    const char *warning;  /* a part of it */
} Mend;

#define BOTH(before, old, new, after) before old after, before new after
#define EMPTY_GRID "\"size\":4,\"grid\":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]"
#define LINE(cells) "[{\"lines\":[[" cells "]]"
#define TRACED(cells) "\"palindrome\":" LINE(cells) "}],\"line\":" LINE(cells) ",\"width\":0.30}]"

#define GRID_AND "{\"puzzle\": \"" SMALL "\", "

static const Mend mends[] = {
    {BOTH(SMALL "\nCage ", "R1C2, R1C3", "R1C2, R1C3, R1C4", ": 7\n"), NULL},
    {BOTH(GRID_AND "\"cages\": [{\"cells\": [", "\"r1c2\"", "\"r1c2\", \"r1c3\"",
          "], \"sum\": 4}]}"),
     NULL},
    {BOTH(GRID_AND "\"antiking\": ", "true", "false", "}"), NULL},
    {BOTH(GRID_AND "\"rules\": [\"antiking\"", "", ", \"antiknight\"", "]}"), NULL},
    {BOTH(GRID_AND "\"regions\": [", "0,0,0,1,0,2,1,1,2,2,3,1,2", "0,0,0,1,0,2,1,1,2,2,1,3,2",
          ",3,3,3]}"),
     NULL},
    {BOTH("2x2::k:", "769:769:1794:1794", "769:1794:1794:1794", ":0:0:0:0:0:0:0:0:0:0:0:0:\n"),
     NULL},
    {BOTH("2x2::k:", "769:769", "1025:1025", ":1794:1794:0:0:0:0:0:0:0:0:0:0:0:0:\n"), NULL},
    {BOTH(SMALL "\nvariables A 2\nthermo ", "$A1 r1c2", "$A2 r1c2", " as \"#1\" # note\n"), NULL},
    {BOTH(SMALL "\r\n  Thermo ", "R1C1 R1C2 R1C3", "R1C3 R1C2 R1C1", "  # top\r\nodd r2c2\r\n"),
     NULL},
    {BOTH(SMALL "\n", "whispers", "renban", " r1c1 r1c2 # green\nodd r2c2\n"), NULL},
    {BOTH(SMALL "\n", "cage 6 r1c1 r1c2 r1c3 # a\nodd r2c2\ncage 4 r1c4",
          "cage 6 r1c1 r1c2 # a\nodd r2c2\ncage 4 r1c3 r1c4", " # b\n"),
     NULL},
    {BOTH(SMALL "\nodd r1c2 ", "r2c2", "r2c3", " r3c3\n"), NULL},
    {BOTH(SMALL "\nratio 2 r1c1 r1c2\n", "", "ratio 2 r3c1 r3c2\n", "odd r2c2\n# end\n"), NULL},
    {BOTH(SMALL "\nsandwich 5 ", "r2c0", "r3c1 right", " # left\n"), NULL},
    {BOTH(SMALL "\nrules antiking", "", " antiknight", " # chess\n"), NULL},
    {BOTH(SMALL "\nrules ", "antiking", "antiknight", "\nodd r2c2\n"), NULL},
    {BOTH(SMALL "\nrules ", "diagonal", "diagonal+", "\n"), NULL},
    {BOTH(SMALL "\nrules antiking", " antiknight", "", "\n"), NULL},
    {BOTH("title antiking\n" SMALL "\n", "rules antiking\n", "", "odd r2c2\n"), NULL},
    {BOTH(SMALL "\nregions\n", "a a a b # top\na c b b\nc c d b\nc d d d",
          "a a b b # top\na a b b\nc c d d\nc c d d", "\n"),
     NULL},
    {BOTH(SMALL "\nregions ", "1112132233423444", "1112122233443344", "\n"), NULL},
    {BOTH(SMALL, "", "\nrules antiking", "\n" PUZZLE "\n"), "a grid alone cannot hold this fix"},
    {BOTH("#AAnn\n" SMALL_ROWS, "", "rules antiking\n", ""), "a grid alone cannot hold this fix"},
    {BOTH("", "aabb\nccdd", "aaab\nccdd", "\neeff\ngghh\na=6 b=4 c=5 d=5 e=5 f=5 g=5 h=5\n"), NULL},
    {BOTH("{" EMPTY_GRID, "", ",\"antiknight\":true", "}\n"), NULL},
    {BOTH("{" EMPTY_GRID ",", TRACED("\"R1C1\",\"R2C2\""), TRACED("\"R1C1\",\"R2C2\",\"R2C3\""),
          "}\n"),
     "the drawings are kept"},
};

static Puzzle *read_first(const char *text) {
    cluecore_reader *reader = cluecore_reader_from_text(text, strlen(text), "test", NULL, NULL);
    cluecore_error *error = NULL;
    Puzzle *puzzle = NULL;
    cluecore_reader_next(reader, &puzzle, &error);
    expect_no_error(error);
    cluecore_reader_free(reader);
    return puzzle;
}

static char *patched(const char *source, const char *mended, char **warning) {
    Puzzle *puzzle = read_first(source);
    Puzzle *target = read_first(mended);
    size_t length = strlen(source);
    char *found = cluecore_puzzle_patch(puzzle, target, source, &length, NULL, warning, NULL);
    cluecore_puzzle_free(puzzle);
    cluecore_puzzle_free(target);
    return found;
}

START_TEST(only_the_fix_differs) {
    const Mend *mend = &mends[_i];
    char *warning = NULL;
    char *found = patched(mend->source, mend->expected, &warning);
    ck_assert_str_eq(found, mend->expected);
    if (mend->warning)
        ck_assert_ptr_nonnull(strstr(warning, mend->warning));
    else
        ck_assert_pstr_eq(warning, NULL);
    free(found);
    free(warning);
}
END_TEST

/* The parts of a puzzle, each with what a fix might make of it. */
enum { CHOICES = 4 };
static const char *const parts[][CHOICES] = {
    {"12..34..........", "34..12..........", ".12.34..........", "1...3...2...4..."},
    {"", "rules antiknight", "rules diagonal", "rules diagonal- nonconsecutive"},
    {"regions 1112132233423444", "regions 1112122233443344", "regions 1222113213443344",
     "regions 1112132233423444"},
    {"thermo r1c1 r1c2 r1c3", "thermo r1c3 r1c2 r1c1", "renban r1c1 r1c2 r1c3", ""},
    {"whispers r4c1 r4c2", "whispers r4c1 r4c2 r4c3", "regionsum r4c1 r4c2",
     "whispers 1 r3c1 r3c2"},
    {"cage 6 r2c1 r2c2 r2c3\ncage 4 r2c4 r3c4", "cage 6 r2c1 r2c2\ncage 4 r2c3 r2c4 r3c4",
     "cage 6 r2c1 r2c2 r2c3", "cage 4 r2c4 r3c4 r4c4"},
    {"difference r3c1 r3c2", "ratio r3c1 r3c2", "difference r3c2 r3c3", "xv V r3c1 r3c2"},
    {"sandwich 5 r2c0", "sandwich 5 r3c0", "xsum 5 r2c0", "littlekiller 5 r0c2 down-right"},
    {"arrow r4c4 r3c3 r2c2", "arrow r4c4 r3c3", "odd r4c4 r3c3", "odd r4c4 r3c2"},
};

static char *assemble(const int *choices, const char *format) {
    Text text = {0};
    text_add(&text, "title Mixed\n");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        text_printf(&text, "%s%s", parts[i][choices[i]], *parts[i][choices[i]] ? "\n" : "");
    Puzzle *puzzle = read_first(text.data);
    char *written = cluecore_puzzle_format(puzzle, format, NULL);
    cluecore_puzzle_free(puzzle);
    text_free(&text);
    return written;
}

static void expect_same_puzzle(const Puzzle *found, const Puzzle *wanted) {
    ck_assert(rules_equal(found->rules, wanted->rules));
    ck_assert_mem_eq(found->regions, wanted->regions, 16 * sizeof(Region));
    ck_assert_int_eq(found->clue_count, wanted->clue_count);
    for (int i = 0; i < wanted->clue_count; i++) {
        int copies = 0;
        for (int j = 0; j < found->clue_count; j++)
            copies += clue_equal(&wanted->clues[i], &found->clues[j]);
        ck_assert_int_eq(copies, 1);
    }
}

static int next_below(uint32_t *seed, size_t limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (int)((*seed >> 16) % limit);
}

/* A twin that had not followed its clue would get a warning from the reader. */
START_TEST(what_is_written_reads_back_as_the_mended_puzzle) {
    static const char *const formats[] = {"text", "fpuzzles", "link"};
    uint32_t seed = 1;
    for (int round = 0; round < 100; round++) {
        int choices[COUNT_OF(parts)];
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            choices[i] = next_below(&seed, CHOICES);
        char *source = assemble(choices, formats[_i]);
        for (int slips = 0; slips <= round % 3; slips++) {
            const int part = next_below(&seed, COUNT_OF(parts));
            choices[part] = (choices[part] + 1 + next_below(&seed, CHOICES - 1)) % CHOICES;
        }
        char *mended = assemble(choices, "text");
        char *warning = NULL;
        char *written = patched(source, mended, &warning);
        ck_assert_msg(!warning, "%s\n%.900s\n%s", warning, source, mended);
        Puzzle *found = read_first(written);
        Puzzle *wanted = read_first(mended);
        ck_assert_str_eq(found->format, formats[_i]);
        ck_assert_str_eq(found->title, "Mixed");
        ck_assert_msg(!found->warning_count, "%s", found->warnings[0]);
        expect_same_puzzle(found, wanted);
        cluecore_puzzle_free(found);
        cluecore_puzzle_free(wanted);
        free(source);
        free(mended);
        free(written);
    }
}
END_TEST

START_TEST(a_rule_that_an_option_would_bring_back_is_named) {
    cluecore_options *options = cluecore_options_new(NULL);
    ck_assert(cluecore_options_set(options, "rules", "antiking", NULL));
    Puzzle *puzzle = cluecore_puzzle_parse(SMALL, options, NULL);
    Puzzle *target = read_first(SMALL);
    size_t length = strlen(SMALL);
    char *warning = NULL;
    char *written = cluecore_puzzle_patch(puzzle, target, SMALL, &length, options, &warning, NULL);
    ck_assert_str_eq(written, SMALL);
    ck_assert_str_eq(warning,
                     "the mended puzzle must be read without the option for the anti-king rule");
    free(written);
    free(warning);
    cluecore_puzzle_free(puzzle);
    cluecore_puzzle_free(target);
    cluecore_options_free(options);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_the_fix_differs, 0, COUNT_OF(mends));
    tcase_add_loop_test(tests, what_is_written_reads_back_as_the_mended_puzzle, 0, 3);
    tcase_add_test(tests, a_rule_that_an_option_would_bring_back_is_named);
}
