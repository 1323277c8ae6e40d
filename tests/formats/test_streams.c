/* Encodings, line ends, limits, and inputs that fail or pause. */
#include "formats/reading.h"

#include "base/text.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <uchar.h>
#include <unistd.h>

static const char *const line_ends[] = {"\n", "\r\n", "\r"};

static void add_unit(Text *bytes, unsigned unit, bool little) {
    text_add_char(bytes, (char)(little ? unit & 0xff : unit >> 8));
    text_add_char(bytes, (char)(little ? unit >> 8 : unit & 0xff));
}

static void expect_bytes(Text *bytes, const char *expected) {
    char *found = transcript(bytes->data, bytes->length, NULL);
    ck_assert_str_eq(found, expected);
    free(found);
    text_free(bytes);
}

START_TEST(utf16_in_either_order_with_or_without_a_mark) {
    const bool little = _i & 1;
    Text bytes = {0};
    if (_i & 2)
        add_unit(&bytes, 0xfeff, little);
    for (const char16_t *unit =
             u"┌────┐\n│1···│\n│··2·│\n│·3··│\n│···4│\n└────┘\ntitle é😀\nodd r1c2\n";
         *unit; unit++) {
        for (const char *end = line_ends[_i / 4]; *unit == '\n' && *end; end++)
            add_unit(&bytes, (unsigned char)*end, little);
        if (*unit != '\n')
            add_unit(&bytes, *unit, little);
    }
    expect_bytes(&bytes, "size 4\ntitle é😀\n" SMALL_FRAME "odd r1c2\n");
}
END_TEST

START_TEST(broken_characters_are_replaced) {
    Text bytes = {0};
    for (const char16_t *unit = u"title \xd800"
                                u"a\xdc00\xd800\n" SMALL "\nodd r1c2";
         *unit; unit++)
        add_unit(&bytes, *unit, true);
    expect_bytes(&bytes, "size 4\ntitle \ufffda\ufffd\ufffd\n" SMALL_FRAME "odd r1c2\n");
    expect_transcript("title \x81\x80 é\n" SMALL "\nodd r1c2", NULL,
                      "size 4\ntitle \ufffd€ é\n" SMALL_FRAME "odd r1c2\n");
}
END_TEST

START_TEST(line_ends_are_counted_once) {
    const char *end = line_ends[_i];
    Text text = {0};
    text_printf(&text, "\xef\xbb\xbf" PUZZLE "%s%s" PUZZLE ".%s\x1a", end, end, end);
    expect_transcript(text.data, NULL, PUZZLE "\n3:1: the line has 82 cells~\n");
    text_free(&text);
}
END_TEST

START_TEST(binary_data_gets_one_message) {
    static const char image[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n\1\2\n" PUZZLE;
    Text bytes = {0};
    text_add_bytes(&bytes, image, sizeof image);
    expect_bytes(&bytes, "3:1: found binary data, expected text\n");
}
END_TEST

START_TEST(limits_fail_one_record) {
    static const Case cases[] = {
        {"1234567890123456", "1:1: the line is longer than 4 MiB~\n" PUZZLE "\n"},
        {"[", "1:3: found '[' in the array~\n"},
        {"{\"a\":", "1:~: the JSON is nested more than ~ deep~\n"},
    };
    Text text = {0};
    text_repeat(&text, cases[_i].input, 300000);
    text_add(&text, _i ? "\n" : "\n" PUZZLE);
    expect_transcript(text.data, NULL, cases[_i].expected);
    text_free(&text);
}
END_TEST

static void expect_next(cluecore_reader *reader, cluecore_read_status status, const char *words) {
    Puzzle *puzzle = NULL;
    cluecore_error *error = NULL;
    ck_assert_int_eq(cluecore_reader_next(reader, &puzzle, &error), status);
    if (words) {
        ck_assert_int_eq(cluecore_error_kind(error), CLUECORE_ERROR_IO);
        expect_error(&error, words);
    }
    cluecore_puzzle_free(puzzle);
}

START_TEST(a_missing_file_and_a_directory) {
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_reader_open("no/such/file", NULL, &error));
    ck_assert_str_eq(cluecore_error_source(error), "no/such/file");
    expect_error(&error, "cannot open");
    cluecore_reader *reader = cluecore_reader_open(".", NULL, NULL);
    expect_next(reader, CLUECORE_READ_ERROR, "directory");
    expect_next(reader, CLUECORE_READ_END, NULL);
    cluecore_reader_free(reader);
}
END_TEST

START_TEST(a_file_longer_than_the_buffer) {
    FILE *file = tmpfile();
    ck_assert_ptr_nonnull(file);
    for (int i = 0; i < 3000; i++)
        fputs(i % 2 ? PUZZLE "\r\n" : "Grid\r\n" ROWS, file);
    rewind(file);
    cluecore_reader *reader = cluecore_reader_from_stream(file, "long", NULL, NULL);
    for (int i = 0; i < 3000; i++)
        expect_next(reader, CLUECORE_READ_PUZZLE, NULL);
    expect_next(reader, CLUECORE_READ_END, NULL);
    cluecore_reader_free(reader);
    fclose(file);
}
END_TEST

static void do_nothing(int number) {
    (void)number;
}

START_TEST(an_open_pipe_is_answered_line_by_line_until_a_signal) {
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    FILE *stream = fdopen(ends[0], "r");
    cluecore_reader *reader = cluecore_reader_from_stream(stream, "pipe", NULL, NULL);
    static const char *const lines[] = {PUZZLE "\r\n", SMALL "\n", PUZZLE "\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        ck_assert_int_gt(write(ends[1], lines[i], strlen(lines[i])), 0);
        expect_next(reader, CLUECORE_READ_PUZZLE, NULL);
    }
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 10000}, {0, 10000}}, NULL);
    expect_next(reader, CLUECORE_READ_ERROR, "cannot read");
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
    expect_next(reader, CLUECORE_READ_END, NULL);
    cluecore_reader_free(reader);
    fclose(stream);
    close(ends[1]);
}
END_TEST

static bool after_some_calls(void *left) {
    return --*(int *)left < 0;
}

START_TEST(with_a_callback_only_that_ends_the_wait) {
    int ends[2];
    int calls_left = 5;
    Settings settings = *settings_or_default(NULL);
    cluecore_options_set_cancel(&settings, after_some_calls, &calls_left);
    ck_assert_int_eq(pipe(ends), 0);
    FILE *stream = fdopen(ends[0], "r");
    cluecore_reader *reader = cluecore_reader_from_stream(stream, "pipe", &settings, NULL);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 5000}, {0, 5000}}, NULL);
    Puzzle *puzzle = NULL;
    cluecore_error *error = NULL;
    ck_assert_int_eq(cluecore_reader_next(reader, &puzzle, &error), CLUECORE_READ_ERROR);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
    ck_assert_int_eq(calls_left, -1);
    ck_assert_int_eq(cluecore_error_kind(error), CLUECORE_ERROR_INTERRUPTED);
    expect_error(&error, "cancelled");
    cluecore_reader_free(reader);
    fclose(stream);
    close(ends[1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, with_a_callback_only_that_ends_the_wait);
    tcase_add_loop_test(tests, utf16_in_either_order_with_or_without_a_mark, 0,
                        4 * COUNT_OF(line_ends));
    tcase_add_loop_test(tests, line_ends_are_counted_once, 0, COUNT_OF(line_ends));
    tcase_add_test(tests, broken_characters_are_replaced);
    tcase_add_test(tests, binary_data_gets_one_message);
    tcase_add_loop_test(tests, limits_fail_one_record, 0, 3);
    tcase_add_test(tests, a_missing_file_and_a_directory);
    tcase_add_test(tests, a_file_longer_than_the_buffer);
    tcase_add_test(tests, an_open_pipe_is_answered_line_by_line_until_a_signal);
}
