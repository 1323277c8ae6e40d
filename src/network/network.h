/* A puzzle lowered to a few primitive constraints. The encoders and the presolver know only these
 * and the layout's units, so a new kind of clue needs no change in either.
 *
 * Whatever a core may blame has a switch: each clue, then each rule, then each unit. A constraint
 * binds while all of its guards are on, so turning a switch off only ever adds solutions. */
#ifndef NETWORK_NETWORK_H
#define NETWORK_NETWORK_H

#include "network/layout.h"

typedef enum {
    CONSTRAINT_DOMAIN,    /* the cell has one of `allowed` */
    CONSTRAINT_DISTINCT,  /* the cells all differ */
    CONSTRAINT_RELATION,  /* the two cells' values go together */
    CONSTRAINT_SETS,      /* the cells all differ, and together hold one of `sets` */
    CONSTRAINT_DIAGRAM,   /* the cells' values spell a path through a decision diagram */
    CONSTRAINT_SUM,       /* the cells' values, each times its weight, add up to a target */
    CONSTRAINT_CHOICE,    /* all the constraints of some alternative hold */
    CONSTRAINT_CONNECTED, /* the cells that hold some values are one area, and there are some */
    CONSTRAINT_DIVISION,  /* the cells fall into connected regions, in which their values differ */
    CONSTRAINT_RUNS,      /* the first cell counts cells that have the value of the second */
    CONSTRAINT_KIND_COUNT
} ConstraintKind;

/* supports[side][v - 1] is what the other cell may hold when cell `side` holds v. */
typedef struct {
    const Candidates *supports[2];
} Relation;

typedef struct {
    const Candidates *items;
    int count;
} ValueSets;

typedef struct {
    int from;
    int to;
    Candidates values;
} Edge;

/* Paths run from node 0 to the last node. Edges layer_starts[i] up to layer_starts[i + 1] read
 * cell i. Every node is on a path, and no two have the same edges. A value may lead from a node to
 * several others. */
typedef struct {
    const Edge *edges;
    const int *layer_starts;
    const int *node_starts; /* likewise for the edges that leave each node but the last */
    int node_count;
} Diagram;

/* A run of a sum's cells that have one weight and all differ. */
typedef struct {
    int weight; /* never 0 */
    int count;
} SumGroup;

/* What it says of differing cells is implied by the units, and holds only while they are on. */
typedef struct {
    int64_t target;
    const SumGroup *groups; /* these divide the cells, in order */
    int group_count;
} Sum;

enum { SIDE_UP, SIDE_LEFT, SIDE_RIGHT, SIDE_DOWN, SIDE_COUNT };

/* For one cell of a constraint: where its neighbours are among the cells, or NO_CELL. */
typedef struct {
    int16_t at[SIDE_COUNT];
} Sides;

/* Its cells are rising. */
typedef struct {
    const Sides *sides;
    Candidates values;
    int size; /* or 0 for any */
} Connected;

/* The first half of its cells are the grid's. The second half are their labels: the values from 1,
 * one for each region, in the order of the regions' first cells. */
typedef struct {
    const Sides *sides; /* for the first half */
    int size;           /* of each region */
} Division;

/* The cells after the first two are divided into arms. An arm's run is as many of its cells, from
 * its start, as have the second cell's value. The first cell's value is `base` plus all runs. */
typedef struct {
    const int *lengths;
    int arm_count;
    int base;
} Runs;

typedef struct Constraint Constraint;

/* Its constraints have no cells but the choice's, and go by the choice's guards. */
typedef struct {
    const Constraint *constraints;
    int count;
} Alternative;

typedef struct {
    const Alternative *items;
    int count;
} Alternatives;

/* Where a sum came from that only speeds up the search: some units, less some clues. */
typedef struct {
    int first_unit; /* the units are consecutive */
    int unit_count;
    bool is_whole_grid;
    int of_units; /* their total */
    const int *clues;
    int clue_count;
    int of_clues;
    Span cells;         /* those in just the units, or just the clues, or in several clues */
    const int *weights; /* for each: 1 if it is in the units, less the clues that it is in */
} Implied;

struct Constraint {
    ConstraintKind kind;
    const Implied *implied; /* NULL unless it follows from the rest */
    int cell_count;
    int guard_count;
    const Cell *cells;
    const int *guards;
    union {
        Candidates allowed;
        Relation relation;
        ValueSets sets;
        Diagram diagram;
        Sum sum;
        Alternatives choice;
        Connected connected;
        Division division;
        Runs runs;
    };
};

struct Network {
    const Puzzle *puzzle;
    const Layout *layout;
    Constraint *constraints;
    int constraint_count;
    int *clue_starts; /* clue i's constraints run up to clue i + 1's; then come all others */

    /* While it is being built: what new constraints are tagged with, and how large it is. */
    const int *guards;
    int guard_count;
    const Implied *implied;
    size_t constraint_capacity;
    size_t transitions;
    Arena arena;
};

/* The puzzle and layout must outlive the network. Free it whether or not this succeeds. */
bool network_init(Network *network, const Puzzle *puzzle, const Layout *layout,
                  cluecore_error **error);
void network_free(Network *network);

/* Whether a constraint says only that its cells all differ. */
bool constraint_is_distinct(const Constraint *constraint, int value_count);

/* Whether it has such a constraint, outside any choice. */
bool network_has(const Network *network, ConstraintKind kind);

static inline int network_rule_switch(const Network *network, Rule rule) {
    return network->puzzle->clue_count + rule;
}

static inline int network_unit_switch(const Network *network, int unit) {
    return network->puzzle->clue_count + rule_count + unit;
}

static inline int network_switch_count(const Network *network) {
    return network_unit_switch(network, network->layout->unit_count);
}

#endif
