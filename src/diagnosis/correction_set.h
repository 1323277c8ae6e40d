/* Grows a set of clues that can hold into a large one. What is left out is a correction set: every
 * core has one of its clues, and the smaller it is, the more that says. */
#ifndef DIAGNOSIS_CORRECTION_SET_H
#define DIAGNOSIS_CORRECTION_SET_H

#include "base/random.h"
#include "diagnosis/oracle.h"
#include "propagate/clue_filter.h"

typedef struct {
    Oracle *oracle;
    Sieve sieve;
    bool use_sieve;
    Random random;
    int *order;
    int *times_left_out;
    Value *grid;
    Set taken;
    Set banned;
} Grower;

/* Free the grower in any case. */
bool grower_init(Grower *grower, Oracle *oracle);
void grower_free(Grower *grower);

/* For SAT, `reply` becomes a correction set that shares nothing with `seed`. For UNSAT it becomes
 * an impossible part of `seed`. */
Answer grower_grow(Grower *grower, Set seed, Set reply);

#endif
