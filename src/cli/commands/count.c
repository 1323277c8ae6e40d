#include "arguments.h"
#include "batch.h"
#include "csv_rows.h"

#include <inttypes.h>
#include <math.h>

static const Flag flags[] = {
    {.name = "limit"},
    {.name = "list", .help = "print the solutions too, as they are found"},
    {.name = "break-symmetry"},
    {.name = "estimate", .help = "estimate a large count from random probes"},
    {.name = "probes",
     .placeholder = "N",
     .help = "make N probes (default: until the margin is 2%)"},
    {.name = "effort"},
    {0},
};

typedef struct {
    const cluecore_puzzle *puzzle;
    Streams streams;
    bool json;
    bool started;
    cluecore_error **error;
} Listing;

static void print_json_grid(FILE *out, const cluecore_puzzle *puzzle, const uint8_t *grid) {
    const int columns = cluecore_puzzle_columns(puzzle);
    const int places = cluecore_puzzle_rows(puzzle) * columns;
    for (int place = 0; place < places; place++) {
        const int cell = cluecore_puzzle_cell_at(puzzle, place / columns, place % columns);
        fputc(place ? ',' : '[', out);
        if (cell < 0)
            fputs("null", out);
        else
            fprintf(out, "%d", cluecore_puzzle_number(puzzle, grid[cell]));
    }
    fputc(']', out);
}

/* A list may be too long to hold, so its JSON is streamed, ahead of the other fields. */
static bool list_solution(void *context, const uint8_t *grid) {
    Listing *listing = context;
    FILE *out = listing->streams.out;
    if (!listing->json)
        return print_string(listing->streams,
                            cluecore_grid_format(listing->puzzle, grid, "line", listing->error)) &&
               !output_failed();
    fputs(listing->started ? "," : "{\"solutions\":[", out);
    print_json_grid(out, listing->puzzle, grid);
    listing->started = true;
    return !output_failed();
}

static bool end_listing(const Batch *batch, const Listing *listing, const cluecore_result *result) {
    FILE *out = listing->streams.out;
    /* Standard output is left to the solutions, so that another command can read them. */
    if (!listing->json)
        return result && output_failure() == 0 &&
               print_result(batch->invocation, (Streams){stderr, false}, result, listing->error);
    char *object = result ? cluecore_result_json(result, listing->error) : NULL;
    if (object) {
        summary_add_result(batch->invocation->summary, result);
        fprintf(out, "%s],%s", listing->started ? "" : "{\"solutions\":[", object + 1);
    } else if (listing->started) {
        fputs("]}\n", out);
    }
    cluecore_string_free(object);
    return result != NULL;
}

static bool print_count(const Invocation *invocation, Streams streams,
                        const cluecore_result *result, cluecore_error **error) {
    if (!invocation->csv)
        return print_result(invocation, streams, result, error);
    summary_add_result(invocation->summary, result);
    csv_begin_row(streams.out, result);
    fprintf(streams.out, ",%" PRIu64 ",%s", cluecore_result_count(result),
            cluecore_result_is_exact(result) ? "true" : "false");
    return csv_end_row(streams.out, result, error);
}

static Status count(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                    cluecore_error **error) {
    const Invocation *invocation = batch->invocation;
    const bool list = invocation_value(invocation, "list") != NULL;
    Listing listing = {puzzle, streams, invocation->json, false, error};
    cluecore_result *result = (invocation_value(invocation, "break-symmetry")
                                   ? cluecore_count_by_symmetry
                                   : cluecore_count)(puzzle, invocation->options,
                                                     list ? list_solution : NULL, &listing, error);
    Status status = STATUS_ERROR;
    if (list ? end_listing(batch, &listing, result)
             : result && print_count(invocation, streams, result, error))
        status = cluecore_result_was_interrupted(result) ? STATUS_LIMIT : STATUS_YES;
    cluecore_result_free(result);
    return status;
}

/* Logarithms, since a count can pass the largest number that a spreadsheet holds. */
static bool print_estimate_row(FILE *out, const cluecore_estimate *found, cluecore_error **error) {
    const cluecore_result *result = cluecore_estimate_result(found);
    double value = 0;
    double low = 0;
    double high = 0;
    csv_begin_row(out, result);
    if (cluecore_estimate_log10(found, &value, &low, &high) && isfinite(value) && isfinite(low))
        fprintf(out, ",%.4f,%.4f,%.4f", value, low, high);
    else
        fputs(",,,", out);
    return csv_end_row(out, result, error);
}

static bool print_estimate(const Invocation *invocation, Streams streams,
                           const cluecore_estimate *found, cluecore_error **error) {
    summary_add_result(invocation->summary, cluecore_estimate_result(found));
    if (invocation->csv)
        return print_estimate_row(streams.out, found, error);
    return print_report(streams, invocation->json ? cluecore_estimate_json(found, error)
                                                  : cluecore_estimate_text(found, error));
}

static Status estimate(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                       cluecore_error **error) {
    const Invocation *invocation = batch->invocation;
    const long *probes = batch->context;
    cluecore_estimate *found =
        cluecore_estimate_count(puzzle, (uint64_t)*probes, invocation->options, error);
    Status status = STATUS_ERROR;
    if (found && print_estimate(invocation, streams, found, error))
        status = cluecore_estimate_log10(found, NULL, NULL, NULL) &&
                         !cluecore_result_was_interrupted(cluecore_estimate_result(found))
                     ? STATUS_YES
                     : STATUS_LIMIT;
    cluecore_estimate_free(found);
    return status;
}

/* An estimate takes none of the flags of an exact count, and the reverse. */
static bool flags_agree(const Invocation *invocation, bool estimating) {
    static const char *const exact_only[] = {"limit", "list", "engine", NULL};
    static const char *const estimate_only[] = {"probes", "effort", NULL};
    for (const char *const *name = estimating ? exact_only : estimate_only; *name; name++) {
        if (invocation_value(invocation, *name)) {
            complain("--%s %s --estimate", *name, estimating ? "does not go with" : "needs");
            return false;
        }
    }
    if (invocation->csv && invocation_value(invocation, "list")) {
        complain("--list does not go with --csv");
        return false;
    }
    return true;
}

static Status run(const Invocation *invocation) {
    const bool estimating = invocation_value(invocation, "estimate") != NULL;
    long probes = 0;
    if (!flags_agree(invocation, estimating) ||
        !invocation_number(invocation, "probes", 2, INT32_MAX, &probes))
        return STATUS_ERROR;
    return batch_run(
        &(Batch){.invocation = invocation,
                 .handle = estimating ? estimate : count,
                 .context = &probes,
                 .columns = estimating ? "log10_estimate,log10_low,log10_high" : "count,exact",
                 .sequential = invocation_value(invocation, "list") != NULL});
}

const Command command_count = {
    .name = "count",
    .operands = "[INPUT...]",
    .summary = "Count, estimate or list the solutions",
    .examples = "  cluecore count ................\n"
                "  cluecore count --list --limit 10 draft.sdk\n"
                "  cluecore count --break-symmetry --limit 0 draft.sdk\n"
                "  cluecore count --estimate draft.sdk\n",
    .flags = {flags, csv_flags, batch_flags, reading_flags, engine_flags, solving_flags,
              encoding_flags},
    .run = run,
};
