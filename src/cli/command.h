/* A command, and one invocation of it. Each command is a file in commands/ and a row in cli.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "folder.h"
#include "selection.h"
#include "summary.h"

#include <cluecore/cluecore.h>

/* The exit status. */
typedef enum { STATUS_YES = 0, STATUS_NO = 1, STATUS_ERROR = 2, STATUS_LIMIT = 3 } Status;

/* An error outranks a limit, and a limit outranks a no. */
Status status_worst(Status a, Status b);

/* The answer to "is it unique?", or to "is it solvable?" where that was the question. */
Status status_of_verdict(cluecore_verdict verdict);

/* One with no `help` is an option of the library, which has its description and takes its value. */
typedef struct {
    const char *name;
    char letter;
    const char *placeholder; /* NULL for a switch */
    const char *help;
    const char *(*choice)(size_t index); /* if set, the value must be one of these */
} Flag;

/* Lists of flags end with one that has no name. */
extern const Flag reading_flags[];
extern const Flag encoding_flags[];
extern const Flag solving_flags[];
extern const Flag engine_flags[];
extern const Flag batch_flags[];

/* Those without --summary, which comes first, for a command that prints puzzles, not verdicts. */
#define PRODUCTION_FLAGS (batch_flags + 1)

enum { MAX_FLAG_LISTS = 8, MAX_FLAGS = 64 };

typedef struct Invocation Invocation;

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    const char *examples;
    const Flag *flags[MAX_FLAG_LISTS]; /* where a name occurs twice, the first counts */
    int plain_operands; /* so many at the front are no puzzles, so a folder stays as it is */
    Status (*run)(const Invocation *invocation);
} Command;

struct Invocation {
    const Command *command;
    cluecore_options *options;
    const char *const *inputs; /* never empty: standard input is "-", and a folder is its files */
    int input_count;
    NameList solutions;   /* the same for --solution */
    Selection *selection; /* NULL without --at */
    Summary *summary;     /* NULL without --summary */
    bool json;
    bool csv;
    bool colour;

    const char **operands; /* as they were typed */
    Flag flags[MAX_FLAGS];
    const char *values[MAX_FLAGS];
    int flag_count;
};

/* The value given for a flag, "on" for a switch, or NULL. */
const char *invocation_value(const Invocation *invocation, const char *name);

extern const Command command_solve, command_check, command_count, command_diagnose;
extern const Command command_explain, command_rate, command_generate, command_minimize;
extern const Command command_canon, command_convert, command_export, command_decode;
extern const Command command_compare, command_prove, command_verify;

#endif
