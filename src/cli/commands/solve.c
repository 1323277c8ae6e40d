#include "batch.h"

static const Flag flags[] = {
    {.name = "first", .help = "do not ask whether the solution is the only one"},
    {.name = "to",
     .placeholder = "FORMAT",
     .help = "the solution's format",
     .choice = cluecore_format_name},
    {0},
};

static bool print_solution(const Invocation *invocation, Streams streams,
                           const cluecore_result *result, cluecore_error **error) {
    const cluecore_puzzle *puzzle = cluecore_result_puzzle(result);
    const cluecore_verdict verdict = cluecore_result_verdict(result);
    const uint8_t *solution = cluecore_result_solution(result, 0);
    if (invocation->json || !solution)
        return print_result(invocation, streams, result, error);
    if (!print_string(streams, cluecore_grid_format(puzzle, solution,
                                                    invocation_value(invocation, "to"), error)))
        return false;
    summary_add_result(invocation->summary, result);
    if (verdict == CLUECORE_MULTIPLE)
        print_note(streams, puzzle, "multiple: ", "this is not the only solution");
    else if (verdict == CLUECORE_UNKNOWN)
        print_note(streams, puzzle,
                   "unknown: ", "stopped before it was known whether this is the only solution");
    return true;
}

static Status solve(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                    cluecore_error **error) {
    const Invocation *invocation = batch->invocation;
    cluecore_result *result = invocation_value(invocation, "first")
                                  ? cluecore_solve(puzzle, invocation->options, error)
                                  : cluecore_check(puzzle, invocation->options, error);
    Status status = STATUS_ERROR;
    if (result && print_solution(invocation, streams, result, error)) {
        const cluecore_verdict verdict = cluecore_result_verdict(result);
        status = verdict == CLUECORE_MULTIPLE ? STATUS_YES : status_of_verdict(verdict);
    }
    cluecore_result_free(result);
    return status;
}

static Status run(const Invocation *invocation) {
    return batch_run(&(Batch){.invocation = invocation, .handle = solve});
}

const Command command_solve = {
    .name = "solve",
    .operands = "[INPUT...]",
    .summary = "Print a solution, and say if it is not the only one",
    .examples = "  cluecore solve sunday.sdk\n"
                "  cluecore solve --to grid 12.4.4....4.4..2\n",
    .flags = {flags, batch_flags, reading_flags, engine_flags, solving_flags, encoding_flags},
    .run = run,
};
