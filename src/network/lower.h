/* What a kind of clue or a rule calls to state itself. Cells are copied where they need to be, and
 * a failure is kept in the network, so none of these returns one. */
#ifndef NETWORK_LOWER_H
#define NETWORK_LOWER_H

#include "network/automaton.h"

/* Adds a constraint that has its kind and content filled in. */
void lower_add(Network *network, Constraint constraint, Span span);

void lower_domain(Network *network, Cell cell, Candidates allowed);
void lower_contradiction(Network *network, Cell cell);
void lower_distinct(Network *network, Span span);

/* The values whose numbers leave this remainder. */
Candidates lower_congruent(const Network *network, int remainder, int divisor);

/* The low, middle or high values, from 0. There are as many low ones as high ones. */
Candidates lower_third(const Network *network, int third);

/* A test of the numbers in two cells, and some that many kinds need. */
typedef bool PairTest(int a, int b, int parameter);
bool pair_differs_by(int a, int b, int difference);
bool pair_avoids_difference(int a, int b, int difference);
bool pair_rises_by(int a, int b, int least);
bool pair_lies_apart(int a, int b, int least);

/* Tabulates a test once, for any number of pairs of cells. */
Relation lower_relation(Network *network, PairTest *test, int parameter);
void lower_pair(Network *network, Relation relation, Cell a, Cell b);

/* The cells differ and hold one of the sets, each of which has as many values as there are
 * cells. */
void lower_sets(Network *network, Span span, const Candidates *sets, int count);

/* The numbers in the cells differ and add up to `sum`. */
void lower_distinct_sum(Network *network, Span span, int sum);

/* The weighted sum of the numbers is `target`. NULL weights are all 1. A cell may occur twice. */
void lower_sum(Network *network, Span span, const int *weights, int64_t target);

/* An Automaton with these steps accepts the cells' values. */
void lower_automaton(Network *network, Span span, NextState *step, const void *context);

/* The same in two steps, where one diagram serves many runs of `length` cells. */
Diagram lower_unroll(Network *network, int length, NextState *step, const void *context);
void lower_diagram(Network *network, Diagram diagram, Span span);

/* Counts other work as so many steps of diagrams. Once this returns false the network is too large
 * and will be refused, so there is no need to state more. */
bool lower_charge(Network *network, size_t steps);

/* For some index below `count`, all that `state` lowers with that index holds. */
typedef void LowerAlternative(Network *network, const void *context, int index);
void lower_choice(Network *network, int count, LowerAlternative *state, const void *context);

/* The cells that hold one of the values are joined by their edges. A size of 0 allows any but 0. */
void lower_connected(Network *network, Span span, Candidates values, int size);

/* The puzzle's region variables divide its grid into regions of this size. */
void lower_division(Network *network, int size);

/* The number in `counter` is `extra` more than the runs, along arms of these lengths, of the cells
 * that are in the region of `start`. Those and `start` are on the grid. */
typedef struct {
    Cell counter;
    Cell start;
    Span cells;
    const int *lengths; /* NULL if each cell is an arm */
    int arm_count;
    int extra;
} RegionRuns;
void lower_region_runs(Network *network, RegionRuns runs);

/* A context for an automaton that needs numbers. */
typedef struct {
    const Puzzle *puzzle;
    const Clue *clue;
} ClueInPuzzle;

typedef struct {
    int rows;
    int columns;
} Move;

/* For rules: binds each cell to those that the moves lead to. List each move in one direction. */
void lower_moves(Network *network, Relation relation, const Move *moves, int move_count);

/* The same for the edge neighbours that no clue exempts from a negative rule. */
void lower_edges(Network *network, const RuleKind *rule, Relation relation);

#endif
