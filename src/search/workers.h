/* Threads that work ahead on the cubes of one search. The calling thread takes their solutions in
 * the order in which it would have found them itself, so the number of threads changes nothing. */
#ifndef SEARCH_WORKERS_H
#define SEARCH_WORKERS_H

#include "search/cube_solver.h"

/* Takes over the cubes on `*stack`, unless no thread can be started. The visitor runs on the
 * calling thread. Returns false if the search is to end, as cube_solve() does. */
bool workers_run(const CubeSolver *cube_solver, Cube **stack);

#endif
