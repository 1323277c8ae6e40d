/* What a sum rules out. */
#ifndef PROPAGATE_REVISE_SUM_H
#define PROPAGATE_REVISE_SUM_H

#include "network/network.h"

/* `kept` has the candidates of the sum's cells, and is narrowed.
 * Returns false if the sum cannot be made. Once every cell is decided, that is exact. */
bool revise_sum(const Sum *sum, Candidates *kept);

#endif
