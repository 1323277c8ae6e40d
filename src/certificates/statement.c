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
        failures |=
            json_set_solution(object, solution_keys[i], result->puzzle, result->solutions[i]);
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

static Name read_value(const Puzzle *puzzle, const json_t *item, int cell, Value *grid) {
    const json_int_t number = json_is_integer(item) ? json_integer_value(item) : -1;
    if (number < puzzle->lowest || number > puzzle_highest(puzzle))
        return name_printf("%s is not a number from %d to %d", name_cell(puzzle, cell).text,
                           puzzle->lowest, puzzle_highest(puzzle));
    grid[cell] = (Value)puzzle_value(puzzle, (int)number);
    return (Name){""};
}

/* Fills `grid` from an entry for each place on the canvas. Returns why it cannot, or "". */
static Name read_solution(const Puzzle *puzzle, const json_t *array, Value *grid) {
    const Canvas *canvas = &puzzle->canvas;
    const int places = canvas->rows * canvas->columns;
    if (json_array_size(array) != (size_t)places)
        return name_printf("it has %zu entries, expected %d", json_array_size(array), places);
    for (int place = 0; place < places; place++) {
        const json_t *item = json_array_get(array, (size_t)place);
        if (json_is_null(item))
            continue;
        const int row = place / canvas->columns;
        const int column = place % canvas->columns;
        const int cell = canvas_cell(canvas, row, column);
        if (cell == NO_CELL)
            return name_printf("r%dc%d is in no grid, expected null there", row + 1, column + 1);
        const Name flaw = read_value(puzzle, item, cell, grid);
        if (flaw.text[0])
            return flaw;
    }
    return (Name){""};
}

/* The same for the variables off the grid, from a list for each group. */
static Name read_variables(const Puzzle *puzzle, const json_t *groups, Value *grid) {
    Name flaw = {""};
    for (int index = 0; index < puzzle->group_count && !flaw.text[0]; index++) {
        const VariableGroup *group = &puzzle->groups[index];
        const json_t *array = json_object_get(groups, group->name);
        if (json_array_size(array) != (size_t)group->count)
            return name_printf("$%s has %zu entries, expected %d", group->name,
                               json_array_size(array), group->count);
        for (int i = 0; i < group->count && !flaw.text[0]; i++)
            flaw = read_value(puzzle, json_array_get(array, (size_t)i), group->first + i, grid);
    }
    return flaw;
}

static Result *read_claims(const json_t *object, Name *flaws, cluecore_error **error) {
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
    for (int i = 0; i < count; i++) {
        Value grid[MAX_CELLS] = {0};
        flaws[i] = read_solution(puzzle, json_object_get(object, solution_keys[i]), grid);
        const Name key = name_printf("%s_variables", solution_keys[i]);
        if (!flaws[i].text[0])
            flaws[i] = read_variables(puzzle, json_object_get(object, key.text), grid);
        result_keep_solution(result, grid);
    }
    return result;
}

Result *statement_read(FILE *stream, StatementForm *form, cluecore_error **error) {
    json_error_t fault;
    json_t *object = json_loadf(stream, JSON_REJECT_DUPLICATES, &fault);
    const json_int_t stated = json_integer_value(json_object_get(object, "version"));
    Result *result = NULL;
    *form = (StatementForm){0};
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
        result = read_claims(object, form->flaws, error);
    json_decref(object);
    form->version = result ? (int)stated : 0;
    return result;
}
