/* Fails each growth of a text or array in turn while the fuzzers' tables are read. */
#include <cluecore/formats.h>

#include "fuzz/workbooks.h"
#include "support/support.h"

#include <stdio.h>

static long countdown; /* the allocation that brings it to 0 fails */

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(memory_reserve) __real_memory_reserve, __wrap_memory_reserve;

void *__wrap_memory_reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if ((!items || needed > *capacity) && countdown > 0 && --countdown == 0)
        return NULL;
    return __real_memory_reserve(items, capacity, needed, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static Text load(const char *format, const char *path) {
    char bytes[4096];
    FILE *file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    const size_t length = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    if (is_workbook_format(format))
        return workbook_from_xml(format, bytes, length);
    Text text = {0};
    text_add_bytes(&text, bytes, length);
    return text;
}

static bool runs_out_of_memory(const Text *bytes, int *puzzles) {
    cluecore_reader *reader = cluecore_reader_from_text(bytes->data, bytes->length, "", NULL, NULL);
    bool ran_out = false;
    *puzzles = 0;
    for (cluecore_read_status status = CLUECORE_READ_PUZZLE; status != CLUECORE_READ_END;) {
        cluecore_puzzle *puzzle = NULL;
        cluecore_error *error = NULL;
        status = cluecore_reader_next(reader, &puzzle, &error);
        *puzzles += puzzle != NULL;
        ran_out = ran_out || (error && cluecore_error_kind(error) == CLUECORE_ERROR_MEMORY);
        cluecore_puzzle_free(puzzle);
        cluecore_error_free(error);
    }
    cluecore_reader_free(reader);
    return ran_out;
}

static const struct {
    const char *format;
    const char *path;
    int puzzles;
} tables[] = {
    {"xlsx", "tests/fuzz/cases/xlsx-parts.xml", 2},
    {"ods", "tests/fuzz/cases/ods-content.xml", 3},
    {"csv", "tests/fuzz/cases/list-with-rules.csv", 2},
};

START_TEST(each_failure_is_reported) {
    Text bytes = load(tables[_i].format, tables[_i].path);
    int puzzles = 0;
    for (long victim = 1; !countdown; victim++) {
        countdown = victim;
        const bool reported = runs_out_of_memory(&bytes, &puzzles);
        ck_assert_msg(reported == !countdown, "allocation %ld", victim);
    }
    countdown = 0;
    ck_assert_int_eq(puzzles, tables[_i].puzzles);
    text_free(&bytes);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_failure_is_reported, 0, COUNT_OF(tables));
}
