#include "clues/own/machines.h"

#include "base/memory.h"
#include "base/set.h"

#include <stdlib.h>

static void fail_for_memory(Lexer *lexer) {
    if (!lexer->failed)
        error_no_memory(lexer->error);
    lexer->failed = true;
}

void machine_add(MachineBuilder *builder, Transition transition) {
    if (builder->transition_count == MAX_MACHINE_TRANSITIONS)
        lexer_refuse(builder->lexer, MAX_MACHINE_TRANSITIONS, "transitions");
    if (builder->lexer->failed)
        return;
    Transition *transitions = memory_reserve(builder->transitions, &builder->capacity,
                                             builder->transition_count + 1, sizeof *transitions);
    if (!transitions) {
        fail_for_memory(builder->lexer);
        return;
    }
    builder->transitions = transitions;
    transitions[builder->transition_count++] = transition;
}

static const Machine *keep_machine(const MachineBuilder *builder, Arena *arena) {
    const size_t states = (size_t)builder->state_count;
    Transition *sorted = arena_new(arena, builder->transition_count, sizeof *sorted);
    int *firsts = arena_new(arena, states + 1, sizeof *firsts);
    if (!sorted || !firsts)
        return NULL;
    for (size_t i = 0; i < builder->transition_count; i++)
        firsts[builder->transitions[i].from]++;
    for (size_t state = 0; state < states; state++)
        firsts[state + 1] += firsts[state];
    for (size_t i = builder->transition_count; i-- > 0;)
        sorted[--firsts[builder->transitions[i].from]] = builder->transitions[i];
    const Machine machine = {.state_count = builder->state_count,
                             .is_start = arena_copy(arena, builder->is_start, states, sizeof(bool)),
                             .is_accepting =
                                 arena_copy(arena, builder->is_accepting, states, sizeof(bool)),
                             .transitions = sorted,
                             .firsts = firsts};
    return arena->failed ? NULL : arena_copy(arena, &machine, 1, sizeof machine);
}

const Machine *machine_finish(MachineBuilder *builder, Arena *arena) {
    const Machine *machine = builder->lexer->failed ? NULL : keep_machine(builder, arena);
    if (!machine)
        fail_for_memory(builder->lexer);
    free(builder->transitions);
    return machine;
}

/* Moves the states on by a value, or by a break for 0. `spare` is room to work in. */
static void advance(const Machine *machine, Set states, Set spare, int value) {
    set_clear(spare);
    FOR_EACH_MEMBER (state, states) {
        for (int i = machine->firsts[state]; i < machine->firsts[state + 1]; i++) {
            const Transition *transition = &machine->transitions[i];
            if (value ? candidates_has(transition->values, value) : transition->on_break)
                set_add(spare, transition->to);
        }
    }
    set_copy(states, spare);
}

bool machine_accepts(const Machine *machine, const Cell *cells, const int *lengths, int line_count,
                     const Value *grid) {
    uint64_t bits[2][MAX_STATES / 64 + 1] = {{0}};
    const Set states = {bits[0], set_words(machine->state_count)};
    const Set spare = {bits[1], states.words};
    for (int state = 0; state < machine->state_count; state++)
        if (machine->is_start[state])
            set_add(states, state);
    for (int line = 0; line < line_count; line++) {
        if (line)
            advance(machine, states, spare, 0);
        for (int i = 0; i < lengths[line]; i++)
            advance(machine, states, spare, grid[*cells++]);
    }
    FOR_EACH_MEMBER (state, states)
        if (machine->is_accepting[state])
            return true;
    return false;
}
