/* Running another program, and what that cost. */
#ifndef BENCH_RUN_H
#define BENCH_RUN_H

#include "bench/bench.h"

#include <stdio.h>

enum { STATUS_DECLINED = 77, STATUS_NOT_FOUND = 127 };

/* The first argument with which this program calls itself, for run_launched(). */
#define LAUNCH_FLAG "--launch"

typedef struct {
    double seconds;           /* by the wall clock */
    double processor_seconds; /* its own and its children's, in user and system mode */
    long peak_kilobytes;
    int status; /* as a shell gives it */
} Cost;

typedef struct {
    Cost cost;
    char *output; /* for free() */
} Run;

/* Whether a status is neither an answer, nor a limit, nor a peer's refusal of the question. */
bool status_is_failure(int status);

/* Runs `program` with `arguments`, which spaces part, on all of `input`, which may be NULL. Its
 * standard error is shown only if its status is a failure. */
Run run_program(const Bench *bench, const char *program, const char *arguments, FILE *input);

/* The go-between's side of a run. `argv` is a descriptor for the Cost, and then the command. */
int run_launched(char **argv);

/* Cuts the next line off `*cursor`, or returns NULL at the end. */
char *take_line(char **cursor);

/* A temporary file with this content, for fclose(). */
FILE *file_of(const char *content);

/* All of a file, for free(). */
char *file_content(FILE *file);

#endif
