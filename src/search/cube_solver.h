/* The work on one cube: presolve it, then run the blocking-clause loop on what is left. Find a
 * solution, forbid it, and ask again.
 *
 * A cube is halved instead in three cases, after Heule, Kullmann, Wieringa and Biere's cube and
 * conquer: a classic 9x9 at the start, since probing then closes most parts for less than a solver
 * costs; a cube on which the solver runs out of budget; and one with many solutions, since every
 * blocking clause slows a solver down. What happens depends on the cube alone, so any thread may
 * take any cube. */
#ifndef SEARCH_CUBE_SOLVER_H
#define SEARCH_CUBE_SOLVER_H

#include "search/cube.h"
#include "search/task.h"

typedef struct {
    Task *task;
    const Puzzle *puzzle;
    cluecore_visitor *found; /* is shown each new solution, once it has passed the validator */
    void *context;
    Network network; /* lowered when first needed; the caller frees it */
} CubeSolver;

/* The cube that is the whole space. Only its known solutions need freeing. */
Cube cube_solver_whole(const CubeSolver *cube_solver);

/* Returns true if each solution in the cube was shown, or is in a part that is now on `*stack`. */
bool cube_solve(CubeSolver *cube_solver, Cube *cube, Cube **stack);

#endif
