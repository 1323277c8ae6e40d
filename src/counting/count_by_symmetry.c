#include "base/memory.h"
#include "network/interchange.h"
#include "search/solve.h"

#include <cluecore/workshop.h>

#include <stdlib.h>

/* JSON's writer takes no larger number. */
static uint64_t limit_of(const Settings *settings) {
    if (!settings->limit)
        return DEFAULT_COUNT_LIMIT;
    return settings->limit < INT64_MAX ? settings->limit : INT64_MAX;
}

/* Gives what a plain count with the same limit would. */
static void multiply_back(Result *result, uint64_t factor, uint64_t limit) {
    if (__builtin_mul_overflow(result->count, factor, &result->count) || result->count >= limit) {
        result->count = limit;
        result->exact = false;
    }
    if (result->count && factor > 1)
        result->verdict = limit == 1 ? CLUECORE_SOLVABLE : CLUECORE_MULTIPLE;
}

static Result *count_in_order(Task *task, const Interchange *interchange, cluecore_visitor *visit,
                              void *context) {
    const Puzzle *puzzle = task->puzzle;
    Puzzle view = *puzzle;
    view.clues = memory_new((size_t)puzzle->clue_count + (size_t)interchange->count, sizeof(Clue));
    if (!task_require(task, view.clues))
        return NULL;
    for (int i = 0; i < puzzle->clue_count; i++)
        view.clues[i] = puzzle->clues[i];
    for (int i = 0; i < interchange->count; i++)
        view.clues[view.clue_count++] = interchange_clue(&interchange->classes[i]);

    const uint64_t factor = interchange_factor(interchange);
    const uint64_t limit = limit_of(task->settings);
    Settings settings = *task->settings;
    settings.limit = (limit - 1) / factor + 1;
    Result *result = cluecore_count(&view, &settings, visit, context, &task->error);
    free(view.clues);
    if (result) {
        result->puzzle = puzzle;
        task->interrupted = result->interrupted;
        multiply_back(result, factor, limit);
    }
    return result;
}

Result *cluecore_count_by_symmetry(const Puzzle *puzzle, const cluecore_options *options,
                                   cluecore_visitor *visit, void *context, cluecore_error **error) {
    Task task;
    Network network;
    Result *result = NULL;
    puzzle = task_begin(&task, puzzle, options);
    if (task_lower(&task, puzzle, &network)) {
        const Interchange interchange = interchange_find(&network);
        result = count_in_order(&task, &interchange, visit, context);
    }
    network_free(&network);
    return task_finish(&task, result, error);
}
