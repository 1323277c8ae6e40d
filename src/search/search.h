/* Finds the solutions of a puzzle, cube by cube. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "puzzle/grids.h"
#include "search/cube_solver.h"

#define NO_LIMIT UINT64_MAX

typedef struct {
    uint64_t limit;
    cluecore_visitor *visit; /* may be NULL */
    void *context;
} Query;

typedef struct {
    uint64_t count;
    bool exact; /* there are no more */
} Tally;

/* Finds the solutions of the task's puzzle, or of an edit of it. Each has passed the validator. */
Tally search(Task *task, const Puzzle *puzzle, Query query);

/* The same among the candidates `within`, which may be NULL, for many questions about a puzzle that
 * is lowered only once. The query's visitor replaces the cube solver's. */
Tally search_within(CubeSolver *cube_solver, Candidates *within, Query query);

/* As search(), adding the solutions to `found`. */
Tally search_collect(Task *task, const Puzzle *puzzle, uint64_t limit, Grids *found);

/* Writes candidates within which every solution lies, as narrow as the presolver's level makes
 * them. Returns false if the task has stopped. */
bool search_presolve(Task *task, const Network *network, Candidates *candidates);

/* CLUECORE_UNKNOWN for one solution that is not known to be the only one. */
cluecore_verdict tally_verdict(Tally tally);

#endif
