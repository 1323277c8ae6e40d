#include "batch.h"

static const Flag flags[] = {
    {.name = "symmetry",
     .placeholder = "NAME",
     .help = "drop givens only together with their images",
     .choice = cluecore_symmetry_name},
    {.name = "to",
     .placeholder = "FORMAT",
     .help = "the format to write",
     .choice = cluecore_format_name},
    {.name = "effort"},
    {0},
};

static Status print_draft(const Invocation *invocation, Streams streams,
                          const cluecore_draft *draft, cluecore_error **error) {
    const cluecore_result *result = cluecore_draft_result(draft);
    const cluecore_puzzle *puzzle = cluecore_result_puzzle(result);
    const cluecore_verdict verdict = cluecore_result_verdict(result);
    const char *format = invocation_value(invocation, "to");
    if ((invocation->json || verdict == CLUECORE_UNIQUE) &&
        !print_string(streams, invocation->json ? cluecore_draft_json(draft, format, error)
                                                : cluecore_draft_format(draft, format, error)))
        return STATUS_ERROR;
    /* Standard output is left to the puzzles, so that another command can read them. */
    if (verdict != CLUECORE_UNIQUE && !invocation->json)
        print_note(streams, puzzle, cluecore_verdict_name(verdict),
                   ": only a puzzle that is known to have one solution can be minimized");
    if (verdict != CLUECORE_UNIQUE || cluecore_draft_is_minimal(draft))
        return status_of_verdict(verdict);
    print_note(streams, puzzle, "warning: ",
               cluecore_result_was_interrupted(result)
                   ? "stopped early, so more clues may be spare"
                   : "more clues may be spare; a larger --effort tries harder");
    return cluecore_result_was_interrupted(result) ? STATUS_LIMIT : STATUS_YES;
}

static Status minimize(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                       cluecore_error **error) {
    const Invocation *invocation = batch->invocation;
    cluecore_draft *draft = cluecore_minimize(puzzle, invocation_value(invocation, "symmetry"),
                                              invocation->options, error);
    const Status status = draft ? print_draft(invocation, streams, draft, error) : STATUS_ERROR;
    cluecore_draft_free(draft);
    return status;
}

static Status run(const Invocation *invocation) {
    return batch_run(&(Batch){.invocation = invocation, .handle = minimize});
}

const Command command_minimize = {
    .name = "minimize",
    .operands = "[INPUT...]",
    .summary = "Drop the clues that a puzzle does not need",
    .examples = "  cluecore minimize sunday.sdk\n"
                "  cluecore minimize --symmetry rotate180 --seed 7 --to grid solution.sdk\n",
    .flags = {flags, PRODUCTION_FLAGS, reading_flags, solving_flags, encoding_flags},
    .run = run,
};
