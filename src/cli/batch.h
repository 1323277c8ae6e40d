/* Runs a command over every puzzle of the inputs, in constant memory, printing in input order. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "inputs.h"
#include "messages.h"

typedef struct Batch Batch;
struct Batch {
    const Invocation *invocation;
    /* Answers for one puzzle. It may instead set `*error`, which the batch then prints. */
    Status (*handle)(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                     cluecore_error **error);
    /* Optional: sees each record first, in order and on one thread. */
    void (*prepare)(const Batch *batch, Record *record);
    void *context;
    const char *columns; /* the command's own under --csv, for csv_print_header() */
    bool sequential;     /* `handle` shares state, or streams its output */
};

Status batch_run(const Batch *batch);

/* Prints what there is to say about one record, and frees it. */
Status batch_handle(const Batch *batch, Record *record, Streams streams);

/* The number of threads that --jobs asks for. Reports a wrong one. */
bool batch_jobs(const Invocation *invocation, int *jobs);

#endif
