#include "arguments.h"
#include "inputs.h"
#include "messages.h"
#include "output_file.h"

#include <string.h>

static const Flag flags[] = {
    {.name = "to",
     .placeholder = "FORMAT",
     .help = "the format to write",
     .choice = cluecore_export_name},
    {.name = "output", .letter = 'o', .placeholder = "FILE", .help = "write to FILE"},
    {.name = "block-solution"},
    {.name = "break-symmetry"},
    {.name = "amo-only",
     .placeholder = "N",
     .help = "write no puzzle, but one at-most-one of N variables"},
    {0},
};

/* With no puzzle, writes an at-most-one of `count` variables. */
static Status write_export(const Invocation *invocation, const cluecore_puzzle *puzzle, int count) {
    OutputFile file;
    if (!output_file_open(&file, invocation, invocation_value(invocation, "output")))
        return STATUS_ERROR;
    cluecore_error *error = NULL;
    const char *format = invocation_value(invocation, "to");
    const bool written =
        puzzle ? cluecore_export(puzzle, format, invocation->options, file.stream, &error)
               : cluecore_export_amo(count, invocation->options, file.stream, &error);
    /* A failed write is reported once, when the file is closed, with the file's name. */
    if (!written && !ferror(file.stream)) {
        output_file_close(&file, false);
        return print_failure(invocation, standard_streams(), puzzle, error);
    }
    cluecore_error_free(error);
    return output_file_close(&file, true) ? STATUS_YES : STATUS_ERROR;
}

static Status write_amo(const Invocation *invocation) {
    const char *format = invocation_value(invocation, "to");
    long count = 0;
    if (invocation->input_count > 1 || strcmp(invocation->inputs[0], "-") != 0 ||
        (format && strcmp(format, "dimacs") != 0) ||
        invocation_value(invocation, "block-solution") || invocation->selection ||
        invocation_value(invocation, "break-symmetry")) {
        complain("--amo-only takes no puzzle and no option about one, and writes only dimacs");
        return STATUS_ERROR;
    }
    if (!invocation_number(invocation, "amo-only", 0, CLUECORE_MAX_AMO_LITERALS, &count))
        return STATUS_ERROR;
    return write_export(invocation, NULL, (int)count);
}

static Status run(const Invocation *invocation) {
    if (invocation_value(invocation, "amo-only"))
        return write_amo(invocation);
    cluecore_puzzle *puzzle = inputs_read_single(inputs_of(invocation), invocation, "export");
    if (!puzzle)
        return STATUS_ERROR;
    print_warnings(standard_streams(), puzzle);
    const Status status = write_export(invocation, puzzle, 0);
    cluecore_puzzle_free(puzzle);
    return status;
}

const Command command_export = {
    .name = "export",
    .operands = "[INPUT]",
    .summary = "Write a puzzle as a formula for another tool",
    .examples = "  cluecore export sunday.sdk -o sunday.cnf\n"
                "  cluecore export --amo ladder --model minimal sunday.sdk | cadical\n"
                "  cluecore export --to lp killer.txt -o killer.lp\n"
                "  cluecore export --amo-only 5 --amo sequential\n",
    .flags = {flags, encoding_flags, reading_flags, solving_flags},
    .run = run,
};
