#include "batch.h"
#include "csv_rows.h"
#include "intended.h"

#include <string.h>

static const Flag flags[] = {
    {.name = "keys", .help = "require a right answer key with each puzzle"},
    {.name = "solution",
     .placeholder = "INPUT",
     .help = "the same, with the keys taken from INPUT in order"},
    {.name = "faults", .help = "leave out the puzzles that are sound"},
    {0},
};

typedef struct {
    Intended intended;
    bool needs_keys;
    bool faults_only;
} Checker;

static bool print_row(FILE *out, const cluecore_result *result, cluecore_error **error) {
    const cluecore_key_status key = cluecore_result_key_status(result);
    const bool unique = cluecore_result_verdict(result) == CLUECORE_UNIQUE;
    csv_begin_row(out, result);
    fprintf(out, ",%s", unique ? cluecore_key_status_name(key) : "");
    if (!unique)
        csv_add_text(out, NULL);
    const bool whole = !unique || csv_add_grid(out, cluecore_result_puzzle(result),
                                               cluecore_result_solution(result, 0), error);
    return csv_end_row(out, result, error) && whole;
}

/* The library's reports pass over a missing key, which is a fault only where one is required. */
static bool print_keyless(const Invocation *invocation, Streams streams,
                          const cluecore_result *result, cluecore_error **error) {
    const unsigned colour = invocation->colour ? CLUECORE_TEXT_COLOUR : 0;
    if (!invocation->json)
        return print_report(
            streams, cluecore_result_text(result, CLUECORE_TEXT_MISSING_KEY | colour, error));
    char *object = cluecore_result_json(result, error);
    const bool made = object != NULL;
    if (made)
        fprintf(streams.out, "%.*s,\"key_status\":\"missing\"}\n",
                (int)(strrchr(object, '}') - object), object);
    cluecore_string_free(object);
    return made;
}

static Status report(const Batch *batch, const cluecore_result *result, Streams streams,
                     cluecore_error **error) {
    const Invocation *invocation = batch->invocation;
    const Checker *checker = batch->context;
    const cluecore_key_status key = cluecore_result_key_status(result);
    const bool lacks_key = checker->needs_keys && key == CLUECORE_KEY_MISSING;
    const bool bad_key = lacks_key || key == CLUECORE_KEY_WRONG || key == CLUECORE_KEY_UNREADABLE;
    const Status status = status_of_verdict(cluecore_result_verdict(result));
    bool printed = true;
    if (checker->faults_only && status == STATUS_YES && !bad_key) {
        summary_add_result(invocation->summary, result);
    } else if (invocation->csv || lacks_key) {
        summary_add_result(invocation->summary, result);
        printed = invocation->csv ? print_row(streams.out, result, error)
                                  : print_keyless(invocation, streams, result, error);
    } else {
        printed = print_result(invocation, streams, result, error);
    }
    if (!printed)
        return STATUS_ERROR;
    return checker->needs_keys && bad_key ? STATUS_NO : status;
}

static Status check(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                    cluecore_error **error) {
    cluecore_result *result = cluecore_check(puzzle, batch->invocation->options, error);
    const Status status = result ? report(batch, result, streams, error) : STATUS_ERROR;
    cluecore_result_free(result);
    return status;
}

static void prepare(const Batch *batch, Record *record) {
    Checker *checker = batch->context;
    intended_attach(&checker->intended, record);
}

static Status run(const Invocation *invocation) {
    Checker checker = {.needs_keys = invocation_value(invocation, "keys") ||
                                     invocation_value(invocation, "solution"),
                       .faults_only = invocation_value(invocation, "faults") != NULL};
    if (invocation->summary)
        invocation->summary->needs_keys = checker.needs_keys;
    Status status = STATUS_ERROR;
    if (intended_open(&checker.intended, invocation))
        status = batch_run(&(Batch){.invocation = invocation,
                                    .handle = check,
                                    .prepare = prepare,
                                    .context = &checker,
                                    .columns = "key,solution"});
    return status_worst(status, intended_close(&checker.intended) ? STATUS_YES : STATUS_NO);
}

const Command command_check = {
    .name = "check",
    .operands = "[INPUT...]",
    .summary = "Say whether each puzzle has one solution, several or none",
    .examples = "  cluecore check collection.txt\n"
                "  cluecore check --keys --faults --summary month.xlsx\n"
                "  cluecore check --json --timeout 5 < collection.txt\n",
    .flags = {flags, csv_flags, batch_flags, reading_flags, engine_flags, solving_flags,
              encoding_flags},
    .run = run,
};
