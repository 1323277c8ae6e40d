/* Results as JSON. Jansson's setters take a NULL from a failed allocation and report it, so each
 * builder checks once and gives NULL in turn. */
#include "report/json.h"

#include "base/printable.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "puzzle/variables.h"
#include "report/answer_key.h"

#include <cluecore/report.h>

json_t *json_checked(json_t *built, int failures) {
    if (!failures)
        return built;
    json_decref(built);
    return NULL;
}

json_t *json_text(const char *text) {
    json_t *string = json_string(text);
    if (string)
        return string;
    /* A file's name need not be UTF-8, and JSON must be. */
    Text ascii = {0};
    for (; *text; text++)
        text_add_bytes(&ascii, *text & 0x80 ? "?" : text, 1);
    string = ascii.failed ? NULL : json_string(text_view(&ascii));
    text_free(&ascii);
    return string;
}

json_t *json_texts(const char *const *texts, int count) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < count; i++)
        failures |= json_array_append_new(array, json_text(texts[i]));
    return json_checked(array, failures);
}

json_t *json_value(const Puzzle *puzzle, int value) {
    if (!value)
        return puzzle->lowest ? json_integer(0) : json_null();
    return json_integer(puzzle_number(puzzle, value));
}

json_t *json_grid(const Puzzle *puzzle, const Value *grid) {
    const Canvas *canvas = &puzzle->canvas;
    json_t *array = json_array();
    int failures = 0;
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            const int cell = canvas_cell(canvas, row, column);
            failures |= json_array_append_new(
                array, cell == NO_CELL ? json_null() : json_value(puzzle, grid[cell]));
        }
    }
    return json_checked(array, failures);
}

json_t *json_values(const Puzzle *puzzle, const Value *values, int count) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < count; i++)
        failures |= json_array_append_new(array, json_value(puzzle, values[i]));
    return json_checked(array, failures);
}

json_t *json_cells(const Puzzle *puzzle, Span span) {
    json_t *array = json_array();
    int failures = 0;
    for (int i = 0; i < span.count; i++)
        failures |=
            json_array_append_new(array, json_string(name_cell(puzzle, span.cells[i]).text));
    return json_checked(array, failures);
}

int json_set_solution(json_t *object, const char *key, const Puzzle *puzzle, const Value *grid) {
    int failures = json_object_set_new(object, key, json_grid(puzzle, grid));
    if (!puzzle->group_count)
        return failures;
    json_t *groups = json_object();
    for (const VariableGroup *group = puzzle->groups; group < puzzle->groups + puzzle->group_count;
         group++)
        failures |= json_object_set_new(groups, group->name,
                                        json_values(puzzle, grid + group->first, group->count));
    return failures | json_object_set_new(object, name_printf("%s_variables", key).text, groups);
}

static json_t *json_clash(const Puzzle *puzzle, const Fault *fault) {
    Text text = {0};
    fault_describe(puzzle, fault, &text);
    const Span cells = fault->kind == FAULT_CLUE ? clue_cells(&puzzle->clues[fault->clue])
                                                 : (Span){fault->cells, 2};
    json_t *clash = json_object();
    int failures = text.failed;
    if (fault->kind == FAULT_REPEAT)
        failures |=
            json_object_set_new(clash, "unit", json_string(name_unit(puzzle, fault->unit).text));
    failures |= json_object_set_new(clash, "cells", json_cells(puzzle, cells));
    failures |= json_object_set_new(clash, "text", json_text(text_view(&text)));
    text_free(&text);
    return json_checked(clash, failures);
}

typedef struct {
    const char *source;
    uint64_t line;
    const char *title;
    const char *sheet;
} Origin;

static Origin origin_of(const Puzzle *puzzle) {
    return (Origin){puzzle->source, puzzle->line, puzzle->title, puzzle->sheet};
}

/* `verdict` may be NULL. */
static json_t *json_origin(Origin origin, const char *verdict) {
    json_t *object = json_pack("{s:o, s:I}", "source", json_text(origin.source), "line",
                               (json_int_t)origin.line);
    int failures = 0;
    if (verdict)
        failures |= json_object_set_new(object, "verdict", json_string(verdict));
    if (origin.title)
        failures |= json_object_set_new(object, "title", json_text(origin.title));
    if (origin.sheet)
        failures |= json_object_set_new(object, "sheet", json_text(origin.sheet));
    return json_checked(object, failures);
}

json_t *json_record(const Puzzle *puzzle, const char *verdict) {
    json_t *object = json_origin(origin_of(puzzle), verdict);
    if (geometry_is_plain(puzzle))
        return object;
    const int failures =
        json_object_set_new(object, "rows", json_integer(puzzle->canvas.rows)) |
        json_object_set_new(object, "columns", json_integer(puzzle->canvas.columns));
    return json_checked(object, failures);
}

char *json_finish(json_t *object, int failures, cluecore_error **error) {
    Text dump = {0};
    const bool dumped =
        !failures && json_dump_callback(object, text_take_dump, &dump,
                                        JSON_COMPACT | JSON_REAL_PRECISION(15)) == 0;
    json_decref(object);
    /* Jansson escapes no control character beyond C0. */
    Text text = {.failed = !dumped || dump.failed};
    text_add_printable(&text, text_view(&dump), false);
    text_free(&dump);
    text_add_char(&text, '\n');
    return text_finish(&text, error);
}

static int add_key(json_t *object, const Result *result) {
    const cluecore_key_status status = cluecore_result_key_status(result);
    if (status == CLUECORE_KEY_UNCHECKED || status == CLUECORE_KEY_MISSING)
        return 0;
    int failures =
        json_object_set_new(object, "key_status", json_string(cluecore_key_status_name(status)));
    if (status != CLUECORE_KEY_UNREADABLE)
        failures |=
            json_object_set_new(object, "intended", json_boolean(status == CLUECORE_KEY_RIGHT));
    if (status == CLUECORE_KEY_RIGHT)
        return failures;
    Text text = {0};
    answer_key_describe(result, &text);
    failures |= text.failed | json_object_set_new(object, "key_text", json_text(text_view(&text)));
    text_free(&text);
    Cell cells[MAX_CELLS];
    if (status == CLUECORE_KEY_WRONG)
        failures |= json_object_set_new(
            object, "key_cells", json_cells(result->puzzle, answer_key_differences(result, cells)));
    return failures;
}

static int add_decoded(json_t *object, const Result *result) {
    const Puzzle *puzzle = result->puzzle;
    const Decoded *decoded = &result->decoded;
    if (decoded->core.count)
        return json_object_set_new(object, "core",
                                   json_pack("{s:o}", "clues", json_clues(puzzle, decoded->core)));
    if (!decoded->grid)
        return 0;
    json_t *drop = json_pack("{s:o, s:b}", "clues", json_clues(puzzle, decoded->to_drop), "minimum",
                             decoded->is_fewest);
    const int failures = json_set_solution(drop, "solution", puzzle, decoded->grid);
    return failures | json_object_set_new(object, "drop", drop);
}

json_t *json_result(const Result *result) {
    static const char *const solution_keys[] = {"solution", "other"};
    const Puzzle *puzzle = result->puzzle;
    json_t *object = json_record(puzzle, cluecore_verdict_name(result->verdict));
    int failures = 0;
    if (puzzle->warning_count)
        failures |= json_object_set_new(object, "warnings",
                                        json_texts(puzzle->warnings, puzzle->warning_count));
    for (int i = 0; i < 2 && result->solutions[i]; i++)
        failures |= json_set_solution(object, solution_keys[i], puzzle, result->solutions[i]);
    if (result->clash.kind != FAULT_NONE)
        failures |= json_object_set_new(object, "clash", json_clash(puzzle, &result->clash));
    if (result->question == QUESTION_COUNT ||
        (result->diagnosis && result->verdict == CLUECORE_MULTIPLE)) {
        failures |= json_object_set_new(object, "count", json_integer((json_int_t)result->count));
        failures |= json_object_set_new(object, "exact", json_boolean(result->exact));
    }
    failures |= add_decoded(object, result);
    failures |= result->diagnosis ? json_add_diagnosis(object, result) : add_key(object, result);
    return json_checked(object, failures);
}

char *cluecore_result_json(const Result *result, cluecore_error **error) {
    return json_finish(json_result(result), 0, error);
}

char *cluecore_puzzle_origin_json(const Puzzle *puzzle, cluecore_error **error) {
    return json_finish(json_record(puzzle, NULL), 0, error);
}

/* `origin` stands in where the cause has no place of its own. */
static char *json_failure(const cluecore_error *cause, Origin origin, cluecore_error **error) {
    if (cluecore_error_source(cause))
        origin = (Origin){cluecore_error_source(cause), cluecore_error_line(cause),
                          cluecore_error_title(cause), cluecore_error_sheet(cause)};
    json_t *object = json_origin(origin, "error");
    int failures = json_object_set_new(object, "message", json_text(cluecore_error_message(cause)));
    if (cluecore_error_column(cause))
        failures |= json_object_set_new(object, "column",
                                        json_integer((json_int_t)cluecore_error_column(cause)));
    return json_finish(object, failures, error);
}

char *cluecore_error_json(const cluecore_error *cause, const char *source, uint64_t line,
                          cluecore_error **error) {
    return json_failure(cause, (Origin){.source = source ? source : "", .line = line}, error);
}

char *cluecore_puzzle_error_json(const Puzzle *puzzle, const cluecore_error *cause,
                                 cluecore_error **error) {
    return json_failure(cause, origin_of(puzzle), error);
}
