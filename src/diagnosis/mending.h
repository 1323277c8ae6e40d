/* The phases of a diagnosis that look for fixes. */
#ifndef DIAGNOSIS_MENDING_H
#define DIAGNOSIS_MENDING_H

#include "diagnosis/ambiguity.h"
#include "diagnosis/cores.h"
#include "fixes/trials.h"

typedef struct {
    Fixer fixer;
    Fixer early; /* has what was found while a time limit was near */
} Mending;

/* Free it in any case. */
bool mending_init(Mending *mending, Task *task, Result *result);
void mending_free(Mending *mending);

/* Each borrows from what it is given. The second may fail the task. */
Leads leads_of_cores(const Result *result, Set suspects, const Value *const *near_misses);
Leads leads_of_ambiguity(Mending *mending, const Ambiguity *ambiguity);

/* Tries the neighbours in a share of the time that is left, on leads that may be poor. */
void mending_try_early(Mending *mending, const Leads *leads);

/* Puts the fixes in the result: the neighbours, and where there are solutions also those of several
 * steps. */
void mending_find_fixes(Mending *mending, const Leads *leads);

/* For an impossible puzzle that no single edit repairs: adds repairs of several to the list. */
void mending_find_late_fixes(Mending *mending, Oracle *oracle);

#endif
