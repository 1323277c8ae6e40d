/* A puzzle that was made or reduced. */
#ifndef MINIMIZE_DRAFT_H
#define MINIMIZE_DRAFT_H

#include "minimize/reduction.h"

#include <cluecore/workshop.h>

typedef struct cluecore_draft {
    Result *result;
    Puzzle *puzzle;   /* or NULL */
    ClueList removed; /* of the result's puzzle, and in its arena; no items if generated */
    bool minimal;
    bool plain; /* the givens and the options are all there is to the puzzle */
} Draft;

/* An empty draft for the task's puzzle, or NULL after failing the task. */
Draft *draft_new(Task *task);

/* Gives the draft what is left of the reduction's puzzle, and lists what went. */
void draft_reduce(Draft *draft, Task *task, const Reduction *reduction);

/* Ends the task. Returns the draft, or frees it on a failure. */
Draft *draft_finish(Draft *draft, Task *task, cluecore_error **error);

/* The symmetries that a name stands for. NULL is "none". Fails if the canvas lacks one. */
bool symmetries_named(const char *name, const Puzzle *puzzle, Symmetries *symmetries,
                      cluecore_error **error);

#endif
