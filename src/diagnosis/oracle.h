/* Answers "can these clues all hold?" with one solver that has a selector for each clue. */
#ifndef DIAGNOSIS_ORACLE_H
#define DIAGNOSIS_ORACLE_H

#include "base/set.h"
#include "search/session.h"

typedef struct {
    Task *task;
    const Network *network;
    int range; /* the sets hold switches below this */
    Session session;
    Literal *assumptions;
    Set trial;
    Set reply;
    Arena arena; /* callers may keep their sets here too */
} Oracle;

/* `range` is the number of clues, or of all switches. Close the oracle in any case. */
bool oracle_open(Oracle *oracle, Task *task, const Network *network, int range);
void oracle_close(Oracle *oracle);

/* An empty set, or one with NULL bits after failing the task. */
Set oracle_new_set(Oracle *oracle);

/* For SAT, `reply` becomes `on` and every other clue that the model happens to meet. For UNSAT it
 * becomes a part of `on` that is already impossible. The two must be different sets. */
Answer oracle_ask(Oracle *oracle, Set on, Set reply);

/* Makes `met` the clues that a grid meets, after checking it against the rules. */
bool oracle_note_grid(Oracle *oracle, const Value *grid, Set on, Set met);

/* Drops from an impossible set whatever it can lose. `needed`, if its bits are not NULL, has
 * members that are known to be in every core. Returns whether the result is proved minimal. */
bool oracle_shrink(Oracle *oracle, Set core, Set needed);

/* The members of a set of clues, in the result's arena. */
ClueList clue_list_from_set(Result *result, Set set);

#endif
