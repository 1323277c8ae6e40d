/* What a kind of clue calls to state itself. Cells are copied where they need to be, and a
 * failure is kept in the network, so none of these returns one. */
#ifndef NETWORK_LOWER_H
#define NETWORK_LOWER_H

#include "network/network.h"

enum { MAX_TRANSITIONS = 4000000 };

/* Adds a constraint that has its kind and content filled in. */
void lower_add(Network *network, Constraint constraint, Span span);

/* `cell` is not copied: it must point into a clue or the network. */
void lower_domain(Network *network, const Cell *cell, Candidates allowed);
void lower_contradiction(Network *network, Cell cell);
void lower_distinct(Network *network, Span span);

/* Tabulates a test of two values once, for any number of pairs of cells. */
typedef bool PairTest(int a, int b, int parameter);
Relation lower_relation(Network *network, PairTest *test, int parameter);
void lower_pair(Network *network, Relation relation, Cell a, Cell b);

/* The cells differ and hold one of the sets, each of which has as many values as there are
 * cells. */
void lower_sets(Network *network, Span span, const Candidates *sets, int count);

/* The cells differ and add up to `sum`. */
void lower_distinct_sum(Network *network, Span span, int sum);

/* The weighted sum of the cells is `target`. NULL weights are all 1. A cell may occur twice. */
void lower_sum(Network *network, Span span, const int *weights, int64_t target);

/* An automaton reads the cells' values in order, starting in state 0. It accepts unless a step
 * gives REJECT, so the last step must make the final test. */
typedef int64_t State;
#define REJECT INT64_MIN
typedef State NextState(const void *context, int position, State state, int value);
void lower_automaton(Network *network, Span span, NextState *step, const void *context);

/* States a rule that binds pairs of cells. The others are units of the layout. */
void lower_rule(Network *network, Rule rule);

#endif
