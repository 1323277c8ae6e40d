/* Another solver's answer to an export, as a checked grid. */
#include "backends/answer.h"
#include "base/scanner.h"
#include "export/comments.h"
#include "formats/formats.h"
#include "puzzle/names.h"
#include "search/task.h"

#include <cluecore/export.h>
#include <cluecore/formats.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    bool is_signed;
    Text puzzle;
    Value blocked[MAX_CELLS];
    int blocked_count;
} Comments;

static const char *after(const char *line, const char *prefix) {
    return strncmp(line, prefix, strlen(prefix)) == 0 ? line + strlen(prefix) : NULL;
}

static bool read_blocked(Comments *comments, const char *values, cluecore_error **error) {
    while (*values) {
        char *end = NULL;
        const long value = strtol(values, &end, 10);
        if (value < 1 || value > MAX_VALUES || comments->blocked_count == MAX_CELLS)
            return error_set(error, CLUECORE_ERROR_INPUT, "the blocked solution is damaged");
        comments->blocked[comments->blocked_count++] = (Value)value;
        values = end;
    }
    return true;
}

static bool read_comment(Comments *comments, const char *line, cluecore_error **error) {
    const char *version = after(line, "c " COMMENT_SIGNATURE);
    const char *puzzle = after(line, "c " COMMENT_PUZZLE);
    const char *blocked = after(line, "c " COMMENT_BLOCKED);
    if (version && strcmp(version, COMMENT_VERSION) != 0)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the formula has format version %.20s, expected " COMMENT_VERSION,
                         version);
    comments->is_signed |= version != NULL;
    if (puzzle)
        text_printf(&comments->puzzle, "%s\n", puzzle);
    return !blocked || read_blocked(comments, blocked, error);
}

/* An answer to a formula that was cut short says nothing about the puzzle. Starts at the header. */
static void count_clauses(Scanner *scanner, cluecore_error **error) {
    char *rest = NULL;
    strtoull(after(text_view(&scanner->text), "p cnf "), &rest, 10);
    const unsigned long long stated = strtoull(rest, NULL, 10);
    unsigned long long found = 0;
    while (scanner_line(scanner, error)) {
        const char *next = text_view(&scanner->text);
        for (; *next && *next != 'c'; next += strspn(next, " \t")) {
            const size_t length = strcspn(next, " \t");
            found += length == 1 && *next == '0';
            next += length;
        }
    }
    if (found != stated)
        error_set(error, CLUECORE_ERROR_INPUT,
                  "the formula has %llu clauses, and its header says %llu", found, stated);
}

static Puzzle *read_formula(FILE *stream, const char *name, Comments *comments,
                            cluecore_error **error) {
    Scanner scanner = {.stream = stream};
    bool valid = true;
    while (valid && scanner_line(&scanner, error) && text_view(&scanner.text)[0] == 'c')
        valid = read_comment(comments, text_view(&scanner.text), error);
    if (!comments->is_signed)
        error_set(error, CLUECORE_ERROR_INPUT,
                  "found no puzzle in the comments, expected a formula from `cluecore export`");
    /* Comments that were cut short could still be read, as a puzzle with fewer clues. */
    if (!after(text_view(&scanner.text), "p cnf "))
        error_set(error, CLUECORE_ERROR_INPUT, "expected the header 'p cnf' after the comments");
    if (!*error)
        count_clauses(&scanner, error);
    text_free(&scanner.text);
    if (comments->puzzle.failed)
        error_no_memory(error);
    error_locate(error, name, scanner.line, 0);
    if (*error)
        return NULL;

    cluecore_error *cause = NULL;
    Puzzle *puzzle = format_parse_embedded(text_view(&comments->puzzle), &cause);
    if (!puzzle && cluecore_error_kind(cause) == CLUECORE_ERROR_MEMORY)
        error_no_memory(error);
    else if (!puzzle)
        error_set(error, cluecore_error_kind(cause), "the puzzle in the comments is damaged: %s",
                  cluecore_error_message(cause));
    else if (comments->blocked_count &&
             (comments->blocked_count != puzzle->cell_count ||
              validate_grid(puzzle, comments->blocked).kind != FAULT_NONE))
        error_set(error, CLUECORE_ERROR_INPUT, "the blocked grid is no solution of the puzzle");
    error_locate(error, name, 0, 0);
    cluecore_error_free(cause);
    return puzzle;
}

static void take_model(Task *task, Result *result, const bool *model) {
    const Puzzle *puzzle = task->puzzle;
    Value grid[MAX_CELLS] = {0};
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int count = 0;
        for (int value = 1; value <= puzzle->value_count; value++) {
            count += model[cell * puzzle->value_count + value];
            grid[cell] = model[cell * puzzle->value_count + value] ? (Value)value : grid[cell];
        }
        if (count > 1)
            error_set(&task->error, CLUECORE_ERROR_FALSE_MODEL,
                      "the solver gave a false model: %s has %d values",
                      name_cell(puzzle, cell).text, count);
    }
    task_accept(task, puzzle, validate_grid(puzzle, grid));
    if (result->solutions[0] && memcmp(grid, result->solutions[0], (size_t)puzzle->cell_count) == 0)
        error_set(&task->error, CLUECORE_ERROR_FALSE_MODEL,
                  "the solver gave a false model: the solution that was blocked");
    result_keep_solution(result, grid);
    result->count++;
}

static void take_answer(Task *task, Result *result, FILE *stream, const char *name) {
    const int placements = task->puzzle->cell_count * task->puzzle->value_count;
    bool *model = task_new(task, &result->arena, (size_t)placements + 1, sizeof *model);
    const bool has_blocked = result->count > 0;
    Answer answer = ANSWER_UNKNOWN;
    if (!model || !answer_read(stream, name, &answer, model, placements, &task->error))
        return;
    if (answer == ANSWER_SAT) {
        take_model(task, result, model);
        result->verdict = has_blocked ? CLUECORE_MULTIPLE : CLUECORE_SOLVABLE;
    } else if (answer == ANSWER_UNSAT) {
        result->verdict = has_blocked ? CLUECORE_UNIQUE : CLUECORE_IMPOSSIBLE;
        result->exact = true;
    }
}

Result *cluecore_decode(FILE *formula, const char *formula_name, FILE *answer,
                        const char *answer_name, cluecore_error **error) {
    Task task;
    Comments comments = {0};
    task_init(&task, NULL, NULL);
    Puzzle *puzzle = read_formula(formula, formula_name, &comments, &task.error);
    text_free(&comments.puzzle);
    Result *result =
        puzzle && !task.error ? result_new(puzzle, QUESTION_VERDICT, &task.error) : NULL;
    if (!result) {
        cluecore_puzzle_free(puzzle);
        return task_finish(&task, NULL, error);
    }
    task.puzzle = result->owned_puzzle = puzzle;
    puzzle->source =
        task_require(&task, arena_string(&puzzle->arena, formula_name ? formula_name : ""));
    puzzle->line = 1;
    if (comments.blocked_count) {
        result_keep_solution(result, comments.blocked);
        result->count = 1;
    }
    take_answer(&task, result, answer, answer_name);
    error_locate(&task.error, answer_name, 0, 0);
    return task_finish(&task, result, error);
}
