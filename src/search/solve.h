#ifndef SEARCH_SOLVE_H
#define SEARCH_SOLVE_H

#include "search/task.h"

enum { DEFAULT_COUNT_LIMIT = 100000 };

/* Fills in the verdict, up to `limit` solutions, and any clash between givens. */
void solve_into(Task *task, uint64_t limit, Result *result);

#endif
