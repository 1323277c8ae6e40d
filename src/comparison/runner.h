/* A trial in progress. */
#ifndef COMPARISON_RUNNER_H
#define COMPARISON_RUNNER_H

#include "comparison/meter.h"
#include "comparison/trial.h"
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

/* Encodes the puzzle, loads a solver and asks it. A failure is left in the task. */
void runner_sat(Runner *runner);

#endif
