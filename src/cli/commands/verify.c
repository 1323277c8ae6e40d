#include "inputs.h"
#include "messages.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

static const Flag flags[] = {
    {.name = "json", .help = "print a JSON object"},
    {.name = "timeout"},
    {.name = "max-clauses"},
    {0},
};

/* Leaves `*stream` NULL if the file is missing. Reports a failure. */
static bool open_file(FILE **stream, const char *folder, const char *name) {
    char path[PATH_MAX];
    errno = ENAMETOOLONG;
    if (snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_MAX)
        *stream = fopen(path, "r");
    if (*stream || errno == ENOENT)
        return true;
    complain("cannot read %s/%s: %s", folder, name, strerror(errno));
    return false;
}

static Status print_verification(const Invocation *invocation,
                                 const cluecore_verification *verification,
                                 cluecore_error **error) {
    const cluecore_result *result = cluecore_verification_result(verification);
    const char *folder = invocation->inputs[0];
    const char *message = cluecore_verification_message(verification);
    const bool stopped = cluecore_result_was_interrupted(result);
    if (invocation->json) {
        print_string(standard_streams(), cluecore_verification_json(verification, error));
    } else {
        const cluecore_puzzle *puzzle = cluecore_result_puzzle(result);
        print_printable(stdout, folder);
        printf(": %s: ", !message ? "accepted" : stopped ? "unknown" : "rejected");
        print_printable(stdout,
                        message ? message : cluecore_verdict_name(cluecore_result_verdict(result)));
        print_label(stdout, cluecore_puzzle_title(puzzle), cluecore_puzzle_sheet(puzzle));
    }
    if (cluecore_verification_accepted(verification))
        return STATUS_YES;
    return stopped ? STATUS_LIMIT : STATUS_NO;
}

static Status verify(const Invocation *invocation, const cluecore_puzzle *puzzle) {
    enum { STATEMENT, FORMULA, PROOF, FILE_COUNT };
    const char *folder = invocation->inputs[0];
    FILE *files[FILE_COUNT] = {NULL};
    cluecore_error *error = NULL;
    cluecore_verification *verification = NULL;
    if (open_file(&files[STATEMENT], folder, CLUECORE_STATEMENT_FILE) &&
        open_file(&files[FORMULA], folder, CLUECORE_FORMULA_FILE) &&
        open_file(&files[PROOF], folder, CLUECORE_PROOF_FILE))
        verification = cluecore_verify(puzzle, invocation->options, folder, files[STATEMENT],
                                       files[FORMULA], files[PROOF], &error);
    for (int i = 0; i < FILE_COUNT; i++)
        if (files[i])
            fclose(files[i]);
    const Status status =
        verification ? print_verification(invocation, verification, &error) : STATUS_ERROR;
    cluecore_verification_free(verification);
    return error ? print_failure(invocation, standard_streams(), NULL, error) : status;
}

static Status run(const Invocation *invocation) {
    if (invocation->input_count > 2 || strcmp(invocation->inputs[0], "-") == 0) {
        complain("verify takes a certificate's folder, and then perhaps its puzzle");
        return STATUS_ERROR;
    }
    for (const Flag *flag = reading_flags; invocation->input_count == 1 && flag->name; flag++) {
        if (invocation_value(invocation, flag->name)) {
            complain("--%s says how to read a puzzle, so name one after the folder", flag->name);
            return STATUS_ERROR;
        }
    }
    if (invocation->input_count == 1)
        return verify(invocation, NULL);
    Invocation rest = *invocation;
    rest.inputs++;
    rest.input_count--;
    cluecore_puzzle *puzzle = inputs_read_single(inputs_of(&rest), &rest, "verify");
    if (!puzzle)
        return STATUS_ERROR;
    print_warnings(standard_streams(), puzzle);
    const Status status = verify(invocation, puzzle);
    cluecore_puzzle_free(puzzle);
    return status;
}

const Command command_verify = {
    .name = "verify",
    .operands = "DIR [INPUT]",
    .summary = "Check a certificate, with no solver",
    .examples = "  cluecore verify sunday.cert\n"
                "  cluecore verify sunday.cert sunday.sdk   # and that it is for this puzzle\n",
    .flags = {flags, reading_flags},
    .plain_operands = 1,
    .run = run,
};
