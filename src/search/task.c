#include "search/task.h"

#include "base/clock.h"
#include "base/tuning.h"
#include "network/implied.h"

void task_init(Task *task, const Puzzle *puzzle, const cluecore_options *options) {
    const Settings *settings = settings_or_default(options);
    *task = (Task){.puzzle = puzzle,
                   .settings = settings,
                   .deadline = settings->timeout > 0 ? clock_seconds() + settings->timeout : 0,
                   .effort_limit = NO_EFFORT_LIMIT};
}

Puzzle *puzzle_with_options(const Puzzle *puzzle, const Settings *settings,
                            cluecore_error **error) {
    const bool drops_regions = settings->latin && puzzle->region_count;
    if (!drops_regions && rules_contain(puzzle->rules, settings->rules))
        return NULL;
    Puzzle *copy = puzzle_copy_with(puzzle, puzzle->clues, puzzle->clue_count, error);
    if (copy && (!drops_regions || cluecore_puzzle_set_regions(copy, NULL, error)) &&
        puzzle_add_rules(copy, settings->rules, error))
        return copy;
    cluecore_puzzle_free(copy);
    return NULL;
}

const Puzzle *task_begin(Task *task, const Puzzle *puzzle, const cluecore_options *options) {
    task_init(task, puzzle, options);
    task->own_puzzle = puzzle_with_options(puzzle, task->settings, &task->error);
    return task->puzzle = task->own_puzzle ? task->own_puzzle : puzzle;
}

bool task_end(Task *task, cluecore_error **error) {
    cluecore_puzzle_free(task->own_puzzle);
    layout_free(&task->layout);
    return !task->error || error_pass(error, task->error);
}

Result *task_finish(Task *task, Result *result, cluecore_error **error) {
    if (result && result->arena.failed)
        error_no_memory(&task->error);
    if (result)
        result->interrupted = task->interrupted;
    if (result && task->own_puzzle) {
        result->owned_puzzle = task->own_puzzle;
        task->own_puzzle = NULL;
    }
    if (task_end(task, error))
        return result;
    cluecore_result_free(result);
    return NULL;
}

bool task_stopped(Task *task) {
    const Settings *settings = task->settings;
    if (!task->interrupted)
        task->interrupted =
            (settings->cancelled && settings->cancelled(settings->cancel_context)) ||
            (task->deadline > 0 && clock_seconds() > task->deadline);
    return task->interrupted || task->error || task->effort >= task->effort_limit;
}

bool task_poll(void *task) {
    return task_stopped(task);
}

void task_allow(Task *task, double milliseconds) {
    const double more = milliseconds * 1e6 * task->settings->effort;
    task->effort_limit = more > 0 && more < 1e18 ? task->effort + (uint64_t)more : NO_EFFORT_LIMIT;
}

void *task_require(Task *task, void *pointer) {
    if (!pointer)
        error_no_memory(&task->error);
    return pointer;
}

void *task_new(Task *task, Arena *arena, size_t count, size_t size) {
    return task_require(task, arena_new(arena, count, size));
}

bool task_lower(Task *task, const Puzzle *puzzle, Network *network) {
    *network = (Network){0};
    return !task->error &&
           (task->layout.units || layout_init(&task->layout, puzzle, &task->error)) &&
           network_init(network, puzzle, &task->layout, &task->error);
}

bool task_lower_for_search(Task *task, const Puzzle *puzzle, Network *network) {
    const bool lowered =
        task_lower(task, puzzle, network) &&
        (!task->settings->implied_sums || network_add_implied_sums(network, &task->error));
    task->effort += CONSTRAINT_EFFORT * (uint64_t)network->constraint_count +
                    TRANSITION_EFFORT * network->transitions;
    return lowered;
}

bool task_accept(Task *task, const Puzzle *puzzle, Fault fault) {
    if (fault.kind == FAULT_NONE)
        return true;
    Text text = {0};
    fault_describe(puzzle, &fault, &text);
    if (text.failed)
        error_no_memory(&task->error);
    error_set(&task->error, CLUECORE_ERROR_FALSE_MODEL, "the solver gave a false model: %s",
              text_view(&text));
    text_free(&text);
    return false;
}
