/* A short cut for a classic 9x9. When needed givens go, other solutions abound, and guessing finds
 * one far sooner than a solver can be set up. Failing to find one proves nothing. */
#ifndef MINIMIZE_OTHER_SOLUTION_H
#define MINIMIZE_OTHER_SOLUTION_H

#include "search/task.h"

/* Whether it found that, without its clues from `start` up to `end`, the puzzle has a solution
 * besides `solution`. */
bool guess_other_solution(Task *task, const Puzzle *puzzle, int start, int end,
                          const Value *solution);

#endif
