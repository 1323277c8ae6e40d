/* Cages that are given as a label for each cell and a sum for each label. */
#ifndef FORMATS_NOTATIONS_CAGES_H
#define FORMATS_NOTATIONS_CAGES_H

#include "puzzle/puzzle.h"

enum { NO_CAGE = -1, CAGE_LABELS = 256 };

typedef struct {
    int labels[MAX_CELLS]; /* for each cell: below CAGE_LABELS, or NO_CAGE */
    int sums[CAGE_LABELS]; /* 0 for a cage that has none */
} Cages;

const ClueKind *cage_kind(void);

/* Adds the cages in the order of their first cells. */
bool cages_add(const Cages *cages, Puzzle *puzzle, cluecore_error **error);

#endif
