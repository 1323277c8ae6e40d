/* How the parts of a diagnosis share the time, and why one stopped. */
#ifndef DIAGNOSIS_BUDGETS_H
#define DIAGNOSIS_BUDGETS_H

#include "search/task.h"

/* Brings the task's deadline forward, if it has one. Returns the true deadline. */
double time_share_begin(Task *task, int percent);

/* Puts the deadline back. Returns whether the share ran out, and the task can go on. */
bool time_share_end(Task *task, double deadline);

/* Why the part that has just ended did not finish, supposing that it did not. */
Stop stop_of(const Task *task);

#endif
