#include "certificates/statement.h"

#include "certificates/formula.h"
#include "formats/formats.h"
#include "report/json.h"

#include <cluecore/formats.h>

#include <errno.h>
#include <string.h>

#define FORMAT_NAME "cluecore certificate"

static const char *const solution_keys[] = {"solution", "other"};

int statement_add_solutions(json_t *object, const Result *result) {
    int failures = 0;
    for (int i = 0; i < 2 && result->solutions[i]; i++)
        failures |= json_object_set_new(object, solution_keys[i],
                                        json_grid(result->puzzle, result->solutions[i]));
    return failures;
}

bool statement_write(const Result *result, const char *solver, FILE *stream,
                     cluecore_error **error) {
    char *puzzle = cluecore_puzzle_format(result->puzzle, "text", error);
    if (!puzzle)
        return false;
    json_t *object = json_pack("{s:s, s:i, s:s, s:o, s:s*}", "format", FORMAT_NAME, "version",
                               certificate_version(result->puzzle), "verdict",
                               cluecore_verdict_name(result->verdict), "puzzle", json_text(puzzle),
                               "solver", solver);
    cluecore_string_free(puzzle);
    char *line = json_finish(object, !object || statement_add_solutions(object, result), error);
    if (!line)
        return false;
    fputs(line, stream);
    cluecore_string_free(line);
    return true;
}

static Puzzle *parse(const char *text, cluecore_error **error) {
    cluecore_error *cause = NULL;
    Puzzle *puzzle = format_parse_embedded(text, &cause);
    if (!puzzle && cluecore_error_kind(cause) == CLUECORE_ERROR_MEMORY)
        error_no_memory(error);
    else if (!puzzle)
        error_set(error, CLUECORE_ERROR_INPUT, "the certificate's puzzle is damaged: %s",
                  cluecore_error_message(cause));
    cluecore_error_free(cause);
    return puzzle;
}

Puzzle *statement_restate(const Puzzle *puzzle, cluecore_error **error) {
    char *text = cluecore_puzzle_format(puzzle, "text", error);
    Puzzle *restated = text ? parse(text, error) : NULL;
    cluecore_string_free(text);
    return restated;
}

static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* Whether it has an entry for each place on the canvas, and nothing in a hole. */
static bool fits_canvas(const json_t *array, const Canvas *canvas) {
    bool fits = json_array_size(array) == (size_t)canvas->rows * (size_t)canvas->columns;
    for (int place = 0; fits && place < canvas->rows * canvas->columns; place++)
        fits = canvas_cell(canvas, place / canvas->columns, place % canvas->columns) != NO_CELL ||
               json_is_null(json_array_get(array, (size_t)place));
    return fits;
}

static void read_solution(Result *result, const json_t *array) {
    const Puzzle *puzzle = result->puzzle;
    const Canvas *canvas = &puzzle->canvas;
    const bool fits = fits_canvas(array, canvas);
    Value grid[MAX_CELLS] = {0};
    for (int cell = 0; fits && cell < canvas->cell_count; cell++) {
        const Position at = canvas_position(canvas, cell);
        const json_t *item =
            json_array_get(array, (size_t)at.row * (size_t)canvas->columns + (size_t)at.column);
        const json_int_t number = json_is_integer(item) ? json_integer_value(item) : -1;
        if (number >= puzzle->lowest && number <= puzzle_highest(puzzle))
            grid[cell] = (Value)puzzle_value(puzzle, (int)number);
    }
    result_keep_solution(result, grid);
}

static Result *read_claims(const json_t *object, cluecore_error **error) {
    static const cluecore_verdict by_count[] = {CLUECORE_IMPOSSIBLE, CLUECORE_UNIQUE,
                                                CLUECORE_MULTIPLE};
    int count = 0;
    while (count < 3 &&
           strcmp(text_of(object, "verdict"), cluecore_verdict_name(by_count[count])) != 0)
        count++;
    if (count == 3) {
        error_set(error, CLUECORE_ERROR_INPUT,
                  "expected the verdict unique, multiple or impossible");
        return NULL;
    }
    Puzzle *puzzle = parse(text_of(object, "puzzle"), error);
    Result *result = puzzle ? result_new(puzzle, QUESTION_VERDICT, error) : NULL;
    if (!result) {
        cluecore_puzzle_free(puzzle);
        return NULL;
    }
    result->owned_puzzle = puzzle;
    result->verdict = by_count[count];
    result->count = (uint64_t)count;
    result->exact = count < 2;
    for (int i = 0; i < count; i++)
        read_solution(result, json_object_get(object, solution_keys[i]));
    return result;
}

Result *statement_read(FILE *stream, int *version, cluecore_error **error) {
    json_error_t fault;
    json_t *object = json_loadf(stream, JSON_REJECT_DUPLICATES, &fault);
    const json_int_t stated = json_integer_value(json_object_get(object, "version"));
    Result *result = NULL;
    if (ferror(stream))
        error_from_system(error, "cannot read", errno);
    else if (!object && json_error_code(&fault) == json_error_out_of_memory)
        error_no_memory(error);
    else if (!object)
        error_set(error, CLUECORE_ERROR_INPUT, "the JSON is damaged in line %d: %s", fault.line,
                  fault.text);
    else if (strcmp(text_of(object, "format"), FORMAT_NAME) != 0)
        error_set(error, CLUECORE_ERROR_INPUT, "expected a certificate from `cluecore prove`");
    else if (stated < 1 || stated > LATEST_CERTIFICATE_VERSION)
        error_set(error, CLUECORE_ERROR_INPUT,
                  "expected a certificate of version 1 to %d; a later cluecore may read this one",
                  LATEST_CERTIFICATE_VERSION);
    else
        result = read_claims(object, error);
    json_decref(object);
    *version = result ? (int)stated : 0;
    return result;
}
