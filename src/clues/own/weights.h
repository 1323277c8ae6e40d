/* A weighted sum and what it is compared with, such as "2 1 -1 >= 10". */
#ifndef CLUES_OWN_WEIGHTS_H
#define CLUES_OWN_WEIGHTS_H

#include "clues/own/lexer.h"

enum { MAX_WEIGHT = 100000 };

typedef struct {
    const int *items; /* one for each cell, or NULL if all are 1 */
    int count;
    Comparator comparator;
    int target;
    int target_at; /* where it starts in the text */
} Weights;

/* A ClueKind.compile that makes Weights. */
const void *weights_compile(const Puzzle *puzzle, Definition *definition, Arena *arena,
                            cluecore_error **error);

static inline const Weights *weights_of(const Clue *clue) {
    return clue->definition->compiled;
}

static inline int weight_at(const Weights *weights, int index) {
    return weights->items ? weights->items[index] : 1;
}

#endif
