/* The public reader. */
#include <cluecore/formats.h>

#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/formats.h"
#include "formats/tables/workbook.h"
#include "puzzle/stated.h"

#include <errno.h>
#include <stdlib.h>

typedef enum { CONTAINER_UNSEEN, CONTAINER_TEXT, CONTAINER_WORKBOOK } Container;

struct cluecore_reader {
    Input input;
    Records records;
    Container container;
    Workbook workbook;
    FILE *own_file;
};

static bool check_settings(const Settings *settings, cluecore_error **error) {
    const int symbols = (int)strlen(settings->symbols);
    const StatedGeometry *stated = &settings->geometry;
    const int longer = stated->rows > stated->columns ? stated->rows : stated->columns;
    const char *problem = alphabet_problem(settings->symbols);
    if (problem)
        return error_set(error, CLUECORE_ERROR_USAGE, "the symbols %s", problem);
    if (symbols && stated->highest && symbols != stated_value_count(stated))
        return error_set(error, CLUECORE_ERROR_USAGE, "there are %d symbols for %d values", symbols,
                         stated_value_count(stated));
    if (symbols && !stated->highest && longer && symbols != longer)
        return error_set(error, CLUECORE_ERROR_USAGE, "there are %d symbols for a size of %d",
                         symbols, longer);
    const int side = settings_side(settings);
    return !side || stated->highest || (side >= MIN_VALUES && side <= MAX_SIDE) ||
           error_set(error, CLUECORE_ERROR_USAGE,
                     "the options give a size of %d, expected %d to %d", side, MIN_VALUES,
                     MAX_SIDE);
}

cluecore_reader *cluecore_reader_from_text(const char *text, size_t length, const char *name,
                                           const cluecore_options *options,
                                           cluecore_error **error) {
    const Settings *settings = settings_or_default(options);
    if (!check_settings(settings, error))
        return NULL;
    cluecore_reader *reader = memory_new(1, sizeof *reader);
    char *copy = memory_copy(name ? name : "", name ? strlen(name) + 1 : 1, 1);
    if (!reader || !copy) {
        free(reader);
        free(copy);
        error_no_memory(error);
        return NULL;
    }
    reader->input.name = copy;
    reader->input.settings = *settings;
    reader->input.lines.source = source_from_text(text, length);
    input_set_symbols(&reader->input, settings->symbols);
    return reader;
}

cluecore_reader *cluecore_reader_from_stream(FILE *stream, const char *name,
                                             const cluecore_options *options,
                                             cluecore_error **error) {
    cluecore_reader *reader = cluecore_reader_from_text("", 0, name, options, error);
    if (!reader || source_from_stream(&reader->input.lines.source, stream, &reader->input.settings))
        return reader;
    cluecore_reader_free(reader);
    error_no_memory(error);
    return NULL;
}

cluecore_reader *cluecore_reader_open(const char *path, const cluecore_options *options,
                                      cluecore_error **error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        cluecore_error *cause = NULL;
        error_from_system(&cause, "cannot open", errno);
        error_locate(&cause, path, 0, 0);
        error_pass(error, cause);
        return NULL;
    }
    cluecore_reader *reader = cluecore_reader_from_stream(file, path, options, error);
    if (reader)
        reader->own_file = file;
    else
        fclose(file);
    return reader;
}

cluecore_read_status cluecore_reader_next(cluecore_reader *reader, cluecore_puzzle **puzzle,
                                          cluecore_error **error) {
    cluecore_error *cause = NULL;
    Input *input = &reader->input;
    if (reader->container == CONTAINER_UNSEEN)
        reader->container = workbook_is_expected(input) ? CONTAINER_WORKBOOK : CONTAINER_TEXT;
    *puzzle = reader->container == CONTAINER_WORKBOOK
                  ? workbook_next(&reader->workbook, &reader->records, input, &cause)
                  : records_next(&reader->records, input, &cause);
    if (!cause)
        return *puzzle ? CLUECORE_READ_PUZZLE : CLUECORE_READ_END;
    error_pass(error, cause);
    return CLUECORE_READ_ERROR;
}

void cluecore_reader_free(cluecore_reader *reader) {
    if (!reader)
        return;
    if (reader->own_file)
        fclose(reader->own_file);
    input_free(&reader->input);
    workbook_free(&reader->workbook);
    free(reader->input.name);
    free(reader);
}

cluecore_puzzle *cluecore_puzzle_parse(const char *text, const cluecore_options *options,
                                       cluecore_error **error) {
    cluecore_reader *reader = cluecore_reader_from_text(text, strlen(text), "", options, error);
    Puzzle *puzzle = NULL;
    Puzzle *second = NULL;
    if (reader && cluecore_reader_next(reader, &puzzle, error) == CLUECORE_READ_PUZZLE)
        puzzle =
            puzzle_if(cluecore_reader_next(reader, &second, error) == CLUECORE_READ_END, puzzle);
    if (second) {
        cluecore_error *cause = NULL;
        error_set(&cause, CLUECORE_ERROR_INPUT, "a second puzzle starts here, expected only one");
        error_locate(&cause, "", second->line, 1);
        error_pass(error, cause);
    }
    cluecore_puzzle_free(second);
    cluecore_reader_free(reader);
    return puzzle;
}

Puzzle *format_parse_embedded(const char *text, cluecore_error **error) {
    Settings settings = *settings_or_default(NULL);
    settings.symbols_are_signs = true;
    return cluecore_puzzle_parse(text, &settings, error);
}
