/* Some of a puzzle's clues, taken from its network with nothing lowered again. A clue that is left
 * out binds nothing and changes no other, as with a solver's selectors. */
#ifndef DIAGNOSIS_PART_H
#define DIAGNOSIS_PART_H

#include "base/set.h"
#include "propagate/nine/search.h"
#include "propagate/tree.h"
#include "search/session.h"

typedef struct {
    Task *task;
    bool is_nine;
    Network network; /* these two are not used for a classic 9x9 */
    Tree tree;
    NineSearch nine;
} Part;

/* Starts a depth-first search. `room` is for a copy of the clues. If `ordered`, values that they do
 * not tell apart are put in order, which keeps a solution if there is one. Returns false after
 * failing the task. Free the part in any case. */
bool part_start(Part *part, Task *task, const Network *whole, Set clues, Clue *room, bool ordered);
void part_free(Part *part);

/* Goes on for that much effort, or to a solution, which the caller must validate. */
Answer part_search(Part *part, uint64_t effort, Value *grid);

/* Asks a solver of their own whether the clues can hold, within the task's effort. */
Answer part_solve(Task *task, const Network *whole, Set clues);

#endif
