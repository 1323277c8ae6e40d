/* The work on one cube. The depth-first search has the first turn, and settles most puzzles. What
 * outlasts it is presolved and goes to the blocking-clause loop. The two then take turns that
 * grow, since each is a thousand times faster than the other somewhere.
 *
 * A cube is split, after Heule, Kullmann, Wieringa and Biere's cube and conquer, when the solver
 * gives up on it, and when it has many solutions: every blocking clause slows a solver down. What
 * happens depends on the cube alone, so any thread may take any cube. */
#ifndef SEARCH_CUBE_SOLVER_H
#define SEARCH_CUBE_SOLVER_H

#include "search/cube.h"
#include "search/descent.h"

typedef struct {
    Task *task;
    const Puzzle *puzzle;
    cluecore_visitor *found; /* is shown each new solution, once it has passed the validator */
    void *context;
    Descent descent;
    Network network; /* for the solver; lowered when first needed */
} CubeSolver;

void cube_solver_init(CubeSolver *cube_solver, Task *task, const Puzzle *puzzle,
                      cluecore_visitor *found, void *context);
void cube_solver_free(CubeSolver *cube_solver);

/* Returns true if each solution in the cube was shown, or is in a part that is now on `*stack`. */
bool cube_solve(CubeSolver *cube_solver, Cube *cube, Cube **stack);

#endif
