/* A network encoded into a live solver, working within a task's limits. */
#ifndef SEARCH_SESSION_H
#define SEARCH_SESSION_H

#include "backends/solver.h"
#include "search/strategy.h"
#include "search/task.h"

typedef struct {
    Sink sink; /* passes clauses to the solver, and watches for an interruption */
    Task *task;
    Solver solver;
    Variables variables;
    Value *grid; /* after a SAT answer; the caller must validate it */
    Literal *clause;
    uint64_t step_effort;
} Session;

/* Returns false if the task has stopped. Close the session in any case. */
bool session_open(Session *session, Task *task, const Network *network, const Strategy *strategy);
void session_close(Session *session);

/* Charges a conflict what it really costs, as any session under a budget does. With no budget the
 * charge only sets the solver's turns, which are tuned to a lower one. */
void session_price_conflicts(Session *session);

/* ANSWER_UNKNOWN means that the steps ran out, or that the task has stopped. */
Answer session_solve(Session *session, const Literal *assumptions, int count, uint64_t steps);

/* Rules out a grid that lies within the recipe's candidates. */
void session_block(Session *session, const Value *grid);

#endif
