/* A row of CSV for each run, for statistics of one's own. */
#ifndef COMPARISON_WRITE_RUNS_H
#define COMPARISON_WRITE_RUNS_H

#include "comparison/contender.h"
#include "comparison/trial.h"

/* `trials` holds each contender's repeats together. The puzzle has not been counted yet. */
bool write_runs(Comparison *comparison, const Puzzle *puzzle, const Trial *trials,
                cluecore_error **error);

#endif
