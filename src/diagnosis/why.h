/* The core's contradiction in words. */
#ifndef DIAGNOSIS_WHY_H
#define DIAGNOSIS_WHY_H

#include "search/task.h"

/* For a result that has its core. One of rules alone may be left with no reason. */
void why_explain(Task *task, const Network *network, Result *result);

#endif
