/* Automata, and the decision diagrams that they unroll into. */
#ifndef NETWORK_AUTOMATON_H
#define NETWORK_AUTOMATON_H

#include "network/network.h"

enum { MAX_TRANSITIONS = 4000000 };

typedef int64_t State;
#define REJECT INT64_MIN
typedef State NextState(const void *context, int position, State state, int value);

/* It reads so many values in order, starting in state 0. It accepts unless a step gives REJECT, so
 * the last step must make the final test. */
typedef struct {
    NextState *step;
    const void *context;
    int length;
    int value_count;
} Automaton;

/* The diagram has no nodes if nothing is accepted, if the arena has failed, or if the steps that it
 * adds to `*transitions` take that past MAX_TRANSITIONS. */
Diagram automaton_unroll(Automaton automaton, size_t *transitions, Arena *arena);

#endif
