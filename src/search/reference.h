/* A search by one of the reference engines, within a task's limits. */
#ifndef SEARCH_REFERENCE_H
#define SEARCH_REFERENCE_H

#include "engines/engine.h"
#include "search/search.h"

/* As search(), for the task's own puzzle. The presolver runs only if the settings name a level.
 * `shuffle` and `counts` may be NULL. */
Tally search_by_engine(Task *task, const Engine *engine, Query query, Random *shuffle,
                       EngineCounts *counts);

#endif
