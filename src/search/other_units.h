/* Searching a puzzle whose rules or regions, and so whose units, are not those of the task's. */
#ifndef SEARCH_OTHER_UNITS_H
#define SEARCH_OTHER_UNITS_H

#include "search/search.h"

/* As search_collect(). */
Tally search_under_other_units(Task *task, const Puzzle *view, uint64_t limit, Grids *found);

#endif
