/* The blocking-clause loop: ask a solver for a solution, forbid it, and ask again. It can pause
 * and go on. */
#ifndef SEARCH_BLOCKING_LOOP_H
#define SEARCH_BLOCKING_LOOP_H

#include "puzzle/grids.h"
#include "search/session.h"

typedef enum {
    LOOP_FOUND,
    LOOP_EXHAUSTED,
    LOOP_PAUSED,
    LOOP_GAVE_UP, /* every attempt has used up its steps */
    LOOP_STOPPED, /* because the task has */
} LoopEvent;

typedef struct {
    Task *task;
    const Network *network;
    Attempts attempts;
    Session session; /* of the present attempt; its grid is the solution found */
    uint64_t steps_left;
    int blocked; /* how many of the known solutions it has been given */
} BlockingLoop;

/* Nothing is encoded yet. The attempts' candidates must outlive the loop. */
BlockingLoop blocking_loop_new(Task *task, const Network *network, Attempts attempts);
void blocking_loop_free(BlockingLoop *loop);

/* Looks for a solution that is not among `known`, a list that may only grow from call to call.
 * The caller must validate it. Pauses when the task's effort reaches `until`. */
LoopEvent blocking_loop_next(BlockingLoop *loop, const Grids *known, uint64_t until);

#endif
