#include "cli.h"

#include "arguments.h"
#include "help.h"
#include "interrupt.h"
#include "messages.h"
#include "nearest.h"
#include "progress.h"

#include <errno.h>
#include <string.h>

static const Command *const commands[] = {
    &command_diagnose, &command_check,   &command_solve,    &command_count,
    &command_explain,  &command_rate,    &command_generate, &command_minimize,
    &command_canon,    &command_convert, &command_export,   &command_decode,
    &command_compare,  &command_prove,   &command_verify,   NULL,
};

static const Command *find_command(const char *name) {
    Nearest nearest = nearest_to(name);
    for (size_t i = 0; commands[i]; i++) {
        if (strcmp(name, commands[i]->name) == 0)
            return commands[i];
        nearest_offer(&nearest, commands[i]->name);
    }
    complain("there is no command '%s'", name);
    if (!nearest_suggest(&nearest, ""))
        fputs("A command comes first; 'cluecore --help' lists them.\n", stderr);
    return NULL;
}

static Status run_command(const Command *command, int argc, char **argv) {
    Invocation invocation;
    Status status = STATUS_ERROR;
    if (arguments_parse(&invocation, command, argc, argv)) {
        status = STATUS_YES;
        if (invocation_value(&invocation, "help")) {
            help_for_command(&invocation);
        } else {
            interrupt_catch(invocation.options);
            status = command->run(&invocation);
        }
    }
    arguments_free(&invocation);
    return status;
}

static Status dispatch(int argc, char **argv) {
    if (argc < 2) {
        help_overview(stderr, commands);
        return STATUS_ERROR;
    }
    const bool help =
        !strcmp(argv[1], "help") || !strcmp(argv[1], "--help") || !strcmp(argv[1], "-h");
    if (help && argc == 2) {
        help_overview(stdout, commands);
        return STATUS_YES;
    }
    if (strcmp(argv[1], "--version") == 0) {
        help_version();
        return STATUS_YES;
    }
    const Command *command = find_command(argv[help ? 2 : 1]);
    if (!command)
        return STATUS_ERROR;
    char help_flag[] = "--help";
    return help ? run_command(command, 2, (char *[]){argv[2], help_flag, NULL})
                : run_command(command, argc - 1, argv + 1);
}

int cli_run(int argc, char **argv) {
    Status status = dispatch(argc, argv);
    progress_clear();
    const int failure = output_failure();
    /* A reader such as head closes the pipe on purpose, and needs no message. */
    if (failure && failure != EPIPE)
        complain("cannot write the output: %s", strerror(failure));
    if (failure)
        status = STATUS_ERROR;
    interrupt_pass_on();
    return (int)status;
}
