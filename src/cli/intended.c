#include "intended.h"

#include "messages.h"

#include <inttypes.h>

bool intended_open(Intended *intended, const Invocation *invocation) {
    const NameList *files = &invocation->solutions;
    *intended = (Intended){.given = files->count > 0,
                           .selection = invocation->selection,
                           .inputs = {.names = (const char *const *)files->names,
                                      .count = files->count,
                                      .options = invocation->options},
                           .grids_read = 1};
    if (!intended->given)
        return true;
    if (inputs_next(&intended->inputs, &intended->current) && intended->current.error) {
        report_error(intended->current.error);
        intended->current.error = NULL;
    }
    return intended->current.puzzle != NULL;
}

static void advance(Intended *intended) {
    Record next;
    const bool more = inputs_next(&intended->inputs, &next);
    intended->grids_read += more;
    intended->ran_out = !more && intended->grids_read > 1;
    if (more || intended->ran_out) {
        record_free(&intended->current);
        intended->current = next;
    }
}

void intended_attach(Intended *intended, Record *record) {
    if (!intended->given)
        return;
    /* The records that --at passes over have their solutions too. */
    const uint64_t position =
        intended->selection ? intended->selection->position : intended->puzzles_seen + 1;
    while (intended->puzzles_seen < position)
        if (intended->puzzles_seen++)
            advance(intended);
    if (record->puzzle && intended->current.puzzle) {
        cluecore_puzzle_take_key(record->puzzle, intended->current.puzzle, &record->error);
    } else if (record->puzzle) {
        record->error = intended->current.error;
        intended->current.error = NULL;
    }
}

static void warn_of_surplus(Intended *intended) {
    uint64_t grids = intended->grids_read;
    for (Record record; inputs_next(&intended->inputs, &record); record_free(&record))
        grids++;
    if (grids > intended->puzzles_seen)
        complain("warning: --solution has %" PRIu64 " grids for %" PRIu64 " puzzle%s", grids,
                 intended->puzzles_seen, intended->puzzles_seen == 1 ? "" : "s");
}

bool intended_close(Intended *intended) {
    if (intended->puzzles_seen && !intended->selection && !output_failed())
        warn_of_surplus(intended);
    record_free(&intended->current);
    inputs_close(&intended->inputs);
    if (intended->ran_out)
        complain("--solution has %" PRIu64 " grids for %" PRIu64 " puzzles", intended->grids_read,
                 intended->puzzles_seen);
    return !intended->ran_out;
}
