/* A relation between two cells, from a formula in a and b or a table such as "1 2, 1 3, 2 1". */
#ifndef CLUES_OWN_RELATION_H
#define CLUES_OWN_RELATION_H

#include "network/network.h"

/* A ClueKind.compile that makes a Relation. */
const void *relation_compile(const Puzzle *puzzle, Definition *definition, Arena *arena,
                             cluecore_error **error);

static inline Relation relation_of(const Clue *clue) {
    return *(const Relation *)clue->definition->compiled;
}

static inline bool relation_allows(Relation relation, int first_value, int second_value) {
    return candidates_has(relation.supports[0][first_value - 1], second_value);
}

#endif
