/* The packed automata of ISS. The states are numbered with those that start first, and then the
 * others that accept. A symbol is a value less 1, and the one after the last value is the break
 * between two segments. */
#ifndef FORMATS_ISS_NFA_H
#define FORMATS_ISS_NFA_H

#include "base/text.h"
#include "formats/common/token.h"
#include "network/machine.h"

/* Unpacks a machine into the arena. Returns NULL after setting the error. */
const Machine *nfa_unpack(Token packed, int value_count, Arena *arena, cluecore_error **error);

/* Adds a packed machine, whose transitions may be in any order. Returns false if ISS cannot hold
 * it. */
bool nfa_pack(Text *text, const Machine *machine, int value_count);

static inline int nfa_transition_count(const Machine *machine) {
    return machine->firsts[machine->state_count];
}

bool nfa_reads_breaks(const Machine *machine);

#endif
