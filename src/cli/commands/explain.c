#include "batch.h"
#include "output_file.h"

#include <string.h>

static const Flag flags[] = {
    {.name = "next", .help = "give only the next step, as a hint"},
    {.name = "uncertainty", .help = "show the bits of uncertainty left after each step"},
    {.name = "html",
     .placeholder = "FILE",
     .help = "write a page that steps through it on the grid; - prints the page alone"},
    {.name = "effort"},
    {0},
};

static bool show(const Invocation *invocation, Streams streams,
                 const cluecore_explanation *explanation, cluecore_error **error) {
    const char *page = invocation_value(invocation, "html");
    if (page && strcmp(page, "-") == 0)
        return true;
    if (invocation->json)
        return print_string(streams, cluecore_explanation_json(explanation, error));
    const bool uncertainty = invocation_value(invocation, "uncertainty") != NULL;
    if (!print_string(
            streams, cluecore_explanation_text(explanation,
                                               uncertainty ? CLUECORE_TEXT_UNCERTAINTY : 0, error)))
        return false;
    const cluecore_result *result = cluecore_explanation_result(explanation);
    if (status_of_verdict(cluecore_result_verdict(result)) == STATUS_NO)
        print_note(
            streams, cluecore_result_puzzle(result), "note: ",
            cluecore_result_verdict(result) == CLUECORE_MULTIPLE
                ? "'cluecore diagnose' shows what is still open, and how to finish the puzzle"
                : "only a puzzle with a solution can be explained; try 'cluecore diagnose'");
    else if (!invocation_value(invocation, "next"))
        fputc('\n', streams.out);
    return true;
}

static Status explain(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                      cluecore_error **error) {
    const Invocation *invocation = batch->invocation;
    const char *page = invocation_value(invocation, "html");
    cluecore_explanation *explanation = invocation_value(invocation, "next")
                                            ? cluecore_hint(puzzle, invocation->options, error)
                                            : cluecore_explain(puzzle, invocation->options, error);
    Status status = STATUS_ERROR;
    /* The page comes first, since a reader such as head may cut the printing short. */
    if (explanation &&
        (!page || output_file_write(invocation, page, cluecore_explanation_html(explanation, error),
                                    error)) &&
        show(invocation, streams, explanation, error)) {
        const cluecore_result *result = cluecore_explanation_result(explanation);
        summary_add_result(invocation->summary, result);
        status = cluecore_result_was_interrupted(result)
                     ? STATUS_LIMIT
                     : status_of_verdict(cluecore_result_verdict(result));
    }
    cluecore_explanation_free(explanation);
    return status;
}

static Status run(const Invocation *invocation) {
    const Batch batch = {.invocation = invocation, .handle = explain};
    if (!invocation_value(invocation, "html"))
        return batch_run(&batch);
    Record record = {inputs_read_single(inputs_of(invocation), invocation, "--html"), NULL};
    return record.puzzle ? batch_handle(&batch, &record, standard_streams()) : STATUS_ERROR;
}

const Command command_explain = {
    .name = "explain",
    .operands = "[INPUT...]",
    .summary = "Show a path to the solution that a person can follow",
    .examples = "  cluecore explain sunday.sdk\n"
                "  cluecore explain --next sunday.sdk\n"
                "  cluecore explain sunday.sdk --html steps.html\n",
    .flags = {flags, batch_flags, reading_flags, solving_flags, encoding_flags},
    .run = run,
};
