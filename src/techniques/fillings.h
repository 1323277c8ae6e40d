/* The ways to fill a condition's cells in which those that see each other differ. */
#ifndef TECHNIQUES_FILLINGS_H
#define TECHNIQUES_FILLINGS_H

#include "techniques/trail.h"

/* Sets of a condition's cells have a bit for each place in its list. */
typedef uint64_t Places;

typedef struct {
    Trail *trail;
    const Condition *condition;
    Places seen[MAX_COMBINED_CELLS]; /* by each place */
    int nodes_left;
    Candidates found[MAX_COMBINED_CELLS];
} Fillings;

/* Returns false if the condition has too many cells to go through. */
bool fillings_init(Fillings *fillings, Trail *trail, const Condition *condition);

/* The places that a cell sees, or 0 if it is one of them and `outside` is set. */
Places fillings_seen_by(const Fillings *fillings, int cell, bool outside);

/* Returns false only if there is no filling within the candidates of each place. Otherwise `found`
 * has one, or else the search gave up and `nodes_left` is negative. */
bool fillings_find(Fillings *fillings, const Candidates *within);

#endif
