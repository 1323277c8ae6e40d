/* What `auto` means: the backend, encoding and setup for a formula, where the user left them
 * open. docs/performance.md has the measurements behind the choices. */
#ifndef SEARCH_STRATEGY_H
#define SEARCH_STRATEGY_H

#include "backends/backend.h"
#include "base/settings.h"
#include "encodings/encode.h"

typedef struct {
    const Backend *backend;
    Recipe recipe;
    SolverSetup setup;
} Strategy;

/* Whether the user has asked for the solver, by naming it or anything that only it has. */
bool strategy_is_sat_only(const Settings *settings);

/* For finding the solutions within `candidates`, which may be NULL. */
Strategy strategy_for_search(const Settings *settings, const Network *network,
                             const Candidates *candidates);

/* The strategies to try on one cube, each on a fresh solver with a budget of steps. */
typedef struct {
    Strategy strategy;
    uint64_t steps;

    Strategy last;
    uint64_t last_steps;
    size_t short_runs; /* that come before the last attempt */
    size_t made;
} Attempts;

enum { NEVER_GIVE_UP = -1 };

/* The last attempt's budget grows with `setbacks`, and has no end for NEVER_GIVE_UP. */
Attempts attempts_for(const Settings *settings, const Network *network,
                      const Candidates *candidates, int setbacks);

/* Sets the strategy and steps of the next attempt, if there is one. */
bool attempts_next(Attempts *attempts);

/* For many short questions about which switches can be on together. */
Strategy strategy_for_cores(const Settings *settings, const Network *network, int selector_count);

#endif
