#include "watch.h"

#include "interrupt.h"
#include "pool.h"
#include "progress.h"

#include <inttypes.h>

static void trace(void *unused, const cluecore_event *event) {
    (void)unused;
    const cluecore_event_type type = cluecore_event_kind(event);
    const char *words = cluecore_event_words(event);
    const bool is_inner = type == CLUECORE_EVENT_TURN_ENDS || type == CLUECORE_EVENT_NOTE;
    char line[256];
    if (type == CLUECORE_EVENT_PHASE_ENDS || type == CLUECORE_EVENT_TURN_ENDS)
        snprintf(line, sizeof line, "%s: effort %" PRIu64 ", %.3f ms", words,
                 cluecore_event_effort(event), 1e3 * cluecore_event_seconds(event));
    else if (type == CLUECORE_EVENT_PHASE_BEGINS || type == CLUECORE_EVENT_NOTE)
        snprintf(line, sizeof line, "%s", words);
    else
        return;
    print_note(pool_streams(), cluecore_event_puzzle(event),
               is_inner ? "trace:   " : "trace: ", line);
    pool_show_output();
}

static bool should_cancel(void *unused) {
    (void)unused;
    pool_show_overdue_output();
    progress_tick();
    return interrupt_requested();
}

void watch_start(const Invocation *invocation) {
    progress_start();
    cluecore_options_set_cancel(invocation->options, should_cancel, NULL);
    if (invocation_value(invocation, "verbose"))
        cluecore_options_set_observer(invocation->options, trace, NULL);
}
