#include "watch.h"

#include "interrupt.h"
#include "pool.h"
#include "progress.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* These are set before any thread starts. */
static struct {
    bool trace;
    bool phases;
    bool findings;
    bool whole_lines; /* since the trace or the progress line would run into an open one */
    unsigned text_flags;
} wanted;

/* About the puzzle that this thread is working on. */
static _Thread_local struct {
    size_t printed; /* bytes of its report */
    bool line_is_open;
    char phase[MAX_ACTIVITY];
    bool waiting; /* for its turn to print */
} current;

static void show_if_due(void) {
    current.waiting = !pool_has_turn();
    if (current.waiting)
        return;
    if (wanted.trace || wanted.findings)
        pool_show_output();
    if (wanted.phases)
        progress_set_activity(current.phase);
}

static void print_trace(const cluecore_event *event) {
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
}

/* `report` starts with all that is printed already. */
static void print_news(Streams streams, const char *report) {
    const size_t length = strlen(report);
    if (length <= current.printed || (wanted.whole_lines && report[length - 1] != '\n'))
        return;
    if (!streams.held)
        progress_clear_for_results();
    fputs(report + current.printed, streams.out);
    current.printed = length;
    current.line_is_open = report[length - 1] != '\n';
}

static void observe(void *unused, const cluecore_event *event) {
    (void)unused;
    const cluecore_event_type type = cluecore_event_kind(event);
    if (wanted.trace)
        print_trace(event);
    if (type == CLUECORE_EVENT_PHASE_BEGINS)
        snprintf(current.phase, sizeof current.phase, "%s", cluecore_event_words(event));
    if (type == CLUECORE_EVENT_FINDING && wanted.findings) {
        /* Without the memory for it, this finding is printed with a later one. */
        char *report = cluecore_event_text(event, wanted.text_flags, NULL);
        print_news(pool_streams(), report ? report : "");
        cluecore_string_free(report);
    }
    show_if_due();
}

static bool should_cancel(void *unused) {
    (void)unused;
    if (current.waiting)
        show_if_due();
    progress_tick();
    return interrupt_requested();
}

void watch_start(const Invocation *invocation) {
    progress_start();
    cluecore_options_set_cancel(invocation->options, should_cancel, NULL);
    wanted.trace = invocation_value(invocation, "verbose") != NULL;
    if (wanted.trace)
        cluecore_options_set_observer(invocation->options, observe, NULL);
}

void watch_diagnoses(const Invocation *invocation, bool print_findings) {
    wanted.phases = isatty(STDERR_FILENO);
    wanted.findings = print_findings;
    wanted.whole_lines = wanted.trace || wanted.phases;
    wanted.text_flags = invocation->colour ? CLUECORE_TEXT_COLOUR : 0;
    if (print_findings)
        progress_make_way_for_pipe();
    if (wanted.phases || wanted.findings)
        cluecore_options_set_observer(invocation->options, observe, NULL);
}

void watch_finish_report(Streams streams, char *report) {
    print_news(streams, report ? report : "");
    cluecore_string_free(report);
    if (current.printed)
        fputs(current.line_is_open ? "\n\n" : "\n", streams.out);
    current.printed = 0;
    current.phase[0] = '\0';
    show_if_due();
}
