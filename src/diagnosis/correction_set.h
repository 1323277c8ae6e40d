/* Grows a set of clues that can hold into a large one. What is left out is a correction set: every
 * core has one of its clues, and the smaller it is, the more that says. */
#ifndef DIAGNOSIS_CORRECTION_SET_H
#define DIAGNOSIS_CORRECTION_SET_H

#include "base/random.h"
#include "diagnosis/oracle.h"
#include "propagate/clue_filter.h"

typedef struct {
    Oracle *oracle;
    ClueFilter filter;
    bool use_filter;
    Random random;
    int *order;
    int *times_left_out;
    Value *grid;
    Set taken;
    Set banned;
} CorrectionSearch;

/* Free the search in any case. */
bool correction_search_init(CorrectionSearch *corrections, Oracle *oracle);
void correction_search_free(CorrectionSearch *corrections);

/* For SAT, `reply` becomes a correction set that shares nothing with `seed`. For UNSAT it becomes
 * an impossible part of `seed`. */
Answer correction_search_run(CorrectionSearch *corrections, Set seed, Set reply);

#endif
