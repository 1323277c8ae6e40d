/* What a single constraint rules out, given the candidates of its cells. */
#ifndef PROPAGATE_REVISE_H
#define PROPAGATE_REVISE_H

#include "propagate/revise_area.h"
#include "propagate/revise_diagram.h"

/* The plain strength is a person's: it is what explanations and the reference engines rest on.
 * The full one is for a search, in which every unit and constraint is on. It adds what follows
 * from cells seeing each other, and looks further into each set of values. */
typedef enum { STRENGTH_PLAIN, STRENGTH_FULL } Strength;

/* Scratch space that is large enough for any constraint of one network. */
typedef struct Reviser {
    Candidates *kept;    /* after revise(): what each of the constraint's cells may still hold */
    Candidates required; /* and at full strength: values not yet placed that one of them has */
    bool fits_sets;
    PathFinder paths;
    AreaFinder areas;
    Candidates *room; /* as large as `kept`, for runs */
    uint64_t work;    /* beyond revision_work(), since it was last cleared */
    /* For choices, or NULL: the candidates as an alternative leaves them, and what revises that. */
    Candidates *supposed;
    struct Reviser *inner;
} Reviser;

/* Check the arena for failure. */
Reviser reviser_new(const Network *network, Strength strength, Arena *arena);

/* Returns false if the constraint cannot be met. Once every cell is decided, that test is exact. */
bool revise(Reviser *reviser, const Constraint *constraint, const Candidates *candidates);

/* The least that that takes, in looks at a cell. */
uint64_t revision_work(const Constraint *constraint);

#endif
