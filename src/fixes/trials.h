/* Tries the neighbours of a puzzle, the likeliest first, so that a spent budget loses the least. */
#ifndef FIXES_TRIALS_H
#define FIXES_TRIALS_H

#include "base/set.h"
#include "fixes/samples.h"

/* What the diagnosis knows already. */
typedef struct {
    const Sample *solutions;
    /* With no solution: a core, and the clues that are not known to be missing from some core. */
    ClueList core;
    Set suspects;
    const Value *const
        *near_misses; /* optional: for each clue, a grid that breaks it alone, or NULL */
    /* With several: for each cell, the values that are not known to be in none or in two. */
    const Candidates *addable;
} Leads;

typedef struct {
    bool of_edits; /* every neighbour that would be a repair was decided */
    bool of_all;
} Completeness;

/* `first_budget` is for one edit, before the others have had their turn. */
Completeness trials_run(Fixer *fixer, const Leads *leads, double first_budget);

#endif
