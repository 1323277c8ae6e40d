#include "cli.h"

#include "arguments.h"
#include "help.h"
#include "interrupt.h"
#include "messages.h"
#include "nearest.h"
#include "progress.h"
#include "watch.h"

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

/* Standard output that another program reads is left to the data. */
static FILE *summary_stream(const Invocation *invocation) {
    const bool is_data =
        invocation->json || invocation->csv || invocation_value(invocation, "list");
    return is_data ? stderr : stdout;
}

static bool set_up_summary(Invocation *invocation, Summary *summary) {
    static const char *const outputs[] = {"output", "svg", "html", NULL};
    if (!invocation_value(invocation, "summary"))
        return true;
    for (const char *const *output = outputs; *output; output++) {
        const char *name = invocation_value(invocation, *output);
        if (name && strcmp(name, "-") == 0) {
            complain("--summary ends the report, and --%s - prints none", *output);
            return false;
        }
    }
    invocation->summary = summary;
    return true;
}

/* Folders are listed before any output is opened, so that no output is taken for an input. */
static Status run_on_files(Invocation invocation) {
    const char *solution = invocation_value(&invocation, "solution");
    NameList files = {0};
    const bool has_solutions =
        !solution || name_list_add_input(&invocation.solutions, solution, &files);
    bool complete = has_solutions;
    for (int i = 0; has_solutions && i < invocation.input_count; i++)
        complete &= i < invocation.command->plain_operands
                        ? name_list_add(&files, invocation.inputs[i])
                        : name_list_add_input(&files, invocation.inputs[i], &invocation.solutions);
    invocation.inputs = (const char *const *)files.names;
    invocation.input_count = files.count;
    Status status = complete ? STATUS_YES : STATUS_ERROR;
    if (complete || files.count > invocation.command->plain_operands)
        status = status_worst(status, invocation.command->run(&invocation));
    name_list_free(&files);
    name_list_free(&invocation.solutions);
    return status;
}

static Status carry_out(Invocation invocation) {
    Selection selection;
    Summary summary = {0};
    const char *at = invocation_value(&invocation, "at");
    if ((at && !selection_parse(&selection, at)) || !set_up_summary(&invocation, &summary))
        return STATUS_ERROR;
    invocation.selection = at ? &selection : NULL;
    interrupt_catch();
    watch_start(&invocation);
    const Status status = run_on_files(invocation);
    progress_clear();
    if (invocation.summary && output_failure() == 0)
        summary_print(&summary, summary_stream(&invocation));
    return status;
}

static Status run_command(const Command *command, int argc, char **argv) {
    Invocation invocation;
    Status status = STATUS_ERROR;
    if (arguments_parse(&invocation, command, argc, argv)) {
        status = STATUS_YES;
        if (invocation_value(&invocation, "help"))
            help_for_command(&invocation);
        else
            status = carry_out(invocation);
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
