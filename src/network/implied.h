/* The sums that whole units imply, which killer solvers call innies and outies.
 *
 * Some units that share no cell have a known total. Taking away the cages that lie wholly or mostly
 * in them leaves an equation on a few cells. A solver would take very long to find it from the
 * clauses. Each is guarded by the switches of the cages and units that it came from. */
#ifndef NETWORK_IMPLIED_H
#define NETWORK_IMPLIED_H

#include "network/network.h"

/* `most_terms` does not bind an equation whose cells all differ. */
bool network_add_implied_sums(Network *network, int most_terms, cluecore_error **error);

#endif
