#include "intended.h"

#include "messages.h"

#include <inttypes.h>

/* A key is read before its puzzle, so a bare one is taken for a square with values from 1. */
static void advise(Intended *intended, const cluecore_puzzle *puzzle) {
    const int side = cluecore_puzzle_value_count(puzzle);
    if (intended->advised ||
        (cluecore_puzzle_rows(puzzle) == side && cluecore_puzzle_columns(puzzle) == side &&
         cluecore_puzzle_cell_count(puzzle) == side * side &&
         cluecore_puzzle_number(puzzle, 1) == 1))
        return;
    intended->advised = true;
    complain("--solution is read apart from the puzzle: put the puzzle's 'size', 'values' and "
             "'grids' lines above the key, or give them as --size, --values and --grids");
}

/* No puzzle will be read after this, so the first can be spent on the advice. */
static void advise_for_first(Intended *intended, const Invocation *invocation) {
    Inputs inputs = inputs_of(invocation);
    inputs.selection = NULL;
    Record first;
    if (inputs_next(&inputs, &first) && first.puzzle)
        advise(intended, first.puzzle);
    record_free(&first);
    inputs_close(&inputs);
}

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
        const bool is_in_grid = cluecore_error_line(intended->current.error) != 0;
        report_error(intended->current.error);
        intended->current.error = NULL;
        if (is_in_grid)
            advise_for_first(intended, invocation);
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
    if (record->puzzle && record->error)
        advise(intended, record->puzzle);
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
