/* An estimate of the number of solutions. */
#ifndef COUNTING_ESTIMATE_H
#define COUNTING_ESTIMATE_H

#include "result/result.h"

#include <cluecore/workshop.h>

typedef struct cluecore_estimate {
    Result *result;
    uint64_t probes;
    uint64_t hits;
    bool known; /* whether the rest is set */
    bool rough; /* a few probes carry most of the weight, so the interval is too narrow to trust */
    double value; /* these three are logarithms to base 10 */
    double low;
    double high;
} Estimate;

#endif
