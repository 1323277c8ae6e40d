/* A sum as the diagram of its running totals. That reads the cells in rising order, so a
 * certificate does not depend on how they were grouped. */
#ifndef NETWORK_SUM_DIAGRAM_H
#define NETWORK_SUM_DIAGRAM_H

#include "network/automaton.h"

/* The same constraint as a diagram, or as an empty domain if nothing meets it. Any constraint but a
 * sum comes back as it is, and so does a sum that takes `*transitions` past MAX_TRANSITIONS. Check
 * the arena for failure. */
Constraint sum_unrolled(const Constraint *constraint, int value_count, size_t *transitions,
                        Arena *arena);

/* Does that to each of the network's sums. Too many steps are an error. */
bool network_unroll_sums(Network *network, cluecore_error **error);

#endif
