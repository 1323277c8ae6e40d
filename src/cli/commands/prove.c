#include "certificate_folder.h"
#include "each.h"
#include "inputs.h"
#include "interrupt.h"
#include "messages.h"

#include <string.h>

static const Flag flags[] = {
    {.name = "output", .letter = 'o', .placeholder = "DIR", .help = "write the files into DIR"},
    {.name = "each",
     .placeholder = "DIR",
     .help = "write a numbered folder in DIR for each puzzle"},
    {.name = "json", .help = "print a JSON object"},
    {0},
};

static Status prove(const Invocation *invocation, const cluecore_puzzle *puzzle, const char *name) {
    CertificateFolder folder;
    cluecore_error *error = NULL;
    cluecore_result *result = NULL;
    if (certificate_folder_open(&folder, name))
        result = cluecore_prove(puzzle, invocation->options, folder.streams[PART_STATEMENT],
                                folder.streams[PART_FORMULA], folder.streams[PART_PROOF], &error);
    const cluecore_verdict verdict = result ? cluecore_result_verdict(result) : CLUECORE_UNKNOWN;
    const bool written = verdict != CLUECORE_UNKNOWN && !interrupt_requested() &&
                         certificate_folder_commit(&folder, verdict != CLUECORE_MULTIPLE);
    certificate_folder_close(&folder);
    Status status = STATUS_ERROR;
    if (result && (written || verdict == CLUECORE_UNKNOWN) &&
        print_result(invocation, standard_streams(), result, &error))
        status = written ? STATUS_YES : STATUS_LIMIT;
    cluecore_result_free(result);
    return error ? print_failure(invocation, standard_streams(), puzzle, error) : status;
}

static Status run(const Invocation *invocation) {
    if (invocation_value(invocation, "each"))
        return each_run(invocation, "", prove);
    const char *name = invocation_value(invocation, "output");
    if (!name || !*name || strcmp(name, "-") == 0) {
        complain("prove needs -o DIR, the folder for the certificate");
        return STATUS_ERROR;
    }
    cluecore_puzzle *puzzle = inputs_read_single(inputs_of(invocation), invocation, "prove");
    if (!puzzle)
        return STATUS_ERROR;
    print_warnings(standard_streams(), puzzle);
    const Status status = prove(invocation, puzzle, name);
    cluecore_puzzle_free(puzzle);
    return status;
}

const Command command_prove = {
    .name = "prove",
    .operands = "-o DIR [INPUT]",
    .summary = "Write a certificate of the verdict, which needs no solver to check",
    .examples = "  cluecore prove sunday.sdk -o sunday.cert\n"
                "  cluecore prove --backend picosat killer.txt -o killer.cert\n"
                "  cluecore prove --each certificates collection.txt\n"
                "\n"
                "The encoding options steer the search for the verdict. The certificate's own\n"
                "formula is always the extended model, pairwise, with no presolve.\n",
    .flags = {flags, reading_flags, solving_flags, encoding_flags},
    .run = run,
};
