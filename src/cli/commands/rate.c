#include "batch.h"
#include "csv_rows.h"

#include <inttypes.h>

static const Flag flags[] = {{.name = "effort"}, {0}};

static bool print_row(FILE *out, const cluecore_rating *rating, const cluecore_result *result,
                      cluecore_error **error) {
    const cluecore_step *hardest = cluecore_rating_hardest(rating);
    csv_begin_row(out, result);
    if (cluecore_result_verdict(result) == CLUECORE_UNIQUE &&
        !cluecore_result_was_interrupted(result))
        fprintf(out, ",%s,%" PRIu64 ",%s", cluecore_band_name(cluecore_rating_band(rating)),
                cluecore_rating_score(rating), hardest ? cluecore_step_technique(hardest) : "");
    else
        fputs(",,,", out);
    return csv_end_row(out, result, error);
}

static Status rate(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                   cluecore_error **error) {
    const Invocation *invocation = batch->invocation;
    cluecore_rating *rating = cluecore_rate(puzzle, invocation->options, error);
    if (!rating)
        return STATUS_ERROR;
    const cluecore_result *result =
        cluecore_explanation_result(cluecore_rating_explanation(rating));
    Status status = STATUS_ERROR;
    if (invocation->csv
            ? print_row(streams.out, rating, result, error)
            : print_report(streams, invocation->json ? cluecore_rating_json(rating, error)
                                                     : cluecore_rating_text(rating, error))) {
        summary_add_result(invocation->summary, result);
        status = cluecore_result_was_interrupted(result)
                     ? STATUS_LIMIT
                     : status_of_verdict(cluecore_result_verdict(result));
    }
    cluecore_rating_free(rating);
    return status;
}

static Status run(const Invocation *invocation) {
    return batch_run(
        &(Batch){.invocation = invocation, .handle = rate, .columns = "band,score,hardest"});
}

const Command command_rate = {
    .name = "rate",
    .operands = "[INPUT...]",
    .summary = "Say how hard a puzzle is: its band, score and hardest step",
    .examples = "  cluecore rate sunday.sdk\n"
                "  cluecore rate --json collection.txt\n",
    .flags = {flags, csv_flags, batch_flags, reading_flags, solving_flags, encoding_flags},
    .run = run,
};
