/* One measured run: a configuration finds a solution, then another or the proof of none. */
#ifndef COMPARISON_TRIAL_H
#define COMPARISON_TRIAL_H

#include "base/settings.h"
#include "comparison/figures.h"

#include <cluecore/compare.h>

typedef struct {
    cluecore_run_ending ending;
    cluecore_error *problem; /* the cause of an ending worse than a timeout; the caller frees it */
    int solutions;           /* found and validated */
    bool exact;              /* it claims that there are no more */
    double time;             /* in microseconds */
    double figures[FIGURE_COUNT];
} Trial;

#endif
