#include "formats/iss/statements.h"

#include "base/memory.h"
#include "formats/iss/nfa.h"

#include <stdlib.h>

typedef struct {
    IssImport *import;
    const Machine *machine;
    Text text;
    /* The states that a run may be in, and room for those of the next step. */
    int states[2][MAX_STATES];
    int count;
    bool is_listed[MAX_STATES];
} Stating;

/* Leaves in `states[0]` where so many breaks lead from a state. */
static bool follow_breaks(Stating *stating, int state, int breaks) {
    const Machine *machine = stating->machine;
    stating->states[0][0] = state;
    stating->count = 1;
    int64_t steps = 1;
    for (; breaks > 0 && stating->count && import_spend(stating->import, steps); breaks--) {
        int count = 0;
        steps = 1;
        for (const int *from = stating->states[0]; from < stating->states[0] + stating->count;
             from++) {
            for (int i = machine->firsts[*from]; i < machine->firsts[*from + 1]; i++, steps++) {
                const Transition *transition = &machine->transitions[i];
                if (transition->on_break && !stating->is_listed[transition->to]) {
                    stating->is_listed[transition->to] = true;
                    stating->states[1][count++] = transition->to;
                }
            }
        }
        for (stating->count = 0; stating->count < count; stating->count++) {
            stating->states[0][stating->count] = stating->states[1][stating->count];
            stating->is_listed[stating->states[1][stating->count]] = false;
        }
    }
    return import_spend(stating->import, steps + stating->count);
}

static void add_values(Stating *stating, Candidates values) {
    const Puzzle *puzzle = stating->import->puzzle;
    if (values == puzzle_all_values(puzzle)) {
        text_add(&stating->text, " any");
        return;
    }
    while (values) {
        const int lowest = candidates_lowest(values);
        const int highest = candidates_next(~values, lowest) - 1;
        text_printf(&stating->text, " %d", puzzle_number(puzzle, lowest));
        if (highest > lowest)
            text_printf(&stating->text, "-%d", puzzle_number(puzzle, highest));
        values &= ~candidates_up_to(highest);
    }
}

/* The transitions, with `offset` added to each state. */
static bool add_transitions(Stating *stating, int offset, bool with_breaks) {
    enum { STEPS_PER_TRANSITION = 3 };
    const Machine *machine = stating->machine;
    const int count = nfa_transition_count(machine);
    if (!import_spend(stating->import, (int64_t)STEPS_PER_TRANSITION * count))
        return false;
    for (const Transition *next = machine->transitions; next < machine->transitions + count;
         next++) {
        const bool on_break = with_breaks && next->on_break;
        if (!next->values && !on_break)
            continue;
        text_printf(&stating->text, "; %d -> %d on", offset + next->from, offset + next->to);
        add_values(stating, next->values);
        text_add(&stating->text, on_break ? " /" : "");
    }
    return true;
}

static bool add_ends(Stating *stating, int breaks_before, int breaks_after, int last_offset) {
    const Machine *machine = stating->machine;
    text_add(&stating->text, "start");
    for (int state = 0; state < machine->state_count; state++) {
        if (!machine->is_start[state])
            continue;
        if (!follow_breaks(stating, state, breaks_before))
            return false;
        for (int i = 0; i < stating->count; i++)
            text_printf(&stating->text, " %d", stating->states[0][i]);
    }
    text_add(&stating->text, "; accept");
    for (int state = 0; state < machine->state_count; state++) {
        if (!follow_breaks(stating, state, breaks_after))
            return false;
        bool accepts = false;
        for (int i = 0; i < stating->count; i++)
            accepts = accepts || machine->is_accepting[stating->states[0][i]];
        if (accepts)
            text_printf(&stating->text, " %d", last_offset + state);
    }
    return true;
}

/* Each part has its own copy of the states, and one break leads to the next as several would. */
static bool add_copies(Stating *stating, const int *breaks, int parts) {
    const int size = stating->machine->state_count;
    if (!add_ends(stating, breaks[0], breaks[parts], (parts - 1) * size))
        return false;
    for (int part = 0; part < parts; part++) {
        if (!add_transitions(stating, part * size, false))
            return false;
        for (int state = 0; part + 1 < parts && state < size; state++) {
            if (!follow_breaks(stating, state, breaks[part + 1]))
                return false;
            for (int i = 0; i < stating->count; i++)
                text_printf(&stating->text, "; %d -> %d on /", part * size + state,
                            (part + 1) * size + stating->states[0][i]);
        }
    }
    return true;
}

const Definition *iss_state_machine(IssImport *import, const Machine *machine, const int *breaks) {
    Stating *stating = memory_new(1, sizeof *stating);
    const Definition *definition = NULL;
    if (stating) {
        stating->import = import;
        stating->machine = machine;
        if (breaks ? add_copies(stating, breaks, import->builder.clue.part_count)
                   : add_ends(stating, 0, 0, 0) && add_transitions(stating, 0, true))
            definition = import_define(import, &stating->text);
        text_free(&stating->text);
    }
    if (!stating || import->arena.failed)
        error_no_memory(import->string->error);
    free(stating);
    return definition;
}
