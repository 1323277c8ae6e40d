/* What a change to each cell concerns: its peers, its relations, and its units and constraints. */
#ifndef PROPAGATE_LINKS_H
#define PROPAGATE_LINKS_H

#include "base/set.h"
#include "propagate/revise.h"

/* One direction of a relation. */
typedef struct {
    const Candidates *supports;
    int constraint;
    Cell other;
    uint8_t most; /* with more candidates than this, the cell supports every value of the other */
    bool differ;  /* the two are peers */
} Arc;

/* The members that one word of a set has. */
typedef struct {
    int word;
    uint64_t bits;
} SetWord;

typedef struct {
    Set sees; /* its peers: the cells that cannot have its value */
    Cell *peers;
    Arc *arcs;
    SetWord *watchers;
    int peer_count;
    int arc_count;
    int watcher_count;
} CellLinks;

/* A watcher is the number of a group or, from `group_count` on, of an entry in
 * `constraints`. */
typedef struct {
    CellLinks *of_cell;
    Span *groups; /* of cells that all differ: the units, then any constraints that say so */
    int group_count;
    int *constraints;
    int watcher_count;
    int *watcher_of; /* for each constraint, or -1 if it needs none */
} Links;

/* Check the arena for failure. */
Links links_new(const Network *network, Strength strength, Arena *arena);

#endif
