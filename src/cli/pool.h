/* Numbered pieces of work on several threads, with their output in order. */
#ifndef CLI_POOL_H
#define CLI_POOL_H

#include "inputs.h"
#include "messages.h"

typedef struct {
    /* Gets piece `number` ready, in order and on one thread, or returns false at the end. It sets
     * `*flush` if someone may be waiting for the output so far. */
    bool (*next)(void *context, uint64_t number, Record *record, bool *flush);
    /* Does the piece, on any thread, and leaves the record empty. */
    Status (*handle)(void *context, uint64_t number, Record *record, Streams streams);
    void *context;
    bool all_or_stop; /* the first status other than yes ends the run */
} Work;

/* Returns the worst status. With one job, or if no thread starts, the calling thread does it all.
 */
Status pool_run(const Work *work, int jobs);

/* The streams of the piece that this thread is doing. Outside a pool they are the standard ones. */
Streams pool_streams(void);

/* Prints and flushes what this thread has written so far, if all earlier pieces are printed.
 * Otherwise that is left to pool_show_overdue_output(), which long work should call often. */
void pool_show_output(void);
void pool_show_overdue_output(void);

#endif
