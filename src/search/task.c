#include "search/task.h"

#include "base/clock.h"
#include "base/tuning.h"
#include "network/implied.h"
#include "result/event.h"

#include <stdarg.h>
#include <stdio.h>

/* A count takes a turn for every few solutions. */
enum { MAX_TURNS_TOLD = 100 };

static void tell(const Task *task, Event event) {
    event.puzzle = task->puzzle;
    task->settings->observer(task->settings->observer_context, &event);
}

static Interval interval_begin(const Task *task, cluecore_event_type type, const char *name) {
    tell(task, (Event){.type = type, .words = name});
    return (Interval){name, task->effort, clock_seconds()};
}

static void interval_end(const Task *task, cluecore_event_type type, Interval *interval) {
    if (!interval->name)
        return;
    tell(task, (Event){.type = type,
                       .words = interval->name,
                       .effort = task->effort - interval->effort,
                       .seconds = clock_seconds() - interval->time});
    interval->name = NULL;
}

static void end_phase(Task *task) {
    interval_end(task, CLUECORE_EVENT_TURN_ENDS, &task->turn);
    interval_end(task, CLUECORE_EVENT_PHASE_ENDS, &task->phase);
    task->turns_to_tell = 0;
}

void task_phase(Task *task, const char *name) {
    if (!task->settings->observer)
        return;
    end_phase(task);
    task->phase = interval_begin(task, CLUECORE_EVENT_PHASE_BEGINS, name);
}

void task_question(Task *task, const char *name) {
    task_phase(task, name);
    task->turns_to_tell = task->phase.name ? MAX_TURNS_TOLD : 0;
}

void task_turn(Task *task, const char *name) {
    if (!task->turns_to_tell)
        return;
    interval_end(task, CLUECORE_EVENT_TURN_ENDS, &task->turn);
    task->turn = interval_begin(task, CLUECORE_EVENT_TURN_BEGINS,
                                --task->turns_to_tell ? name : "all further turns");
}

void task_note(const Task *task, const char *format, ...) {
    if (!task->turns_to_tell)
        return;
    char words[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    tell(task, (Event){.type = CLUECORE_EVENT_NOTE, .words = words});
}

void task_settle(const Task *task, const Result *result, Milestone milestone) {
    if (task->settings->observer && !task->interrupted && !task->error && !result->arena.failed)
        tell(task, (Event){.type = CLUECORE_EVENT_FINDING,
                           .words = "",
                           .result = result,
                           .settled = milestone});
}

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
    end_phase(task);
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
           (task->layout.of_cell || layout_init(&task->layout, puzzle, &task->error)) &&
           network_init(network, puzzle, &task->layout, &task->error);
}

void task_charge_lowering(Task *task, const Network *network) {
    task->effort += CONSTRAINT_EFFORT * (uint64_t)network->constraint_count +
                    TRANSITION_EFFORT * network->transitions;
}

bool task_lower_for_search(Task *task, const Puzzle *puzzle, Network *network) {
    const bool lowered = task_lower(task, puzzle, network) &&
                         (!task->settings->implied_sums ||
                          network_add_implied_sums(network, MAX_IMPLIED_TERMS, &task->error));
    task_charge_lowering(task, network);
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
