#include "propagate/nine/search.h"

#include <assert.h>

enum { NODE_WORK = 400 };

void nine_search_start(NineSearch *search, const Puzzle *puzzle, const Candidates *within) {
    Nine *whole = &search->parts[0];
    search->count = 1;
    nine_clear(whole);
    for (int i = 0; i < puzzle->clue_count; i++)
        nine_add_clue(whole, &puzzle->clues[i]);
    for (int cell = 0; within && cell < 81; cell++)
        nine_narrow(whole, cell, within[cell]);
}

static void split(NineSearch *search) {
    assert(search->count <= NINE_MAX_DEPTH);
    Nine *later = &search->parts[search->count - 1];
    Nine *next = &search->parts[search->count++];
    Places open;
    Places wide;
    nine_crowded(later, &open, &wide);
    const int cell = places_first(places_empty(open & ~wide) ? open : open & ~wide);
    int value = 1;
    while (places_empty(later->of[value - 1] & places_of_cell(cell)))
        value++;
    *next = *later;
    nine_narrow(next, cell, candidates_of(value));
    nine_narrow(later, cell, ~candidates_of(value));
}

SearchEvent nine_search_next(NineSearch *search, uint64_t *work, uint64_t work_limit, Value *grid) {
    while (search->count > 0) {
        if (*work >= work_limit)
            return SEARCH_PAUSED;
        *work += NODE_WORK;
        Nine *part = &search->parts[search->count - 1];
        const NineState state = nine_propagate(part);
        if (state == NINE_OPEN) {
            split(search);
            continue;
        }
        search->count--;
        if (state == NINE_SOLVED) {
            nine_grid(part, grid);
            return SEARCH_FOUND;
        }
    }
    return SEARCH_EXHAUSTED;
}

bool nine_search_remainder(const NineSearch *search, int index, Candidates cells[81]) {
    if (index >= search->count)
        return false;
    nine_candidates(&search->parts[search->count - 1 - index], cells);
    return true;
}
