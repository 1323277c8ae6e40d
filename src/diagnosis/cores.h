/* The cores of an impossible puzzle. */
#ifndef DIAGNOSIS_CORES_H
#define DIAGNOSIS_CORES_H

#include "diagnosis/oracle.h"

typedef struct {
    Set best;     /* the smallest core so far */
    Set needed;   /* clues that are in every core */
    Set suspects; /* not known to be missing from some core: only dropping one of these can help */
} Cores;

/* Opens the oracle, and fills in a minimal core and the clues that are in every core. Returns false
 * on a failure. Close the oracle in any case. */
bool cores_find_first(Cores *cores, Oracle *oracle, Task *task, const Network *network,
                      Result *result);

/* Goes on to a smallest core, and to disjoint ones. */
void cores_find_others(const Cores *cores, Oracle *oracle, Result *result);

/* Improves `best`, an impossible set, toward a smallest core, and lists all cores if that is
 * asked for. `needed` has clues that are in every core. */
void cores_find_smallest(Oracle *oracle, Result *result, Set best, Set needed);

/* Adds to a core of clues each rule without which they are seen to have a solution. */
void cores_add_rules(Task *task, Result *result);

/* Names a minimal set of rules and units that is impossible with no clue at all. */
void cores_blame_rules(Task *task, const Network *network, Result *result);

#endif
