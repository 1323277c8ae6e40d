#include "propagate/nine/search.h"

#include "base/tuning.h"

#include <assert.h>

void nine_search_start(NineSearch *search, const Puzzle *puzzle, const Candidates *within) {
    assert(nine_applies(puzzle));
    search->kernel = nine_kernel_fastest();
    search->count = 1;
    NineBoard *whole = &search->parts[0];
    nine_board_clear(whole);
    for (int i = 0; i < puzzle->clue_count; i++)
        nine_board_add_clue(whole, &puzzle->clues[i]);
    if (within)
        for (int cell = 0; cell < NINE_CELLS; cell++)
            nine_board_narrow(whole, (Cell)cell, within[cell]);
}

SearchEvent nine_search_next(NineSearch *search, uint64_t *work, uint64_t work_limit, Value *grid) {
    const NineKernel *kernel = search->kernel;
    while (search->count > 0) {
        if (*work >= work_limit)
            return SEARCH_PAUSED;
        NineBoard *part = &search->parts[search->count - 1];
        if (!kernel->propagate(part, work)) {
            search->count--;
            continue;
        }
        *work += NINE_BRANCH_EFFORT;
        if (!kernel->branch(part, part + 1)) {
            kernel->write_grid(part, grid);
            search->count--;
            return SEARCH_FOUND;
        }
        assert(search->count <= NINE_MAX_DEPTH);
        search->count++;
    }
    return SEARCH_EXHAUSTED;
}

bool nine_search_remainder(const NineSearch *search, int index, Candidates cells[NINE_CELLS]) {
    assert(index >= 0);
    if (index >= search->count)
        return false;
    nine_board_candidates(&search->parts[search->count - 1 - index], cells);
    return true;
}
