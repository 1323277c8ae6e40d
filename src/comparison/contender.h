/* What a comparison has gathered so far. */
#ifndef COMPARISON_CONTENDER_H
#define COMPARISON_CONTENDER_H

#include "base/settings.h"
#include "comparison/figures.h"

#include <cluecore/compare.h>

enum { ENDING_COUNT = CLUECORE_RUN_WRONG + 1 };

/* A configuration. An engine other than "sat" has NULL for the other four names. */
typedef struct {
    const char *engine;
    const char *backend;
    const char *amo;
    const char *model;
    const char *sums;
    Settings settings;

    /* In microseconds, puzzle by puzzle and within that repeat by repeat. A timeout has the limit,
     * and a run that ended worse has INFINITY. */
    double *times;
    size_t time_capacity;
    uint64_t endings[ENDING_COUNT];
    double totals[FIGURE_COUNT]; /* or peaks */
    uint64_t measured[FIGURE_COUNT];
    /* The first of the worst things that went wrong, or NULL. */
    cluecore_error *problem;
    cluecore_run_ending problem_ending;
} Contender;

typedef struct cluecore_comparison {
    Settings settings;
    double limit; /* in microseconds, or INFINITY */
    size_t repeats;
    size_t puzzle_count;
    Contender *contenders;
    size_t count;
    size_t capacity;
    void (*ran)(void *context);
    void *ran_context;
    FILE *runs; /* takes a row for each run, or is NULL */
    bool runs_have_header;
    Arena arena; /* owns the names */
} Comparison;

#endif
