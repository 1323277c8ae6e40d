/* Unit propagation over a Database. */
#ifndef CERTIFICATES_WATCHES_H
#define CERTIFICATES_WATCHES_H

#include "certificates/clause_store.h"

/* Has a clause looked at whenever `literal`, one of its first two, becomes false. */
void watches_add(Database *database, Literal literal, Watch watch);

/* Makes a literal true. This and the next return false on a conflict. */
bool watches_assign(Database *database, Literal literal);
bool watches_propagate(Database *database);

/* Goes back to an earlier length of the trail, at which propagation was complete. */
void watches_undo(Database *database, int trail_length);

#endif
