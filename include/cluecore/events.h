/* Following the work as it goes: its phases, what each one cost, and the findings of a diagnosis.
 */
#ifndef CLUECORE_EVENTS_H
#define CLUECORE_EVENTS_H

#include <cluecore/options.h>
#include <cluecore/puzzle.h>

/* It is valid, with all that it lends, only until the observer returns. */
typedef struct cluecore_event cluecore_event;

typedef void cluecore_observer(void *context, const cluecore_event *event);

/* Has the work call `observer(context, event)` at each event, always on the thread that called the
 * library. NULL removes the callback. It changes no result. */
CLUECORE_API void cluecore_options_set_observer(cluecore_options *options,
                                                cluecore_observer *observer, void *context);

/* Phases follow one another, and each one that begins also ends. The phase that answers the
 * puzzle's own question has turns within it, of which the first hundred are told. An observer
 * should ignore a type that it does not know. */
typedef enum {
    CLUECORE_EVENT_PHASE_BEGINS,
    CLUECORE_EVENT_PHASE_ENDS,
    CLUECORE_EVENT_TURN_BEGINS, /* of the depth-first search, or of the SAT solver */
    CLUECORE_EVENT_TURN_ENDS,
    CLUECORE_EVENT_NOTE,    /* such as the backend chosen and the size of its formula */
    CLUECORE_EVENT_FINDING, /* a part of a diagnosis is settled, the verdict first */
} cluecore_event_type;

CLUECORE_API cluecore_event_type cluecore_event_kind(const cluecore_event *event);

/* The name of the phase or turn, or the note, or else "". These are for people, and may change. */
CLUECORE_API const char *cluecore_event_words(const cluecore_event *event);

/* The puzzle that is worked on, or NULL if there is none. */
CLUECORE_API const cluecore_puzzle *cluecore_event_puzzle(const cluecore_event *event);

/* What a phase or turn cost, at its end, and otherwise 0. Effort is the estimate of work that the
 * option "effort" bounds, in units of about a nanosecond. The seconds are by the wall clock. */
CLUECORE_API uint64_t cluecore_event_effort(const cluecore_event *event);
CLUECORE_API double cluecore_event_seconds(const cluecore_event *event);

/* At a finding, the start of what cluecore_result_text() will give with the same flags, however the
 * diagnosis ends; at another event, "". Each such text starts with the one before, and may add
 * nothing to it. It ends in a newline, except after the verdict "multiple", whose line has yet to
 * get the count. The last findings come only with the result. Release it with
 * cluecore_string_free(). */
CLUECORE_API char *cluecore_event_text(const cluecore_event *event, unsigned flags,
                                       cluecore_error **error);

#endif
