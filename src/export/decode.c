/* Another solver's answer to an export, as a checked grid or as clues. */
#include "base/tuning.h"
#include "export/exported.h"
#include "export/lp_answer.h"
#include "puzzle/names.h"
#include "search/search.h"

#include <cluecore/export.h>

#include <stdlib.h>

typedef struct {
    Task task;
    Exported exported;
    Result *result;
    Reply reply;
    bool has_blocked; /* that is the result's first solution */
} Decoder;

static bool reject(Decoder *decoder, const char *fault) {
    return error_set(&decoder->task.error, CLUECORE_ERROR_FALSE_MODEL,
                     "the solver gave a false model: %s", fault);
}

static void read_grid(Decoder *decoder, Value *grid) {
    const Puzzle *puzzle = decoder->task.puzzle;
    const bool *model = decoder->reply.model;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int count = 0;
        for (int value = 1; value <= puzzle->value_count; value++) {
            count += model[cell * puzzle->value_count + value];
            grid[cell] = model[cell * puzzle->value_count + value] ? (Value)value : grid[cell];
        }
        if (count > 1)
            reject(decoder,
                   name_printf("%s has %d values", name_cell(puzzle, cell).text, count).text);
    }
}

static bool is_blocked(const Decoder *decoder, const Value *grid) {
    return decoder->has_blocked &&
           grids_equal(decoder->task.puzzle, grid, decoder->exported.blocked);
}

static void conclude_none(Decoder *decoder) {
    decoder->result->verdict = decoder->has_blocked ? CLUECORE_UNIQUE : CLUECORE_IMPOSSIBLE;
    decoder->result->exact = true;
}

static void take_solution(Decoder *decoder, const Value *grid) {
    Task *task = &decoder->task;
    task_accept(task, task->puzzle, validate_grid(task->puzzle, grid));
    if (is_blocked(decoder, grid))
        reject(decoder, "the solution that was blocked");
    result_keep_solution(decoder->result, grid);
    decoder->result->count++;
    decoder->result->verdict = decoder->has_blocked ? CLUECORE_MULTIPLE : CLUECORE_SOLVABLE;
}

/* A finder of cores may say "satisfiable" and no more, which is not taken on its word. */
static void find_solution(Decoder *decoder) {
    Task *task = &decoder->task;
    Grids found = {.cell_count = task->puzzle->cell_count};
    search_collect(task, task->puzzle, 1 + (uint64_t)decoder->has_blocked, &found);
    if (found.count > decoder->has_blocked)
        take_solution(decoder, grids_at(&found, is_blocked(decoder, grids_at(&found, 0))));
    else
        error_set(&task->error, CLUECORE_ERROR_FALSE_MODEL,
                  "the solver answered that there is a model, and there is none");
    grids_free(&found);
}

/* The clues to drop are those that the grid breaks, so they do not rest on the solver's word. That
 * they are the fewest does, and with it the verdict. */
static void take_relaxed(Decoder *decoder, const Value *grid) {
    Task *task = &decoder->task;
    const Puzzle *puzzle = task->puzzle;
    Result *result = decoder->result;
    int *broken = task_new(task, &result->arena, (size_t)puzzle->clue_count, sizeof *broken);
    if (!broken || !task_accept(task, puzzle, validate_filled(puzzle, grid)) ||
        !task_accept(task, puzzle, validate_rules(puzzle, grid)))
        return;
    const bool *selectors =
        decoder->reply.model + (ptrdiff_t)puzzle->cell_count * puzzle->value_count;
    int count = 0;
    int cost = 0;
    for (int i = 0; i < puzzle->clue_count; i++) {
        cost += !selectors[i + 1];
        if (!puzzle->clues[i].kind->holds(puzzle, &puzzle->clues[i], grid))
            broken[count++] = i;
    }
    if (count == 0 || count > cost) {
        take_solution(decoder, grid);
        return;
    }
    result->decoded = (Decoded){
        .to_drop = {broken, count},
        .is_fewest = decoder->reply.is_optimum && count == cost,
        .grid = arena_copy(&result->arena, grid, (size_t)puzzle->cell_count, sizeof *grid)};
    if (result->decoded.is_fewest)
        conclude_none(decoder);
}

static int by_value(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

/* Fails the task if a short search finds a grid that the core allows. Erasing clues can change what
 * the rest mean, so such a grid is judged by the whole puzzle's definitions. */
static void challenge_core(Decoder *decoder, ClueList core) {
    Task *task = &decoder->task;
    const Puzzle *puzzle = task->puzzle;
    Puzzle *part = puzzle_copy_with(puzzle, NULL, 0, &task->error);
    for (int i = 0; !task->error && i < core.count; i++)
        puzzle_add_clue(part, &puzzle->clues[core.items[i]], &task->error);
    Grids found = {.cell_count = puzzle->cell_count};
    task_allow(task, BUDGET_CHALLENGE_CORE);
    if (!task->error)
        search_collect(task, part, 1 + (uint64_t)decoder->has_blocked, &found);
    for (int at = 0; at < found.count; at++) {
        const Value *grid = grids_at(&found, at);
        bool fits = !is_blocked(decoder, grid) && validate_rules(puzzle, grid).kind == FAULT_NONE;
        for (int i = 0; fits && i < core.count; i++) {
            const Clue *clue = &puzzle->clues[core.items[i]];
            fits = clue->kind->holds(puzzle, clue, grid);
        }
        if (fits)
            error_set(&task->error, CLUECORE_ERROR_FALSE_MODEL,
                      "the solver gave a false core: its groups have a model");
    }
    grids_free(&found);
    cluecore_puzzle_free(part);
}

static bool take_core(Decoder *decoder) {
    Task *task = &decoder->task;
    const int groups = decoder->exported.group_count;
    if (decoder->reply.highest > groups)
        return error_set(&task->error, CLUECORE_ERROR_INPUT,
                         "the core has group %d, expected 0 to %d", decoder->reply.highest, groups);
    int *clues = task_new(task, &decoder->result->arena, (size_t)groups, sizeof *clues);
    int count = 0;
    for (int group = 1; !task->error && group <= groups; group++)
        if (decoder->reply.model[group])
            clues[count++] = exported_clue(&decoder->exported, group, &task->error);
    if (count)
        qsort(clues, (size_t)count, sizeof *clues, by_value);
    decoder->result->decoded.core = (ClueList){clues, count};
    if (!task->error)
        challenge_core(decoder, decoder->result->decoded.core);
    return !task->error;
}

static bool read_reply(Decoder *decoder, FILE *stream, const char *name) {
    static const Dialect dialects[] = {[EXPORTED_CNF] = DIALECT_SAT,
                                       [EXPORTED_GCNF] = DIALECT_MUS,
                                       [EXPORTED_WCNF] = DIALECT_MAXSAT,
                                       [EXPORTED_OPB] = DIALECT_PB};
    Task *task = &decoder->task;
    const ExportedAs format = decoder->exported.format;
    Reply *reply = &decoder->reply;
    reply->model_size = task->puzzle->cell_count * task->puzzle->value_count +
                        (format == EXPORTED_WCNF ? task->puzzle->clue_count : 0) +
                        (format == EXPORTED_GCNF ? decoder->exported.group_count : 0);
    reply->model =
        task_new(task, &decoder->result->arena, (size_t)reply->model_size + 1, sizeof(bool));
    if (!reply->model)
        return false;
    if (format == EXPORTED_LP)
        return lp_answer_read(stream, name, reply, &task->error);
    reply->dialect = dialects[format];
    return answer_read(stream, name, reply, &task->error);
}

static void take_reply(Decoder *decoder) {
    const Reply *reply = &decoder->reply;
    Value grid[MAX_CELLS] = {0};
    if (reply->answer == ANSWER_UNKNOWN)
        return;
    if (reply->answer == ANSWER_UNSAT) {
        if (!reply->has_values || take_core(decoder))
            conclude_none(decoder);
        return;
    }
    read_grid(decoder, grid);
    if (!reply->has_values)
        find_solution(decoder);
    else if (reply->dialect == DIALECT_MAXSAT)
        take_relaxed(decoder, grid);
    else
        take_solution(decoder, grid);
}

const uint8_t *cluecore_result_relaxed_grid(const Result *result) {
    return result->decoded.grid;
}

Result *cluecore_decode(FILE *formula, const char *formula_name, FILE *answer,
                        const char *answer_name, cluecore_error **error) {
    Decoder decoder = {0};
    Task *task = &decoder.task;
    Exported *exported = &decoder.exported;
    task_init(task, NULL, NULL);
    if (exported_read(exported, formula, formula_name, &task->error))
        decoder.result = result_new(exported->puzzle, QUESTION_VERDICT, &task->error);
    task->puzzle = task->own_puzzle = exported->puzzle;
    if (decoder.result) {
        Puzzle *puzzle = exported->puzzle;
        puzzle->source =
            task_require(task, arena_string(&puzzle->arena, formula_name ? formula_name : ""));
        puzzle->line = 1;
        decoder.has_blocked = exported->blocked_count > 0;
        decoder.result->count = decoder.has_blocked;
        if (decoder.has_blocked)
            result_keep_solution(decoder.result, exported->blocked);
        if (read_reply(&decoder, answer, answer_name))
            take_reply(&decoder);
        error_locate(&task->error, answer_name, 0, 0);
    }
    text_free(&exported->groups);
    return task_finish(task, decoder.result, error);
}
