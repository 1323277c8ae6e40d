/* Which paths of a decision diagram the candidates still allow. */
#ifndef NETWORK_DIAGRAM_H
#define NETWORK_DIAGRAM_H

#include "network/network.h"

enum { NODE_REACHED = 1, NODE_LIVE = 2 };

/* Marks the nodes on some path as NODE_LIVE, and returns whether there is a path. `candidates`
 * is indexed by cell, and NULL allows everything. */
bool diagram_mark(const Constraint *constraint, const Candidates *candidates, uint8_t *marks);

static inline bool edge_is_live(const Edge *edge, const uint8_t *marks, Candidates open) {
    return marks[edge->from] && marks[edge->to] == NODE_LIVE && (edge->values & open);
}

#endif
