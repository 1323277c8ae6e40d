/* Groups of values that the setter lists, as in "1 2 3, 4 5 6". No value is in two. */
#ifndef CLUES_OWN_VALUE_GROUPS_H
#define CLUES_OWN_VALUE_GROUPS_H

#include "puzzle/puzzle.h"

typedef struct {
    int count;
    Candidates values[MAX_VALUES];
    Candidates others[MAX_VALUES]; /* for each value in a group, those of all the other groups */
} ValueGroups;

/* A ClueKind.compile. */
const void *value_groups_compile(const Puzzle *puzzle, Definition *definition, Arena *arena,
                                 cluecore_error **error);

static inline const ValueGroups *value_groups_of(const Clue *clue) {
    return clue->definition->compiled;
}

#endif
