#include "arguments.h"
#include "batch.h"
#include "interrupt.h"
#include "pool.h"
#include "progress.h"

#include <string.h>

static const Flag flags[] = {
    {.name = "number", .letter = 'n', .placeholder = "N", .help = "make N puzzles (default 1)"},
    {.name = "symmetry",
     .placeholder = "NAME",
     .help = "the pattern of the givens",
     .choice = cluecore_symmetry_name},
    {.name = "difficulty",
     .placeholder = "BAND",
     .help = "the band that 'cluecore rate' is to give",
     .choice = cluecore_band_name},
    {.name = "min-givens", .placeholder = "N", .help = "leave at least N givens, spare or not"},
    {.name = "template",
     .placeholder = "INPUT",
     .help = "add givens to this puzzle, such as a jigsaw or a set of cages"},
    {.name = "to",
     .placeholder = "FORMAT",
     .help = "the format to write",
     .choice = cluecore_format_name},
    {.name = "effort"},
    {0},
};

typedef struct {
    const Invocation *invocation;
    cluecore_generator *generator;
    long count;
    long min_givens;
} Series;

static bool has_next(void *context, uint64_t number, Record *record, bool *flush) {
    (void)record;
    const Series *series = context;
    *flush = false;
    return number < (uint64_t)series->count && !interrupt_requested() && !output_failed();
}

static Status make(void *context, uint64_t number, Record *record, Streams streams) {
    (void)record;
    const Series *series = context;
    const Invocation *invocation = series->invocation;
    const char *format = invocation_value(invocation, "to");
    cluecore_error *error = NULL;
    cluecore_draft *draft = cluecore_generate(series->generator, number, &error);
    const bool printed =
        draft &&
        print_string(streams, invocation->json ? cluecore_draft_json(draft, format, &error)
                                               : cluecore_draft_format(draft, format, &error));
    if (printed && !cluecore_draft_is_minimal(draft) && !series->min_givens)
        print_note(streams, cluecore_draft_puzzle(draft), "warning: ",
                   "the puzzle has one solution, but some givens may be spare; a larger --effort "
                   "tries harder");
    cluecore_draft_free(draft);
    if (error)
        return print_failure(invocation, streams, NULL, error);
    return printed ? STATUS_YES : STATUS_ERROR;
}

static cluecore_puzzle *read_template(const Invocation *invocation, const char *name) {
    Invocation reading = *invocation;
    reading.inputs = &name;
    reading.input_count = 1;
    cluecore_puzzle *puzzle = inputs_read_single(inputs_of(&reading), &reading, "--template");
    if (puzzle)
        print_warnings(standard_streams(), puzzle);
    return puzzle;
}

/* Reports a failure. */
static bool set_up(Series *series) {
    const Invocation *invocation = series->invocation;
    const char *name = invocation_value(invocation, "template");
    cluecore_puzzle *base = name ? read_template(invocation, name) : NULL;
    if (name && !base)
        return false;
    cluecore_error *error = NULL;
    cluecore_generator *generator = cluecore_generator_new(base, invocation->options, &error);
    cluecore_puzzle_free(base);
    series->generator = generator;
    if (generator &&
        cluecore_generator_set_symmetry(generator, invocation_value(invocation, "symmetry"),
                                        &error) &&
        cluecore_generator_set_difficulty(generator, invocation_value(invocation, "difficulty"),
                                          &error) &&
        cluecore_generator_set_min_givens(generator, (int)series->min_givens, &error))
        return true;
    report_error(error);
    return false;
}

static Status run(const Invocation *invocation) {
    if (invocation->input_count > 1 || strcmp(invocation->inputs[0], "-") != 0) {
        complain("generate takes no input; -n sets the number of puzzles, and --template a puzzle "
                 "to start from");
        return STATUS_ERROR;
    }
    if (invocation->selection && !invocation_value(invocation, "template")) {
        complain("--at needs --template");
        return STATUS_ERROR;
    }
    Series series = {.invocation = invocation, .count = 1};
    int jobs = 1;
    Status status = STATUS_ERROR;
    if (invocation_number(invocation, "number", 0, INT32_MAX, &series.count) &&
        invocation_number(invocation, "min-givens", 0, CLUECORE_MAX_SIZE * CLUECORE_MAX_SIZE,
                          &series.min_givens) &&
        batch_jobs(invocation, &jobs) && set_up(&series)) {
        progress_set_total((uint64_t)series.count);
        status = pool_run(&(Work){has_next, make, &series, true},
                          series.count < jobs ? (int)series.count : jobs);
    }
    cluecore_generator_free(series.generator);
    return status;
}

const Command command_generate = {
    .name = "generate",
    .operands = "",
    .summary = "Make puzzles that have one solution",
    .examples = "  cluecore generate -n 100 --seed 7 --difficulty hard\n"
                "  cluecore generate --size 6 --symmetry rotate180 --to grid\n"
                "  cluecore generate --rules diagonal,antiknight --to link\n"
                "  cluecore generate --template jigsaw.txt\n",
    .flags = {flags, PRODUCTION_FLAGS, reading_flags, solving_flags, encoding_flags},
    .plain_operands = 1,
    .run = run,
};
