/* Implicit hitting sets (Moreno-Centeno and Karp; for smallest cores, Ignatiev and others).
 *
 * Every core shares a clue with every correction set, and the other way round. So a smallest set
 * that hits all the correction sets found so far is either a smallest core, or leads to one more
 * correction set. Rather than solve that problem anew each time, one branch-and-bound search asks
 * a judge at each leaf, and goes on branching on whatever set the judge adds. */
#ifndef DIAGNOSIS_HITTING_H
#define DIAGNOSIS_HITTING_H

#include "base/set.h"
#include "search/task.h"

typedef struct {
    Task *task;
    int range;
    int set_count;
    uint64_t *rows;    /* each set's members */
    uint64_t *columns; /* each member's sets */
    Arena arena;
} Hitting;

typedef enum {
    JUDGED_GO_ON,
    JUDGED_ADDED, /* a set was added, which the candidate misses */
    JUDGED_STOP,
} Judgement;

typedef Judgement Judge(void *context, Set candidate);

typedef enum {
    HITTING_STOPPED,
    HITTING_BOUNDED,  /* every minimal hitting set up to the size was judged */
    HITTING_COMPLETE, /* and there is no larger one */
} HittingOutcome;

/* Free it in any case. */
bool hitting_init(Hitting *hitting, Task *task, int range);
void hitting_free(Hitting *hitting);

/* Returns JUDGED_ADDED, or JUDGED_STOP if there is no more room. */
Judgement hitting_add(Hitting *hitting, Set set);

HittingOutcome hitting_search(Hitting *hitting, int size, Judge *judge, void *context);

#endif
