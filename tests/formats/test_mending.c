/* A mended input differs from its source in the mend alone. */
#include "formats/reading.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *source;
    int index;          /* of the puzzle to mend */
    const char *mended; /* that puzzle once mended, in any form */
    const char *expected;
} Mend;

/* SMALL with r1c1 changed, r2c3 moved to r2c1, and r4c3 added. */
#define MENDED "4...2....3....14"
#define MENDED_ROWS "4...\n2...\n.3..\n..14\n"
#define KEY "1243342143122134"
#define JSON(sum)                                                                                  \
    "{\r\n  \"size\": 4,\r\n  \"grid\": "                                                          \
    "[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],\r\n"                               \
    "  \"killercage\": [\r\n    {\"cells\": [\"R1C1\", \"R1C2\"], \"value\": \"" sum               \
    "\"}\r\n  ]\r\n}\r\n"
#define CELL(value) "{\"val\": " value ", \"notes\": []}, "
#define NONE CELL("null")
#define OBJECTS(r1c1, r2c1, r2c3, r4c3)                                                            \
    "[" CELL(r1c1) NONE NONE NONE CELL(r2c1)                                                       \
    NONE CELL(r2c3)                                                                                \
    NONE NONE CELL("3") NONE NONE NONE NONE CELL(r4c3) "{\"val\": 4}]"
#define ALL "1234"

static const Mend mends[] = {
    {SMALL, 0, MENDED, MENDED},
    {"17 1000002003000004 7.2 # 1\n", 0, MENDED, "17 4000200003000014 7.2 # 1\n"},
    {KEY "," SMALL "\n", 0, MENDED, KEY "," MENDED "\n"},
    {SMALL "\n" SMALL "\nbad\n" SMALL "\n", 1, MENDED, SMALL "\n" MENDED "\nbad\n" SMALL "\n"},
    {"\xef\xbb\xbf#AAnn\r\n#B1-2-3\r\n1---\r\n--2-\r\n-3--\r\n---4", 0, MENDED,
     "\xef\xbb\xbf#AAnn\r\n#B1-2-3\r\n4---\r\n2---\r\n-3--\r\n--14"},
    {"Caf\xe9 1\r1\xb7\xb7\xb7\r\xb7\xb7"
     "2\xb7\r\xb7"
     "3\xb7\xb7\r\xb7\xb7\xb7"
     "4\r",
     0, MENDED,
     "Caf\xe9 1\r4\xb7\xb7\xb7\r2\xb7\xb7\xb7\r\xb7"
     "3\xb7\xb7\r\xb7\xb7"
     "14\r"},
    {"│1 ·│· ·│\n│· ·│2 ·│\n│· 3│· ·│\n│· ·│· 4│\n", 0, MENDED,
     "│4 ·│· ·│\n│2 ·│· ·│\n│· 3│· ·│\n│· ·│1 4│\n"},
    {"[Puzzle]\n" SMALL_ROWS "[State]\n" SMALL_ROWS, 0, MENDED,
     "[Puzzle]\n" MENDED_ROWS "[State]\n" SMALL_ROWS},
    {SMALL_ROWS "I012\n", 0, MENDED, MENDED_ROWS "I012\n"},
    {"1;;;\n;;2;\n;3;;\n;;;4\n", 0, MENDED, "4;;;\n2;;;\n;3;;\n;;1;4\n"},
    {"1.0\t\t\t\n\t\t2.0\t\n\t3.0\t\t\n\t\t\t4.0", 0, MENDED,
     "4.0\t\t\t\n2.0\t\t\t\n\t3.0\t\t\n\t\t1.0\t4.0"},
    {"\"1\",,,\n,,\"2\",\n,\"3\",,\n,,,\"4\"\n", 0, MENDED,
     "\"4\",,,\n\"2\",,,\n,\"3\",,\n,,\"1\",\"4\"\n"},
    {"| 1 |   |   |   |\n|   |   | 2 |   |\n|   | 3 |   |   |\n|   |   |   | 4 |\n", 0, MENDED,
     "| 4 |   |   |   |\n| 2 |   |   |   |\n|   | 3 |   |   |\n|   |   | 1 | 4 |\n"},
    {"id,puzzle,solution\n1," SMALL "," KEY "\n2,\"" SMALL "\"," KEY "\n", 1, MENDED,
     "id,puzzle,solution\n1," SMALL "," KEY "\n2,\"" MENDED "\"," KEY "\n"},
    {"puzzle;id\n" SMALL ";1\n" SMALL ";2\nbad;3\n" SMALL ";4\n" SMALL ";5\n" SMALL ";6\n", 4,
     MENDED,
     "puzzle;id\n" SMALL ";1\n" SMALL ";2\nbad;3\n" SMALL ";4\n" MENDED ";5\n" SMALL ";6\n"},
    {"[\"" SMALL "\", \"" SMALL "\", \"" SMALL "\"]", 0, MENDED,
     "[\"" MENDED "\", \"" SMALL "\", \"" SMALL "\"]"},
    {"{\"level\": 1, \"board\": [1,0,0,0, 0,0,2,0, 0,3,0,0, 0,0,0,4]}", 0, MENDED,
     "{\"level\": 1, \"board\": [4,0,0,0, 2,0,0,0, 0,3,0,0, 0,0,1,4]}"},
    {"Above\r\n" JSON("3"), 0, "size 4\ncage 4 r1c1 r1c2", "Above\r\n" JSON("4")},
    {OBJECTS("1", "null", "2", "null"), 0, MENDED, OBJECTS("4", "2", "null", "1")},
    {"g = [[1,null,null,null],[null,null,2,null],[null,3,null,null],[null,null,null,4]]", 0, MENDED,
     "g = [[4,null,null,null],[2,null,null,null],[null,3,null,null],[null,null,1,4]]"},
    {"  1 2 3 4\n1 1 . . .\n2 . . 2 .\n3 . 3 . .\n4 . . . 4\n", 0, MENDED,
     "  1 2 3 4\n1 4 . . .\n2 2 . . .\n3 . 3 . .\n4 . . 1 4\n"},
    {"1... 1...\n..2. ..2.\n.3.. .3.4\n...4 ...4\n", 1, MENDED,
     "1... 4...\n..2. 2...\n.3.. .3..\n...4 ..14\n"},
    {"1243\n3421\n4312\n2134\n", 0, "1243342143122.34", "1243\n3421\n4312\n2.34\n"},
    {"1    234  34   1234\n1234 1234 2    1234\n1234 3    1234 1234\n1234 1234 1234 4\n", 0,
     "1.....2..3.....4\ngiven 2 r1c2\ncandidates r1c2 234\n",
     "1    2    1234 1234\n1234 1234 2    1234\n1234 3    1234 1234\n1234 1234 1234 4\n"},
    {"1....23." ALL ALL ALL ALL ".2.." ALL ALL "..3." ALL ALL ALL ALL ALL "...4", 0, MENDED,
     "...4" ALL ALL ALL ".2.." ALL ALL ALL ALL "..3." ALL ALL ALL ALL "1......4"},
    {SMALL "\nCage R1C2, R1C3: 7  # top\ncage 7 r2c1 r2c2\n", 0,
     SMALL "\ncage 6 r1c2 r1c3\ncage 7 r2c1 r2c2",
     SMALL "\nCage R1C2, R1C3: 6  # top\ncage 7 r2c1 r2c2\n"},
    {SMALL "\nxv v r1c1 r1c2\ndifference r2c1 r2c2\n", 0,
     SMALL "\nxv X r1c1 r1c2\ndifference 2 r2c1 r2c2",
     SMALL "\nxv x r1c1 r1c2\ndifference 2 r2c1 r2c2\n"},
    {SMALL "\r\nodd r1c2 r2c1\r\nsandwich 5 r2c0 # left\r\nthermo r1c1 r1c2", 0, SMALL "\nodd r2c1",
     SMALL "\r\nodd r2c1\r\n# left"},
    {"size 4\ngiven 1 r1c1\ngiven 2 r2c2\n\n# next\nsize 4\n", 0, "3..............4",
     "size 4\ngiven 3 r1c1\ngiven 4 r4c4\n\n# next\nsize 4\n"},
};

static Puzzle *read_nth(const char *bytes, size_t length, int index) {
    cluecore_reader *reader = cluecore_reader_from_text(bytes, length, "test", NULL, NULL);
    Puzzle *puzzle = NULL;
    for (; index >= 0; index--) {
        cluecore_puzzle_free(puzzle);
        ck_assert(cluecore_reader_next(reader, &puzzle, NULL) != CLUECORE_READ_END);
    }
    cluecore_reader_free(reader);
    return puzzle;
}

/* Returns the warning. */
static char *expect_mend(const Text *source, int index, const char *mended, const Text *expected) {
    Puzzle *puzzle = read_nth(source->data, source->length, index);
    Puzzle *target = parse(mended, NULL);
    size_t length = source->length;
    char *warning = NULL;
    char *found =
        cluecore_puzzle_patch(puzzle, target, source->data, &length, NULL, &warning, NULL);
    ck_assert_msg(length == expected->length && memcmp(found, expected->data, length) == 0,
                  "mending\n%.900s\ngave\n%.900s", source->data, found);
    free(found);
    cluecore_puzzle_free(puzzle);
    cluecore_puzzle_free(target);
    return warning;
}

typedef enum { AS_TYPED, LITTLE_ENDIAN_16, BIG_ENDIAN_16 } Encoding;

static Text encode(const char *ascii, Encoding encoding) {
    Text text = {0};
    text_add(&text, encoding == LITTLE_ENDIAN_16 ? "\xff\xfe" : "");
    for (; *ascii; ascii++)
        text_add_bytes(&text, (const char[]){0, *ascii, 0} + (encoding != BIG_ENDIAN_16),
                       encoding == AS_TYPED ? 1 : 2);
    return text;
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

START_TEST(only_the_mend_differs) {
    const Mend *mend = &mends[_i];
    const Encoding last = is_ascii(mend->source) ? BIG_ENDIAN_16 : AS_TYPED;
    for (Encoding encoding = AS_TYPED; encoding <= last; encoding++) {
        Text source = encode(mend->source, encoding);
        Text expected = encode(mend->expected, encoding);
        char *warning = expect_mend(&source, mend->index, mend->mended, &expected);
        ck_assert_pstr_eq(warning, strstr(mend->source, KEY)
                                       ? "the solution that came with the puzzle does not fit the "
                                         "mended one"
                                       : NULL);
        free(warning);
        text_free(&source);
        text_free(&expected);
    }
}
END_TEST

static Text written(const Puzzle *puzzle, const char *format) {
    Text text = {0};
    char *string = cluecore_puzzle_format(puzzle, format, NULL);
    text_add(&text, string);
    free(string);
    return text;
}

/* The writers are the independent witness: their own layout must come out again. */
START_TEST(a_written_puzzle_is_mended_as_it_would_be_written) {
    static const int sizes[] = {4, 6, 9, 12, 16};
    static const char *const formats[] = {"line", "grid", "text", "sukaku"};
    const int size = sizes[_i];
    Puzzle *puzzles[] = {cluecore_puzzle_new(size, NULL), cluecore_puzzle_new(size, NULL)};
    for (int cell = 0; cell < size * size; cell++)
        for (int i = 0; i < 2; i++) {
            const int seed = cell + (i && cell % (size * size / 7) == 0 ? 1 + cell % 5 : 0);
            if (seed % 3 == 0)
                cluecore_puzzle_add_given(puzzles[i], cell, 1 + seed / 3 % size, NULL);
        }
    Text mended = written(puzzles[1], "text");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Text source = written(puzzles[0], formats[i]);
        Text expected = written(puzzles[1], formats[i]);
        ck_assert_str_ne(source.data, expected.data);
        ck_assert_ptr_null(expect_mend(&source, 0, mended.data, &expected));
        text_free(&source);
        text_free(&expected);
    }
    text_free(&mended);
    cluecore_puzzle_free(puzzles[0]);
    cluecore_puzzle_free(puzzles[1]);
}
END_TEST

START_TEST(what_cannot_be_patched_is_written_alone_with_a_warning) {
    Text source = encode("[\"" SMALL "\", \"" PUZZLE "\"]\n", AS_TYPED);
    Text expected = encode(SMALL_TEXT "rules antiking\n", AS_TYPED);
    char *warning = expect_mend(&source, 0, SMALL "\nantiking", &expected);
    ck_assert_ptr_nonnull(strstr(warning, "written alone in the text format"));
    free(warning);
    text_free(&source);
    text_free(&expected);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_the_mend_differs, 0, COUNT_OF(mends));
    tcase_add_loop_test(tests, a_written_puzzle_is_mended_as_it_would_be_written, 0, 5);
    tcase_add_test(tests, what_cannot_be_patched_is_written_alone_with_a_warning);
}
