#include "propagate/clue_filter.h"

#include "base/tuning.h"

bool clue_filter_init(ClueFilter *filter, const Network *network, cluecore_error **error) {
    *filter = (ClueFilter){.network = network, .is_nine = nine_applies(network->puzzle)};
    if (!board_init(&filter->board, network, STRENGTH_PLAIN, error))
        return false;
    filter->saved =
        arena_new(&filter->board.arena, (size_t)network->layout->cell_count, sizeof(Candidates));
    return filter->saved || error_no_memory(error);
}

void clue_filter_free(ClueFilter *filter) {
    board_free(&filter->board);
}

void clue_filter_reset(ClueFilter *filter) {
    const Network *network = filter->network;
    nine_board_clear(&filter->nine);
    if (filter->is_nine)
        return;
    board_undo(&filter->board, 0);
    /* A rule binds two cells, so it has nothing to say until one of them changes. */
    for (int i = 0; i < network->constraint_count; i++)
        filter->board.active[i] = i >= network->clue_starts[network->puzzle->clue_count] &&
                                  !network->constraints[i].implied;
}

static bool propagate(ClueFilter *filter) {
    const bool consistent = board_propagate(&filter->board, DEDUCE_SINGLES);
    filter->work += BOARD_WORK_EFFORT * filter->board.work;
    filter->board.work = 0;
    return consistent;
}

bool clue_filter_add(ClueFilter *filter, int clue) {
    const Network *network = filter->network;
    if (filter->is_nine) {
        NineBoard trial = filter->nine;
        nine_board_add_clue(&trial, &network->puzzle->clues[clue]);
        if (!nine_kernel_fastest()->propagate(&trial, &filter->work))
            return false;
        filter->nine = trial;
        return true;
    }
    const int before = filter->board.trail_length;
    bool consistent = true;
    for (int i = network->clue_starts[clue]; consistent && i < network->clue_starts[clue + 1]; i++)
        consistent = board_activate(&filter->board, i);
    if (consistent && propagate(filter))
        return true;
    board_undo(&filter->board, before);
    for (int i = network->clue_starts[clue]; i < network->clue_starts[clue + 1]; i++)
        filter->board.active[i] = false;
    return false;
}

const Candidates *clue_filter_candidates(ClueFilter *filter) {
    if (!filter->is_nine)
        return filter->board.cells;
    nine_board_candidates(&filter->nine, filter->saved);
    return filter->saved;
}
