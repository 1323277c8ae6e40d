/* A reason for a conflict that no short chain explains: set a suspect aside, search for all that
 * the rest allows, and say how that misses the suspect. */
#ifndef DIAGNOSIS_SET_ASIDE_H
#define DIAGNOSIS_SET_ASIDE_H

#include "search/task.h"

enum { SET_ASIDE_STEPS = 2 };

/* Writes the steps, in the result's arena. Returns false if there is no suspect, or no solution
 * without it was found. */
bool set_aside_explain(Task *task, const Network *network, Result *result, Told *steps);

#endif
