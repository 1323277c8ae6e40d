/* What automata and regular expressions share: putting a Machine together, and running it. */
#ifndef CLUES_OWN_MACHINES_H
#define CLUES_OWN_MACHINES_H

#include "clues/own/lexer.h"
#include "network/machine.h"

enum { MAX_MACHINE_TRANSITIONS = 250000 };

/* Set `lexer` in a zeroed one. It takes any failure. */
typedef struct {
    Lexer *lexer;
    int state_count;
    bool is_start[MAX_STATES];
    bool is_accepting[MAX_STATES];
    Transition *transitions;
    size_t transition_count;
    size_t capacity;
} MachineBuilder;

void machine_add(MachineBuilder *builder, Transition transition);

/* Frees what the builder holds. Returns NULL if anything has failed. */
const Machine *machine_finish(MachineBuilder *builder, Arena *arena);

/* Whether it accepts what a full grid has in some lines, which follow each other in `cells`. */
bool machine_accepts(const Machine *machine, const Cell *cells, const int *lengths, int line_count,
                     const Value *grid);

static inline const Machine *machine_of(const Clue *clue) {
    return clue->definition->compiled;
}

/* Each is a ClueKind.compile that makes a Machine. */
const void *machine_from_statements(const Puzzle *puzzle, Definition *definition, Arena *arena,
                                    cluecore_error **error);
const void *machine_from_pattern(const Puzzle *puzzle, Definition *definition, Arena *arena,
                                 cluecore_error **error);

#endif
