/* A cell whose number says which cell of a unit holds a certain other number. */
#ifndef CLUES_COMMON_INDEXING_H
#define CLUES_COMMON_INDEXING_H

#include "network/lower.h"

/* For a clue in one cell that goes by its place in the grid. */
const char *indexer_complete(const Puzzle *puzzle, Clue *clue);

/* If `index` holds n, the n-th of the cells holds `number`. */
void indexing_lower(Network *network, Cell index, Span cells, int number, bool cells_differ);

#endif
