#include "arguments.h"
#include "each.h"
#include "inputs.h"
#include "messages.h"
#include "output_file.h"

#include <inttypes.h>
#include <string.h>

static const Flag flags[] = {
    {.name = "to",
     .placeholder = "FORMAT",
     .help = "the format to write",
     .choice = cluecore_export_name},
    {.name = "output", .letter = 'o', .placeholder = "FILE", .help = "write to FILE"},
    {.name = "each", .placeholder = "DIR", .help = "write a numbered file in DIR for each puzzle"},
    {.name = "block-solution"},
    {.name = "break-symmetry"},
    {.name = "amo-only",
     .placeholder = "N",
     .help = "write no puzzle, but one at-most-one of N variables"},
    {0},
};

/* With no puzzle, writes an at-most-one of `count` variables. */
static Status write_export(const Invocation *invocation, const cluecore_puzzle *puzzle, int count,
                           const char *name) {
    OutputFile file;
    if (!output_file_open(&file, invocation, name))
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
        invocation_value(invocation, "break-symmetry") || invocation_value(invocation, "each")) {
        complain("--amo-only takes no puzzle and no option about one, and writes only dimacs");
        return STATUS_ERROR;
    }
    if (!invocation_number(invocation, "amo-only", 0, CLUECORE_MAX_AMO_LITERALS, &count))
        return STATUS_ERROR;
    return write_export(invocation, NULL, (int)count, invocation_value(invocation, "output"));
}

/* Says which puzzle the file is for. */
static Status write_one(const Invocation *invocation, const cluecore_puzzle *puzzle,
                        const char *path) {
    const Status status = write_export(invocation, puzzle, 0, path);
    if (status != STATUS_YES)
        return status;
    print_printable(stdout, cluecore_puzzle_source(puzzle));
    printf(":%" PRIu64 ": ", cluecore_puzzle_line(puzzle));
    print_printable(stdout, path);
    print_label(stdout, cluecore_puzzle_title(puzzle), cluecore_puzzle_sheet(puzzle));
    return STATUS_YES;
}

/* Solvers go by a file's ending, which has no year. */
static Status write_each(const Invocation *invocation) {
    const char *format = invocation_value(invocation, "to");
    if (!format || strcmp(format, "dimacs") == 0)
        format = "cnf";
    char suffix[16];
    snprintf(suffix, sizeof suffix, ".%.*s", (int)strcspn(format, "0123456789"), format);
    return each_run(invocation, suffix, write_one);
}

static Status run(const Invocation *invocation) {
    if (invocation_value(invocation, "amo-only"))
        return write_amo(invocation);
    if (invocation_value(invocation, "each"))
        return write_each(invocation);
    cluecore_puzzle *puzzle = inputs_read_single(inputs_of(invocation), invocation, "export");
    if (!puzzle)
        return STATUS_ERROR;
    print_warnings(standard_streams(), puzzle);
    const Status status =
        write_export(invocation, puzzle, 0, invocation_value(invocation, "output"));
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
                "  cluecore export --each formulas collection.txt\n"
                "  cluecore export --amo-only 5 --amo sequential\n",
    .flags = {flags, encoding_flags, reading_flags, solving_flags},
    .run = run,
};
