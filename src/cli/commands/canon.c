#include "batch.h"
#include "groups.h"

#include <search.h>
#include <string.h>

static const Flag flags[] = {
    {.name = "unique", .help = "skip a puzzle that is equivalent to an earlier one"},
    {.name = "original", .help = "with --unique, print the puzzles as they are, not their forms"},
    {.name = "groups", .help = "list the sets of equivalent puzzles by place and title"},
    {0},
};

/* The forms seen so far, in a tree of <search.h> that owns them. */
typedef struct {
    void *root;
} Seen;

static int by_text(const void *a, const void *b) {
    return strcmp(a, b);
}

static void forget_all(Seen *seen) {
    while (seen->root) {
        char *form = *(char **)seen->root;
        tdelete(form, &seen->root, by_text);
        cluecore_string_free(form);
    }
}

/* Every object has a verdict, so this checks the puzzle too. */
static bool print_json(const Invocation *invocation, Streams streams, const cluecore_puzzle *puzzle,
                       const char *form, cluecore_error **error) {
    cluecore_result *result = cluecore_check(puzzle, invocation->options, error);
    char *object = result ? cluecore_result_json(result, error) : NULL;
    const bool made = object != NULL;
    if (made)
        fprintf(streams.out, "{\"canonical\":\"%s\",%s", form, object + 1);
    cluecore_string_free(object);
    cluecore_result_free(result);
    return made;
}

static bool print_form(const Invocation *invocation, Streams streams, const cluecore_puzzle *puzzle,
                       const char *form, cluecore_error **error) {
    if (invocation->json)
        return print_json(invocation, streams, puzzle, form, error);
    if (invocation_value(invocation, "original"))
        return print_string(streams, cluecore_puzzle_format(puzzle, NULL, error));
    fprintf(streams.out, "%s\n", form);
    return true;
}

static Status canon(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                    cluecore_error **error) {
    Seen *seen = batch->context;
    char *form = cluecore_canonical_form(puzzle, batch->invocation->options, error);
    if (!form)
        return STATUS_ERROR;
    char *const *first = seen ? tsearch(form, &seen->root, by_text) : &form;
    if (!first)
        complain("out of memory");
    const bool is_new = first && *first == form;
    const bool done =
        is_new ? print_form(batch->invocation, streams, puzzle, form, error) : first != NULL;
    if (!seen || !is_new)
        cluecore_string_free(form);
    return done ? STATUS_YES : STATUS_ERROR;
}

static Status run(const Invocation *invocation) {
    const bool unique = invocation_value(invocation, "unique") != NULL;
    if (!unique && invocation_value(invocation, "original")) {
        complain("--original needs --unique");
        return STATUS_ERROR;
    }
    if (unique && invocation_value(invocation, "groups")) {
        complain("--groups does not go with --unique");
        return STATUS_ERROR;
    }
    if (invocation_value(invocation, "groups"))
        return groups_run(invocation);
    Seen seen = {NULL};
    const Status status = batch_run(&(Batch){.invocation = invocation,
                                             .handle = canon,
                                             .context = unique ? &seen : NULL,
                                             .sequential = unique});
    forget_all(&seen);
    return status;
}

const Command command_canon = {
    .name = "canon",
    .operands = "[INPUT...]",
    .summary = "Print the form that equivalent classic puzzles share",
    .examples = "  cluecore canon sunday.sdk\n"
                "  cluecore canon --groups month.xlsx\n"
                "  cluecore canon --unique --original collection.txt\n",
    .flags = {flags, PRODUCTION_FLAGS, reading_flags, solving_flags},
    .run = run,
};
