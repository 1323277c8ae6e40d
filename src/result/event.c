#include "result/event.h"

#include <cluecore/findings.h>

cluecore_event_type cluecore_event_kind(const Event *event) {
    return event->type;
}

const char *cluecore_event_words(const Event *event) {
    return event->words;
}

const Puzzle *cluecore_event_puzzle(const Event *event) {
    return event->puzzle;
}

uint64_t cluecore_event_effort(const Event *event) {
    return event->effort;
}

double cluecore_event_seconds(const Event *event) {
    return event->seconds;
}

const Fix *cluecore_event_fix(const Event *event, size_t index) {
    const bool are_ranked = event->result && event->settled >= MILESTONE_SINGLE_EDITS;
    return are_ranked ? cluecore_result_fix(event->result, index) : NULL;
}
