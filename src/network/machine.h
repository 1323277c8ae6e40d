/* A nondeterministic finite automaton over values, as a setter states one. It reads the cells of
 * some lines in order, and a break between each line and the next. */
#ifndef NETWORK_MACHINE_H
#define NETWORK_MACHINE_H

#include "network/network.h"

enum { MAX_STATES = 16384 };

typedef struct {
    int from;
    int to;
    Candidates values;
    bool on_break;
} Transition;

typedef struct {
    int state_count;
    const bool *is_start; /* for each state */
    const bool *is_accepting;
    const Transition *transitions; /* sorted by `from` */
    const int *firsts;             /* those from state s run up to those from s + 1 */
} Machine;

/* The machine accepts the cells, which are divided into lines of these lengths. */
void lower_machine(Network *network, const Machine *machine, Span span, const int *lengths,
                   int line_count);

#endif
