/* A puzzle's band of difficulty, without the cost of finding the shortest steps.
 * cluecore_band_name() has the names. */
#ifndef EXPLANATION_RATING_H
#define EXPLANATION_RATING_H

#include "search/task.h"
#include "techniques/chain.h"

#include <cluecore/explain.h>

/* Lowers a puzzle for the techniques, which use the totals of units whatever the options say. Free
 * the network in any case. */
bool rating_lower(Task *task, const Puzzle *puzzle, Network *network);

/* A chain with every technique at hand. Free it in any case. */
bool rating_chain(Task *task, const Network *network, Chain *chain);

/* Finds the band that cluecore_rate() gives the task's puzzle, or an edit of it, which must have
 * exactly one solution. To save time, any band above `ceiling` comes out as the one just above it.
 * Returns false if the task has stopped. */
bool rating_band(Task *task, const Puzzle *puzzle, cluecore_band ceiling, cluecore_band *band);

#endif
