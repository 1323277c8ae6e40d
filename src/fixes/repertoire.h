/* The kinds of clue and the rules that a puzzle's setter seems to have in mind. */
#ifndef FIXES_REPERTOIRE_H
#define FIXES_REPERTOIRE_H

#include "puzzle/puzzle.h"

typedef enum { FAMILIAR_USED, FAMILIAR_NAMED, FAMILIAR_COMMON, FAMILIAR_RARE } Familiarity;

/* A sort of clue, such as a V or a white dot: all of a clue but its place and any free number. */
typedef struct {
    Clue clue;
    Familiarity familiarity;
} Model;

typedef struct {
    Model *models; /* those that the puzzle uses come first */
    int count;
    RuleSet named_rules;
} Repertoire;

/* Check the arena for failure. The repertoire borrows from the puzzle. */
Repertoire repertoire_of(const Puzzle *puzzle, Arena *arena);

/* Whether the number tells what sort of clue it is, as on a dot, or is the setter's to choose. */
static inline bool kind_has_set_numbers(const ClueKind *kind) {
    return kind->usual_number || kind->number_names;
}

/* Whether the title or the prose names a kind. */
bool prose_names_kind(const Puzzle *puzzle, const ClueKind *kind);

#endif
