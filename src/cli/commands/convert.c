#include "batch.h"
#include "booklet.h"
#include "output_file.h"

#include <string.h>

/* The formats that can be read back, and then the pictures. */
static const char *target_name(size_t index) {
    static const char *const pictures[] = {"svg", "booklet"};
    size_t formats = 0;
    while (cluecore_format_name(formats))
        formats++;
    if (index < formats)
        return cluecore_format_name(index);
    return index - formats < sizeof pictures / sizeof *pictures ? pictures[index - formats] : NULL;
}

static const Flag flags[] = {
    {.name = "to", .placeholder = "FORMAT", .help = "the format to write", .choice = target_name},
    {.name = "output", .letter = 'o', .placeholder = "FILE", .help = "write to FILE"},
    {0},
};

static Status convert(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                      cluecore_error **error) {
    const OutputFile *file = batch->context;
    streams.out = file->stream;
    char *text = cluecore_puzzle_format(puzzle, invocation_value(batch->invocation, "to"), error);
    return print_string(streams, text) ? STATUS_YES : STATUS_ERROR;
}

/* An SVG document holds one picture. */
static Status draw(const Invocation *invocation) {
    cluecore_puzzle *puzzle = inputs_read_single(invocation, "--to svg");
    if (!puzzle)
        return STATUS_ERROR;
    cluecore_error *error = NULL;
    print_warnings(standard_streams(), puzzle);
    char *svg = cluecore_puzzle_svg(puzzle, &error);
    cluecore_puzzle_free(puzzle);
    return output_file_write(invocation, invocation_value(invocation, "output"), svg, &error)
               ? STATUS_YES
               : STATUS_ERROR;
}

static Status run(const Invocation *invocation) {
    OutputFile file;
    if (!invocation_value(invocation, "to")) {
        complain("convert needs --to FORMAT; 'cluecore convert --help' lists the formats");
        return STATUS_ERROR;
    }
    if (strcmp(invocation_value(invocation, "to"), "booklet") == 0)
        return booklet_run(invocation);
    for (const Flag *flag = booklet_flags; flag->name; flag++) {
        if (invocation_value(invocation, flag->name)) {
            complain("--%s needs --to booklet", flag->name);
            return STATUS_ERROR;
        }
    }
    if (strcmp(invocation_value(invocation, "to"), "svg") == 0)
        return draw(invocation);
    if (!output_file_open(&file, invocation, invocation_value(invocation, "output")))
        return STATUS_ERROR;
    const Status status = batch_run(&(Batch){
        .invocation = invocation, .handle = convert, .context = &file, .sequential = true});
    return output_file_close(&file, status == STATUS_YES) ? STATUS_YES : STATUS_ERROR;
}

const Command command_convert = {
    .name = "convert",
    .operands = "--to FORMAT [INPUT...]",
    .summary = "Write puzzles in another format",
    .examples = "  cluecore convert --to line spreadsheet.csv\n"
                "  cluecore convert --to link killer.txt\n"
                "  cluecore convert --to svg killer.txt -o killer.svg\n"
                "  cluecore convert --to booklet --title March month.xlsx -o march.html\n",
    .flags = {flags, booklet_flags, reading_flags},
    .run = run,
};
