/* Takes a puzzle's clues one at a time, and turns away those that deduction shows to conflict with
 * the ones before. It spares the solver the easy questions in a search for cores. */
#ifndef PROPAGATE_CLUE_FILTER_H
#define PROPAGATE_CLUE_FILTER_H

#include "propagate/board.h"
#include "propagate/nine/kernel.h"

typedef struct {
    const Network *network;
    bool is_nine;
    NineBoard nine;
    Board board;
    Candidates *saved;
    uint64_t work; /* as a Presolver's; the caller may reset it */
} ClueFilter;

/* Free the filter in any case, and reset it before use. */
bool clue_filter_init(ClueFilter *filter, const Network *network, cluecore_error **error);
void clue_filter_free(ClueFilter *filter);

/* Leaves only the rules. */
void clue_filter_reset(ClueFilter *filter);

/* Returns false, and changes nothing, if the clue leads to a contradiction. */
bool clue_filter_add(ClueFilter *filter, int clue);

/* The candidates under the clues taken so far. They last until the next call. */
const Candidates *clue_filter_candidates(ClueFilter *filter);

#endif
