/* The effort that each part of a diagnosis may spend, in milliseconds' worth. */
#ifndef DIAGNOSIS_BUDGETS_H
#define DIAGNOSIS_BUDGETS_H

#include "search/task.h"

enum {
    BUDGET_MINIMAL_CORE = 20000,
    BUDGET_EVERY_CORE = 5000,
    BUDGET_SMALLEST_CORE = 800,
    BUDGET_ALL_CORES = 5000,
    BUDGET_DISJOINT_CORES = 500,
    BUDGET_COUNT = 2000,
    BUDGET_AMBIGUITY = 5000,
    BUDGET_SINGLE_EDITS = 10000,
    BUDGET_FIRST_TRIAL = 60, /* of one single edit, before the others have had their turn */
    BUDGET_EARLY_TRIAL = 4,
    BUDGET_RANKING = 120,
    BUDGET_SEVERAL_EDITS = 2000,
    BUDGET_REDUNDANCY = 10000,
    BUDGET_WITHOUT_RULE = 300, /* for each rule */
    BUDGET_KEY = 300,
};

/* Of the time that is left, in percent. */
enum { TIME_SHARE_FIRST_TRY = 20, TIME_SHARE_EARLY_REPAIRS = 60 };

/* Brings the task's deadline forward, if it has one. Returns the true deadline. */
double time_share_begin(Task *task, int percent);

/* Puts the deadline back. Returns whether the share ran out, and the task can go on. */
bool time_share_end(Task *task, double deadline);

/* Why the part that has just ended did not finish, supposing that it did not. */
Stop stop_of(const Task *task);

#endif
