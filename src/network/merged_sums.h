/* Two high sums that cross the same units crowd each other out, and so do two low ones. Each by
 * itself cannot show that, but their total does. Sigh's Interactive Sudoku Solver has the idea. */
#ifndef NETWORK_MERGED_SUMS_H
#define NETWORK_MERGED_SUMS_H

#include "network/network.h"

/* Adds such totals. They have no guards, so they suit only a search in which everything is on. */
bool network_add_merged_sums(Network *network, cluecore_error **error);

#endif
