/* Answers "can these clues all hold?" by the depth-first search, in turns with one solver that has
 * a selector for each clue. */
#ifndef DIAGNOSIS_ORACLE_H
#define DIAGNOSIS_ORACLE_H

#include "base/set.h"
#include "search/session.h"

typedef struct {
    Task *task;
    const Network *network;
    int range;       /* the sets hold switches below this */
    bool searches;   /* or else every question goes to the solver */
    int search_lead; /* by how many answers it has lately beaten the solver, or the reverse */
    Clue *room;
    Session session; /* opened when first needed */
    bool has_refuted;
    Set refuted;               /* the last set that a solver found impossible */
    const Value **near_misses; /* for each clue, a grid that breaks it alone, or NULL */
    Literal *assumptions;
    Set trial;
    Set reply;
    Set undecided;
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

/* The same, but the search has only a moment, and the solver is not asked in its place. */
Answer oracle_glance(Oracle *oracle, Set on, Set reply);

/* Returns whether a solver has refuted this impossible set, which it is asked to do if need be. No
 * core is reported without that. */
bool oracle_confirm(Oracle *oracle, Set core);

/* Makes `met` the clues that a grid meets, after checking it against the rules. */
bool oracle_note_grid(Oracle *oracle, const Value *grid, Set on, Set met);

/* Drops from an impossible set what a glance shows that it can lose. */
void oracle_trim(Oracle *oracle, Set core);

/* Drops whatever it can lose. `needed`, if its bits are not NULL, has
 * members that are known to be in every core. Returns whether the result is proved minimal. */
bool oracle_shrink(Oracle *oracle, Set core, Set needed);

/* The members of a set of clues, in the result's arena. */
ClueList clue_list_from_set(Result *result, Set set);

#endif
