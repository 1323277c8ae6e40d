/* What an observer is told. */
#ifndef RESULT_EVENT_H
#define RESULT_EVENT_H

#include "result/result.h"

#include <cluecore/events.h>

typedef struct cluecore_event {
    cluecore_event_type type;
    const char *words;
    const Puzzle *puzzle;
    uint64_t effort;
    double seconds;
    const Result *result; /* for a finding, and else NULL */
    Milestone settled;
} Event;

#endif
