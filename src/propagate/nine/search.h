/* Depth-first search of a puzzle that nine_applies() to. It allocates nothing. */
#ifndef PROPAGATE_NINE_SEARCH_H
#define PROPAGATE_NINE_SEARCH_H

#include "propagate/event.h"
#include "propagate/nine/kernel.h"

/* A guess fixes a value's triad in one box, and two guesses fix it in a whole band or stack. */
enum { NINE_MAX_DEPTH = 2 * 9 * 6 };

/* The parts of the space that are still to search. The last is next. */
typedef struct {
    const NineKernel *kernel;
    int count;
    NineBoard parts[NINE_MAX_DEPTH + 1];
} NineSearch;

/* `within` has the candidates of each cell, or is NULL. The search keeps neither argument. */
void nine_search_start(NineSearch *search, const Puzzle *puzzle, const Candidates *within);

/* Goes on to the next solution, which it writes; or pauses once `*work` has reached `work_limit`.
 * A unit of work is about a nanosecond's worth, and is counted alike on every processor. */
SearchEvent nine_search_next(NineSearch *search, uint64_t *work, uint64_t work_limit, Value *grid);

/* The disjoint parts that are still unsearched, in the order in which the search would take them.
 * Together they hold exactly the solutions not yet given. Returns false past the last. */
bool nine_search_remainder(const NineSearch *search, int index, Candidates cells[NINE_CELLS]);

#endif
