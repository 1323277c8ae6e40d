/* The puzzles of several inputs, as one stream. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "command.h"

typedef struct {
    const char *const *names;
    int count;
    const cluecore_options *options;
    Selection *selection; /* NULL for every record */
    const char *bytes;    /* optional: those of the only input, which has been read already */
    size_t length;
    cluecore_reader *reader;
    bool had_errors; /* among the records that the selection was shown */
    bool is_pipe;    /* or a terminal */
} Inputs;

/* A puzzle or an error, either of which the receiver frees. */
typedef struct {
    cluecore_puzzle *puzzle;
    cluecore_error *error;
} Record;

/* Frees both, and leaves the record empty. */
void record_free(Record *record);

Inputs inputs_of(const Invocation *invocation);

/* Returns false at the end, and after Ctrl-C. Reports a selection that has picked nothing. */
bool inputs_next(Inputs *inputs, Record *record);
void inputs_close(Inputs *inputs);

/* Whether reading on might wait for a writer, who in turn may be waiting for the answers. */
bool inputs_would_wait(const Inputs *inputs);

/* The only puzzle of the inputs, or NULL after reporting why not. `purpose` names who needs it.
 * Closes them. */
cluecore_puzzle *inputs_read_single(Inputs inputs, const Invocation *invocation,
                                    const char *purpose);

/* Whether an argument is a typed grid rather than an option or the name of a missing file. */
bool looks_like_grid(const char *argument);

#endif
