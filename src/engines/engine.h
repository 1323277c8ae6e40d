/* The reference engines, which search with no SAT solver. Each is a file and a row in engine.c. */
#ifndef ENGINES_ENGINE_H
#define ENGINES_ENGINE_H

#include "base/random.h"
#include "network/network.h"

/* A forced placement is no node, so a puzzle that needs no guess has one node and depth 0. */
typedef struct {
    uint64_t nodes;          /* the start, and each guess */
    uint64_t contradictions; /* the nodes that were dead ends */
    int depth;               /* the most guesses that were open at once */
} EngineCounts;

/* One search. The caller sets the first part and zeroes the rest. */
typedef struct {
    /* Is shown each solution once, not yet validated. Returns false to stop. */
    bool (*found)(void *context, const Value *grid);
    bool (*interrupted)(void *context); /* asked at each node */
    void *context;
    const Candidates *within; /* the values to try in each cell, or NULL for all */
    Random *shuffle;          /* breaks the last ties, or NULL to go in the grid's order */

    EngineCounts counts;
    uint64_t work; /* grows by about one for each nanosecond's worth */
} EngineRun;

typedef struct {
    const char *name;
    bool has_sums; /* it can express sets of values and decision diagrams */
    /* Returns whether every solution was shown: false when stopped, and on a failure. */
    bool (*search)(EngineRun *run, const Network *network, cluecore_error **error);
} Engine;

extern const Engine engine_backtrack;
extern const Engine engine_dlx;

extern const char engine_sat_name[];

/* The choices of the option "engine": "auto", "sat", then the reference engines. NULL past the
 * last. */
const char *engine_name(size_t index);

/* NULL for "sat" and for NULL. */
const Engine *engine_find(const char *name);

/* Fails, naming the clue, if the engine cannot express one. Ask before a search. */
bool engine_accepts(const Engine *engine, const Network *network, cluecore_error **error);

/* For the engines: counts a node under `depth` guesses, and returns false if the run must stop. */
bool engine_enter_node(EngineRun *run, int depth);

/* For the engines: the numbers below `count` in the run's order, or NULL. */
int *engine_order(const EngineRun *run, Arena *arena, int count);

#endif
