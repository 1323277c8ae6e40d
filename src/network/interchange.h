/* Values that no clue or rule tells apart, and how to fix their order.
 *
 * Permuting such values turns a solution into another. A full unit holds each of them once, so of
 * the k! permutations of k values exactly one has them in rising order along a chosen unit. Asking
 * for that order keeps one solution of each k! (Law and Lee's value precedence). */
#ifndef NETWORK_INTERCHANGE_H
#define NETWORK_INTERCHANGE_H

#include "network/network.h"

/* Two or more values, any two of which can be swapped. */
typedef struct {
    Candidates values;
    const Unit *unit; /* in the network's layout: they are to rise along this one */
} ValueClass;

typedef struct {
    ValueClass classes[MAX_VALUES / 2];
    int count;
} Interchange;

/* The classes under which each constraint maps onto itself, with every switch on. Values that only
 * several constraints together make alike are missed, which loses speed and never a solution. */
Interchange interchange_find(const Network *network);

/* Adds the order to the network, as diagrams that no switch guards. */
bool interchange_order(const Interchange *interchange, Network *network, cluecore_error **error);

/* The order of one class as a clue, for a view of the puzzle. It borrows the layout. Its kind is
 * in no table, so it can be solved and validated but not written. */
Clue interchange_clue(const ValueClass *class);

/* How many solutions each ordered one stands for, or UINT64_MAX if that many or more. */
uint64_t interchange_factor(const Interchange *interchange);

#endif
