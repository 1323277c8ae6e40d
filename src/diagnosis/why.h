/* The core's contradiction in words. */
#ifndef DIAGNOSIS_WHY_H
#define DIAGNOSIS_WHY_H

#include "search/task.h"

/* For a result whose core has clues. */
void why_explain(Task *task, const Network *network, Result *result);

#endif
