/* What cluecore_options holds. It is plain data, so every layer may read it and a copy is an
 * assignment; src/options/ parses values into it. A name points into the table that offers the
 * choice, and NULL or 0 means "not set". */
#ifndef BASE_SETTINGS_H
#define BASE_SETTINGS_H

#include "base/rule_set.h"

#include <cluecore/amo.h>
#include <cluecore/backend.h>
#include <cluecore/events.h>
#include <cluecore/options.h>
#include <cluecore/puzzle.h>

enum { MAX_COMMAND = 1000, MAX_STATED_GRIDS = 64 };

/* The top left of a grid, from 0. */
typedef struct {
    uint8_t row;
    uint8_t column;
} Corner;

/* What `size`, `values` and `grids` say, as options or as directives. */
typedef struct {
    int rows; /* of each grid; 0 unless stated */
    int columns;
    bool is_raw; /* its rows and columns are no units */
    int lowest;
    int highest;    /* 0 unless stated */
    int grid_count; /* 0 unless stated */
    Corner corners[MAX_STATED_GRIDS];
} StatedGeometry;

typedef enum { PRESOLVE_DEFAULT, PRESOLVE_NONE, PRESOLVE_BASIC, PRESOLVE_FULL } Presolve;

/* Each includes those before it. */
typedef enum { PROBING_NONE, PROBING_FAILED, PROBING_HYPER, PROBING_BINARY, PROBING_COUNT } Probing;

/* An at-most-one of the caller's own. */
typedef struct {
    char name[CLUECORE_MAX_AMO_NAME + 1];
    cluecore_amo *encode;
    void *context;
} PluggedAmo;

typedef struct cluecore_options {
    /* Reading. */
    const char *from;
    StatedGeometry geometry;
    int box_height;
    int box_width;
    char symbols[CLUECORE_MAX_SIZE + 1];
    bool symbols_are_signs; /* they count by their order, though no values are stated */
    RuleSet rules;
    bool latin;
    bool entries;
    bool ignore_unknown;

    /* Encoding and solving. */
    const char *engine;
    const char *backend;
    char command[MAX_COMMAND + 1]; /* for the backend "external" */
    cluecore_backend plugged;      /* for the backend "custom" */
    void *plugged_context;
    const char *amo;
    bool amo_is_auto;       /* by name, which an export does not take for granted */
    PluggedAmo plugged_amo; /* for the at-most-one "custom" */
    const char *model;
    const char *sums;
    Presolve presolve;
    bool dedupe;
    bool implied_sums;
    bool implied_sums_stated;
    uint64_t max_clauses;
    uint64_t seed;
    double timeout;
    int jobs;
    bool (*cancelled)(void *context);
    void *cancel_context;
    cluecore_observer *observer;
    void *observer_context;

    /* The questions asked. */
    uint64_t limit; /* UINT64_MAX for none */
    bool quick;
    bool all_cores;
    int max_cores;
    double effort;
    bool block_solution;
    bool break_symmetry;
    Probing probing;
} Settings;

/* `options`, or the defaults for NULL. */
const Settings *settings_or_default(const cluecore_options *options);

#endif
