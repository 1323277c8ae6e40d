#include "result/event.h"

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
