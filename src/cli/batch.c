#include "batch.h"

#include "arguments.h"
#include "csv_rows.h"
#include "pool.h"

#include <unistd.h>

enum { MAX_JOBS = 1024 };

Status batch_handle(const Batch *batch, Record *record, Streams streams) {
    Status status = STATUS_ERROR;
    if (record->puzzle)
        print_warnings(streams, record->puzzle);
    if (!record->error)
        status = batch->handle(batch, record->puzzle, streams, &record->error);
    if (record->error && batch->invocation->csv)
        csv_print_failure(streams.out, batch->columns, record->puzzle, record->error);
    if (record->error)
        status = print_failure(batch->invocation, streams, record->puzzle, record->error);
    cluecore_puzzle_free(record->puzzle);
    *record = (Record){0};
    return status;
}

typedef struct {
    const Batch *batch;
    const Batch *threaded; /* the same, but its options spread one puzzle over all the threads */
    Inputs inputs;
} Reading;

static bool read_record(void *context, uint64_t number, Record *record, bool *flush) {
    (void)number;
    Reading *reading = context;
    const bool more = !output_failed() && inputs_next(&reading->inputs, record);
    if (more && reading->batch->prepare)
        reading->batch->prepare(reading->batch, record);
    *flush = inputs_would_wait(&reading->inputs);
    return more;
}

/* The first puzzle may be the only one. The others have each other to keep the cores busy. */
static Status handle_record(void *context, uint64_t number, Record *record, Streams streams) {
    const Reading *reading = context;
    const bool alone = number == 0 || reading->batch->sequential;
    return batch_handle(alone ? reading->threaded : reading->batch, record, streams);
}

bool batch_jobs(const Invocation *invocation, int *jobs) {
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    long number = cores < 1 ? 1 : cores > MAX_JOBS ? MAX_JOBS : cores;
    const bool valid = invocation_number(invocation, "jobs", 1, MAX_JOBS, &number);
    *jobs = valid ? (int)number : 1;
    return valid;
}

Status batch_run(const Batch *batch) {
    int jobs = 1;
    if (!batch_jobs(batch->invocation, &jobs))
        return STATUS_ERROR;
    if (batch->invocation->csv && batch->invocation->json) {
        complain("standard output takes only one of --csv and --json");
        return STATUS_ERROR;
    }
    char jobs_text[16];
    snprintf(jobs_text, sizeof jobs_text, "%d", jobs);
    cluecore_error *error = NULL;
    Invocation invocation = *batch->invocation;
    invocation.options = cluecore_options_copy(invocation.options, &error);
    if (!invocation.options ||
        !cluecore_options_set(invocation.options, "jobs", jobs_text, &error)) {
        cluecore_options_free(invocation.options);
        report_error(error);
        return STATUS_ERROR;
    }
    Batch threaded = *batch;
    threaded.invocation = &invocation;

    if (invocation.csv)
        csv_print_header(stdout, batch->columns);
    Reading reading = {batch, &threaded, inputs_of(batch->invocation)};
    const Work work = {.next = read_record, .handle = handle_record, .context = &reading};
    const Status status = pool_run(&work, batch->sequential ? 1 : jobs);
    inputs_close(&reading.inputs);
    cluecore_options_free(invocation.options);
    return invocation.selection && !invocation.selection->position ? STATUS_ERROR : status;
}
