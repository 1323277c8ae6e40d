/* Running a trial. */
#ifndef COMPARISON_RUNNER_H
#define COMPARISON_RUNNER_H

#include "base/random.h"
#include "comparison/meter.h"
#include "comparison/trial.h"
#include "puzzle/grids.h"
#include "search/task.h"

typedef struct {
    Trial *trial;
    Task task;
    Settings settings; /* the caller's, but that the cancel callback also samples the heap */
    const Settings *callers;
    bool cancelled;
    Random *shuffle;
    Meter meter;
    Grids found; /* validated */
} Runner;

/* Adds the solutions that it finds to `known`, until that has two. `shuffle` may be NULL. Returns
 * false, with nothing to free, if memory runs out or the caller cancels. */
bool trial_run(Trial *trial, const Puzzle *puzzle, const Settings *settings, Random *shuffle,
               Grids *known, cluecore_error **error);

/* The same for the solutions alone, found as `check` would with only the limits of `settings`. */
bool trial_referee(const Puzzle *puzzle, const Settings *settings, Grids *known,
                   cluecore_error **error);

/* Encodes the puzzle, loads a solver and asks it. A failure is left in the task. */
void runner_sat(Runner *runner);

#endif
