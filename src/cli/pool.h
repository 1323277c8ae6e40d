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

/* Whether all the pieces before this thread's are printed. Once true, that stays so. */
bool pool_has_turn(void);

/* Prints and flushes what this thread has written so far. It must have the turn. */
void pool_show_output(void);

#endif
