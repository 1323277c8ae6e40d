/* The table of functions that a SAT solver fills in, close to IPASIR. Use it through solver.h. */
#ifndef BACKENDS_BACKEND_H
#define BACKENDS_BACKEND_H

#include "base/error.h"
#include "base/settings.h"
#include "base/sink.h"

#include <stdio.h>

typedef enum { ANSWER_UNKNOWN = 0, ANSWER_SAT = 10, ANSWER_UNSAT = 20 } Answer;

typedef enum {
    CAN_ASSUME = 1,     /* it reports which assumptions failed */
    COUNTS_LEARNED = 2, /* the fields of Counters that it really has */
    COUNTS_DECISIONS = 4,
    COUNTS_PROPAGATIONS = 8,
    CAN_PROVE = 16, /* it heeds SolverSetup.proof */
} Capability;

/* How to search. A solver may ignore it. */
typedef enum {
    STYLE_USUAL,
    STYLE_FOCUSED,  /* restart often, and follow the latest conflicts */
    STYLE_STABLE,   /* restart seldom, and hold on to the best assignment so far */
    STYLE_REFUTING, /* stable, but expecting no model */
} Style;

typedef struct {
    const Settings *settings;
    bool plain; /* skip the simplification, which only pays on long runs */
    Style style;
    uint64_t seed;
    /* If set, takes the lemmas of one call without assumptions, as DRAT text. They are all there
     * once the solver is released, but for the empty clause, which may be missing. */
    FILE *proof;
} SolverSetup;

#define NO_STEP_LIMIT UINT64_MAX

/* What may end one call early. A step is the solver's own deterministic unit of work. */
typedef struct cluecore_limits {
    uint64_t steps;
    bool (*interrupted)(void *context); /* may be NULL */
    void *context;
} Limits;

/* Totals over all calls. */
typedef struct {
    uint64_t steps;
    uint64_t learned;
    uint64_t decisions;
    uint64_t propagations;
} Counters;

typedef struct {
    const char *name;
    unsigned capabilities;
    const char *(*signature)(void); /* only the rows of the table have one */
    void *(*create)(const SolverSetup *setup, cluecore_error **error);
    void (*release)(void *state);
    void (*add)(void *state, const Literal *literals, int count);
    /* A failure, be it of an earlier `add`, gives ANSWER_UNKNOWN and an error. */
    Answer (*solve)(void *state, const Literal *assumptions, int count, const Limits *limits,
                    cluecore_error **error);
    /* Valid only straight after a SAT answer, and for a variable that the solver has seen. */
    bool (*value)(void *state, int variable);
    /* Valid only straight after an UNSAT answer, and for a literal just as it was assumed. */
    bool (*failed)(void *state, Literal assumption);
    Counters (*counters)(void *state);
    /* Whether any call so far has run out of memory, and so told nothing. May be NULL. */
    bool (*exhausted)(void *state);
} Backend;

/* A build may lack one of these. */
extern const Backend backend_cadical;
extern const Backend backend_picosat;

/* These take their solver from the settings, and are in no table. */
extern const Backend backend_external;
extern const Backend backend_plugged;

/* The table of built-in solvers. Both return NULL where there is no such row. */
const Backend *backend_at(size_t index);
const Backend *backend_find(const char *name);

/* The backend that the settings ask for. Where they leave it open, `preferred` if it is built in.
 */
const Backend *backend_choose(const Settings *settings, const char *preferred);

#endif
