/* What a single constraint rules out, given the candidates of its cells. */
#ifndef PROPAGATE_REVISE_H
#define PROPAGATE_REVISE_H

#include "network/network.h"

/* Scratch space that is large enough for any constraint of one network. */
typedef struct {
    Candidates *kept; /* after revise(): what each of the constraint's cells may still hold */
    uint8_t *marks;
} Reviser;

/* Check the arena for failure. */
Reviser reviser_new(const Network *network, Arena *arena);

/* Returns false if the constraint cannot be met. Once every cell is decided, that test is exact. */
bool revise(const Reviser *reviser, const Constraint *constraint, const Candidates *candidates);

#endif
