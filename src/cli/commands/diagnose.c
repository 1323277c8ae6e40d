#include "arguments.h"
#include "batch.h"
#include "intended.h"
#include "original.h"
#include "output_file.h"
#include "watch.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static const Flag flags[] = {
    {.name = "solution",
     .placeholder = "INPUT",
     .help = "the intended solution, or one for each puzzle"},
    {.name = "fix",
     .placeholder = "K",
     .help = "make fix K, and write the mended input to the file given by -o"},
    {.name = "apply", .placeholder = "K", .help = "the same for repair K of the JSON's list"},
    {.name = "output",
     .letter = 'o',
     .placeholder = "FILE",
     .help = "where --fix or --apply writes; - prints the puzzle alone"},
    {.name = "svg",
     .placeholder = "FILE",
     .help = "draw the fault, or with --fix the grid before and after"},
    {.name = "html",
     .placeholder = "FILE",
     .help = "write a page to send to the setter, for one puzzle or many"},
    {.name = "quick"},
    {.name = "all-cores"},
    {.name = "max-cores"},
    {.name = "limit"},
    {.name = "effort"},
    {0},
};

typedef enum { OUTPUT_MENDED, OUTPUT_SVG, OUTPUT_HTML, OUTPUT_COUNT } Output;
static const char *const output_flags[OUTPUT_COUNT] = {"output", "svg", "html"};

typedef struct {
    Intended intended;
    Original original;
    long choice;                    /* the number of the fix to make, from 1, or 0 for none */
    bool is_repair;                 /* it counts only the repairs */
    OutputFile files[OUTPUT_COUNT]; /* one that was not asked for has no stream */
    bool filled[OUTPUT_COUNT];      /* it has something worth keeping */
    bool silent;                    /* one of them is standard output */
    cluecore_page *page;
    cluecore_error *page_error;
} Diagnoser;

/* Takes a string from the library. Returns false for NULL. */
static bool fill(Diagnoser *diagnoser, Output output, char *content) {
    diagnoser->filled[output] =
        print_string((Streams){diagnoser->files[output].stream, false}, content);
    return diagnoser->filled[output];
}

static const char *choosing_option(const Diagnoser *diagnoser) {
    return diagnoser->is_repair ? "--apply" : "--fix";
}

static bool draws_fix(const Diagnoser *diagnoser) {
    return diagnoser->choice && !diagnoser->is_repair && diagnoser->files[OUTPUT_SVG].stream;
}

static size_t count_choices(const Diagnoser *diagnoser, const cluecore_result *result) {
    size_t count = 0;
    while (diagnoser->is_repair ? cluecore_result_repair(result, count) != NULL
                                : cluecore_result_fix(result, count) != NULL)
        count++;
    return count;
}

static bool mend(const Batch *batch, const cluecore_puzzle *puzzle, const cluecore_result *result,
                 cluecore_error **error) {
    static const char *const nouns[2][2] = {{"fixes", "fix"}, {"repairs", "repair"}};
    Diagnoser *diagnoser = batch->context;
    const size_t index = (size_t)diagnoser->choice - 1;
    const size_t count = count_choices(diagnoser, result);
    if (index >= count) {
        complain("%s is %ld, and the puzzle has %zu %s%s", choosing_option(diagnoser),
                 diagnoser->choice, count, nouns[diagnoser->is_repair][count == 1],
                 cluecore_result_was_interrupted(result) ? " so far" : "");
        return false;
    }
    if (draws_fix(diagnoser) &&
        !fill(diagnoser, OUTPUT_SVG, cluecore_fix_svg(cluecore_result_fix(result, index), error)))
        return false;
    if (!diagnoser->files[OUTPUT_MENDED].stream)
        return true;
    cluecore_puzzle *mended =
        diagnoser->is_repair ? cluecore_repair_apply(cluecore_result_repair(result, index), error)
                             : cluecore_fix_apply(cluecore_result_fix(result, index), error);
    diagnoser->filled[OUTPUT_MENDED] =
        mended && original_write(&diagnoser->original, batch->invocation, puzzle, mended,
                                 diagnoser->files[OUTPUT_MENDED].stream, error);
    cluecore_puzzle_free(mended);
    return diagnoser->filled[OUTPUT_MENDED];
}

static bool print_diagnosis(const Invocation *invocation, Streams streams,
                            const cluecore_result *result, cluecore_error **error) {
    if (invocation->json)
        return print_result(invocation, streams, result, error);
    summary_add_result(invocation->summary, result);
    char *report =
        cluecore_result_text(result, invocation->colour ? CLUECORE_TEXT_COLOUR : 0, error);
    const bool complete = report != NULL;
    watch_finish_report(streams, report);
    return complete;
}

static bool show(const Batch *batch, Streams streams, const cluecore_result *result,
                 cluecore_error **error) {
    Diagnoser *diagnoser = batch->context;
    if (!diagnoser->silent && !print_diagnosis(batch->invocation, streams, result, error))
        return false;
    return !diagnoser->files[OUTPUT_SVG].stream || draws_fix(diagnoser) ||
           fill(diagnoser, OUTPUT_SVG, cluecore_result_svg(result, error));
}

/* `puzzle` may be NULL. */
static void add_error_to_page(Diagnoser *diagnoser, const cluecore_puzzle *puzzle,
                              const cluecore_error *error) {
    if (diagnoser->page && error)
        cluecore_page_add_error(diagnoser->page, error,
                                puzzle ? cluecore_puzzle_source(puzzle) : NULL,
                                puzzle ? cluecore_puzzle_line(puzzle) : 0, &diagnoser->page_error);
}

static Status diagnose(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                       cluecore_error **error) {
    Diagnoser *diagnoser = batch->context;
    cluecore_result *result = cluecore_diagnose(puzzle, batch->invocation->options, error);
    if (!result) {
        watch_finish_report(streams, NULL);
        add_error_to_page(diagnoser, puzzle, *error);
        return STATUS_ERROR;
    }
    if (diagnoser->page) {
        cluecore_page_add_result(diagnoser->page, result, &diagnoser->page_error);
        diagnoser->filled[OUTPUT_HTML] = true;
    }
    Status status = STATUS_ERROR;
    if (show(batch, streams, result, error) &&
        (!diagnoser->choice || mend(batch, puzzle, result, error)))
        status = status_of_verdict(cluecore_result_verdict(result));
    else if (diagnoser->choice && !*error && cluecore_result_was_interrupted(result))
        status = STATUS_LIMIT;
    cluecore_result_free(result);
    return status;
}

static void prepare(const Batch *batch, Record *record) {
    Diagnoser *diagnoser = batch->context;
    intended_attach(&diagnoser->intended, record);
    add_error_to_page(diagnoser, record->puzzle, record->error);
}

/* Before any work, so that a wrong name wastes none. */
static bool open_outputs(Diagnoser *diagnoser, const Invocation *invocation) {
    for (Output output = 0; output < OUTPUT_COUNT; output++) {
        const char *name = invocation_value(invocation, output_flags[output]);
        OutputFile file;
        if (!name)
            continue;
        if (!output_file_open(&file, invocation, name))
            return false;
        diagnoser->files[output] = file;
        diagnoser->silent |= file.stream == stdout;
        for (Output other = 0; other < output; other++) {
            if (output_file_same(&file, &diagnoser->files[other])) {
                complain("--%s and --%s both name %s; choose another name for one",
                         output_flags[other], output_flags[output], name);
                return false;
            }
        }
    }
    if (diagnoser->files[OUTPUT_HTML].stream)
        diagnoser->page = cluecore_page_new(&diagnoser->page_error);
    return !diagnoser->page_error;
}

/* A page with no diagnosis on it, or of a batch that was cut short, would replace a better one. */
static bool write_page(Diagnoser *diagnoser) {
    const OutputFile *file = &diagnoser->files[OUTPUT_HTML];
    if (!diagnoser->filled[OUTPUT_HTML] || output_failed()) {
        complain("%s was not written, because %s", file->name,
                 output_failed() ? "the output ended early" : "no puzzle was diagnosed");
        return false;
    }
    /* Closing the file reports a failed write, and by its name. */
    return !diagnoser->page_error &&
           (cluecore_page_write(diagnoser->page, file->stream, &diagnoser->page_error) ||
            ferror(file->stream));
}

static bool close_outputs(Diagnoser *diagnoser) {
    bool written = true;
    if (diagnoser->page)
        diagnoser->filled[OUTPUT_HTML] = write_page(diagnoser);
    if (diagnoser->page_error && !diagnoser->filled[OUTPUT_HTML])
        report_error(diagnoser->page_error);
    else
        cluecore_error_free(diagnoser->page_error);
    cluecore_page_free(diagnoser->page);
    for (Output output = 0; output < OUTPUT_COUNT; output++) {
        /* A fix that could not be made has set the status already. */
        const bool needs_fix =
            output == OUTPUT_MENDED || (output == OUTPUT_SVG && draws_fix(diagnoser));
        const bool excused = needs_fix && !diagnoser->filled[output];
        if (diagnoser->files[output].stream)
            written &=
                output_file_close(&diagnoser->files[output], diagnoser->filled[output]) || excused;
    }
    return written;
}

/* A reader such as head may leave after the first line, which must not cost the user a file. */
static bool may_print_early(const Diagnoser *diagnoser, const Invocation *invocation) {
    bool writes_file = false;
    for (Output output = 0; output < OUTPUT_COUNT; output++)
        writes_file |= diagnoser->files[output].stream != NULL;
    return !invocation->json && !diagnoser->silent && (!writes_file || isatty(STDOUT_FILENO));
}

static Status run_batch(Diagnoser *diagnoser, const Invocation *invocation) {
    watch_diagnoses(invocation, may_print_early(diagnoser, invocation));
    const Batch batch = {.invocation = invocation,
                         .handle = diagnose,
                         .prepare = prepare,
                         .context = diagnoser,
                         .sequential = diagnoser->page != NULL};
    if (!diagnoser->choice && !diagnoser->files[OUTPUT_SVG].stream)
        return batch_run(&batch);
    Record record = {
        diagnoser->choice
            ? original_read(&diagnoser->original, invocation, choosing_option(diagnoser))
            : inputs_read_single(inputs_of(invocation), invocation, "--svg"),
        NULL};
    if (!record.puzzle)
        return STATUS_ERROR;
    prepare(&batch, &record);
    return batch_handle(&batch, &record, standard_streams());
}

static bool read_choice(Diagnoser *diagnoser, const Invocation *invocation) {
    diagnoser->is_repair = invocation_value(invocation, "apply") != NULL;
    if (diagnoser->is_repair && invocation_value(invocation, "fix")) {
        complain("--fix and --apply each choose what to change; give one of them");
        return false;
    }
    if (!invocation_number(invocation, diagnoser->is_repair ? "apply" : "fix", 1, INT_MAX,
                           &diagnoser->choice))
        return false;
    const bool has_output = invocation_value(invocation, "output") != NULL;
    const bool may_draw = !diagnoser->is_repair && invocation_value(invocation, "svg");
    if (diagnoser->choice ? !has_output && !may_draw : has_output) {
        complain("%s K and -o FILE go together", choosing_option(diagnoser));
        return false;
    }
    return true;
}

static Status run(const Invocation *invocation) {
    Diagnoser diagnoser = {0};
    if (!read_choice(&diagnoser, invocation))
        return STATUS_ERROR;
    Status status = STATUS_ERROR;
    if (intended_open(&diagnoser.intended, invocation) && open_outputs(&diagnoser, invocation))
        status = run_batch(&diagnoser, invocation);
    free(diagnoser.original.bytes);
    const bool written = close_outputs(&diagnoser);
    return intended_close(&diagnoser.intended) && written ? status : STATUS_ERROR;
}

const Command command_diagnose = {
    .name = "diagnose",
    .operands = "[INPUT...]",
    .summary = "Say what is wrong with a puzzle, why, and how to mend it",
    .examples = "  cluecore diagnose sunday.sdk\n"
                "  cluecore diagnose sunday.sdk --solution answer.sdk --fix 1 -o mended.sdk\n"
                "  cluecore diagnose killer.txt --svg fault.svg\n"
                "  cluecore diagnose submissions/*.sdk --html report.html\n",
    .flags = {flags, batch_flags, reading_flags, solving_flags, encoding_flags},
    .run = run,
};
