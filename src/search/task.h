/* What all the work on one puzzle shares: settings, limits, and the first failure.
 *
 * Time limits make results depend on the machine, so the optional parts of an answer are bounded
 * by effort instead: a deterministic estimate of the work done, in units of about a nanosecond. */
#ifndef SEARCH_TASK_H
#define SEARCH_TASK_H

#include "base/settings.h"
#include "network/network.h"
#include "result/result.h"

#define NO_EFFORT_LIMIT UINT64_MAX

/* A phase, or a turn within one, that the observer has seen begin. */
typedef struct {
    const char *name; /* NULL if there is none */
    uint64_t effort;  /* these two at its beginning */
    double time;
} Interval;

typedef struct {
    const Puzzle *puzzle;
    Puzzle *own_puzzle; /* the same if the task made it, else NULL; a result takes it over */
    const Settings *settings;
    cluecore_error *error; /* once set, everything stops */
    double deadline;       /* or 0 */
    bool interrupted;      /* by the deadline or the caller */
    uint64_t effort;
    uint64_t effort_limit;
    Layout layout; /* built when first needed */
    Interval phase;
    Interval turn;
    int turns_to_tell;
} Task;

void task_init(Task *task, const Puzzle *puzzle, const cluecore_options *options);

/* The same for a caller's puzzle, which gets any rules that the options add. Returns the puzzle to
 * work on. */
const Puzzle *task_begin(Task *task, const Puzzle *puzzle, const cluecore_options *options);

/* A copy of the puzzle with those rules, or NULL if it has them all, and on a failure. */
Puzzle *puzzle_with_options(const Puzzle *puzzle, const Settings *settings, cluecore_error **error);

/* Ends the task and hands its failure, if any, to `error`. Returns whether there was none. */
bool task_end(Task *task, cluecore_error **error);

/* The same, returning `result`, or freeing it on a failure. */
Result *task_finish(Task *task, Result *result, cluecore_error **error);

/* Whether to unwind: after a failure or an interruption, or with the effort used up. */
bool task_stopped(Task *task);

/* task_stopped() in the form of a callback. */
bool task_poll(void *task);

/* Allows that many more milliseconds' worth of effort, times the option "effort". */
void task_allow(Task *task, double milliseconds);

/* Ends the present phase, if any, and begins another, for the observer. The name is static, and
 * says what the task is doing. The last phase ends with the task. */
void task_phase(Task *task, const char *name);

/* The same for the puzzle's own question, the only phase whose turns and notes are told. */
void task_question(Task *task, const char *name);

/* Ends the present turn, if any, and begins another. The last turn ends with its phase. */
void task_turn(Task *task, const char *name);

void task_note(const Task *task, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Tells the observer that a diagnosis is final up to that milestone. After an interruption it tells
 * nothing, since a part that overran its share of the time is done again. */
void task_settle(const Task *task, const Result *result, Milestone milestone);

/* Returns `pointer`, after failing the task if it is NULL. */
void *task_require(Task *task, void *pointer);

/* Zeroed room in `arena`, or NULL after failing the task. */
void *task_new(Task *task, Arena *arena, size_t count, size_t size);

/* Lowers the task's puzzle, or an edit of it. Free the network in any case. */
bool task_lower(Task *task, const Puzzle *puzzle, Network *network);

void task_charge_lowering(Task *task, const Network *network);

/* Lowers it with the implied constraints, unless the options turn those off. */
bool task_lower_for_search(Task *task, const Puzzle *puzzle, Network *network);

/* Returns true for no fault. A fault in a supposed solution fails the task. */
bool task_accept(Task *task, const Puzzle *puzzle, Fault fault);

#endif
