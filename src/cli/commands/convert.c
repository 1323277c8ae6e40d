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

enum { MAX_LOSSES = 32 };

/* A collection loses much the same from each puzzle, so each warning is given once. */
typedef struct {
    OutputFile file;
    char *losses[MAX_LOSSES];
    int loss_count;
    unsigned long long unreported; /* the puzzles that lost something, and got no warning */
} Converter;

/* Takes the string. */
static void warn_of_losses(Converter *converter, Streams streams, const cluecore_puzzle *puzzle,
                           char *losses) {
    bool is_new = *losses && converter->loss_count < MAX_LOSSES;
    for (int i = 0; is_new && i < converter->loss_count; i++)
        is_new = strcmp(losses, converter->losses[i]) != 0;
    if (is_new) {
        print_note(streams, puzzle, "warning: ", losses);
        converter->losses[converter->loss_count++] = losses;
    } else {
        converter->unreported += *losses != '\0';
        cluecore_string_free(losses);
    }
}

static Status convert(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                      cluecore_error **error) {
    Converter *converter = batch->context;
    const char *format = invocation_value(batch->invocation, "to");
    char *text = cluecore_puzzle_format(puzzle, format, error);
    char *losses = text ? cluecore_puzzle_losses(puzzle, format, error) : NULL;
    if (!losses) {
        cluecore_string_free(text);
        return STATUS_ERROR;
    }
    warn_of_losses(converter, streams, puzzle, losses);
    streams.out = converter->file.stream;
    print_string(streams, text);
    return STATUS_YES;
}

static Status convert_all(const Invocation *invocation) {
    Converter converter = {0};
    if (!output_file_open(&converter.file, invocation, invocation_value(invocation, "output")))
        return STATUS_ERROR;
    const Status status = batch_run(&(Batch){
        .invocation = invocation, .handle = convert, .context = &converter, .sequential = true});
    if (converter.unreported)
        complain("warning: the same goes for %llu more puzzle%s", converter.unreported,
                 converter.unreported == 1 ? "" : "s");
    for (int i = 0; i < converter.loss_count; i++)
        cluecore_string_free(converter.losses[i]);
    return output_file_close(&converter.file, status == STATUS_YES) ? STATUS_YES : STATUS_ERROR;
}

/* An SVG document holds one picture. */
static Status draw(const Invocation *invocation) {
    cluecore_puzzle *puzzle = inputs_read_single(inputs_of(invocation), invocation, "--to svg");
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
    return convert_all(invocation);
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
