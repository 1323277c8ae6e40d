/* Tries edits on the edited puzzle itself, and collects those that leave exactly one solution. */
#ifndef DIAGNOSIS_REPAIRER_H
#define DIAGNOSIS_REPAIRER_H

#include "search/search.h"

typedef struct {
    Task *task;
    Result *result;
    Value *givens;
    Clue *room; /* for a view with an edit to every clue and every cell */
    Repair *repairs;
    int repair_count;
    size_t repair_capacity;
    /* Single edits that were too hard for the budget of a trial so far, which is 0 for no limit. */
    Edit *postponed;
    size_t postponed_count;
    size_t postponed_capacity;
    double trial_budget;
    bool complete; /* no single edit was left out */
    Arena arena;
} Repairer;

/* Free the repairer in any case. */
bool repairer_init(Repairer *repairer, Task *task, Result *result, double trial_budget);
void repairer_free(Repairer *repairer);

/* The puzzle with the edits made. It lasts until the repairer is next used. */
Puzzle repairer_view(const Repairer *repairer, const Edit *edits, int count);

/* Collects solutions of the edited puzzle, within the budget of a trial. */
Tally repairer_search(Repairer *repairer, const Edit *edits, int count, uint64_t limit,
                      Grids *found);

/* Keeps the edits if they are a repair. Returns the verdict of the edited puzzle. */
cluecore_verdict repairer_try(Repairer *repairer, const Edit *edits, int count);

/* Tries a single edit, or postpones it, so that one hard trial cannot starve the easy ones. */
void repairer_offer(Repairer *repairer, Edit edit);

/* Retries the postponed edits under growing budgets. Returns whether all edits are now decided. */
bool repairer_catch_up(Repairer *repairer);

/* Adds the other's repairs, which are single edits, but for those that it has already. */
void repairer_take_from(Repairer *repairer, const Repairer *other);

#endif
