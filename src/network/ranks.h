/* Full rank reads each row and column as a number, from either end. These are its entries. */
#ifndef NETWORK_RANKS_H
#define NETWORK_RANKS_H

#include "network/lower.h"

/* The sides from which entries are read are the left, right, top and bottom. */
enum { SIDES = 4 };

/* Whether it is one square grid whose every row and column holds every value. */
bool ranks_fit(const Puzzle *puzzle);

/* For the definitions: below, at or above 0 as one entry of a full grid compares with another. Each
 * is given by its first cell and the step to its next. */
typedef struct {
    int start;
    int step;
} Entry;

Entry entry_at(const Puzzle *puzzle, int index);
int entries_compare(const Puzzle *puzzle, Entry a, Entry b, const Value *grid);

/* For lowering: the cell at some depth of a line that is read from a side. */
Cell ranks_cell(const Network *network, int side, int line, int depth);

typedef enum { IS_LESS = 1, IS_TIED = 2, IS_GREATER = 4 } Outcome;

/* A step of an automaton that reads a cell of one entry and then one of another, and so on. It ends
 * by testing that the second compares with the first as one of `outcomes`. */
enum { COMPARED = -1 };
State ranks_compare(State state, int value, bool is_last, unsigned outcomes);

#endif
