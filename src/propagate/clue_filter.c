#include "propagate/clue_filter.h"

enum { NINE_WORK = 250 };

bool sieve_init(Sieve *sieve, const Network *network, cluecore_error **error) {
    *sieve = (Sieve){.network = network, .is_nine = nine_applies(network->puzzle)};
    if (!board_init(&sieve->board, network, error))
        return false;
    sieve->saved =
        arena_new(&sieve->board.arena, (size_t)network->layout->cell_count, sizeof(Candidates));
    return sieve->saved || error_no_memory(error);
}

void sieve_free(Sieve *sieve) {
    board_free(&sieve->board);
}

void sieve_reset(Sieve *sieve) {
    const Network *network = sieve->network;
    nine_clear(&sieve->nine);
    if (sieve->is_nine)
        return;
    for (int cell = 0; cell < network->layout->cell_count; cell++)
        sieve->saved[cell] = candidates_up_to(network->layout->size);
    board_restore(&sieve->board, sieve->saved);
    /* A rule binds two cells, so it has nothing to say until one of them changes. */
    for (int i = 0; i < network->constraint_count; i++)
        sieve->board.active[i] = i >= network->clue_starts[network->puzzle->clue_count] &&
                                 !network->constraints[i].implied;
}

static bool propagate(Sieve *sieve) {
    const bool consistent = board_propagate(&sieve->board, DEDUCE_SINGLES);
    sieve->work += 2 * sieve->board.work;
    sieve->board.work = 0;
    return consistent;
}

bool sieve_add(Sieve *sieve, int clue) {
    const Network *network = sieve->network;
    if (sieve->is_nine) {
        Nine trial = sieve->nine;
        nine_add_clue(&trial, &network->puzzle->clues[clue]);
        sieve->work += NINE_WORK;
        if (nine_propagate(&trial) == NINE_IMPOSSIBLE)
            return false;
        sieve->nine = trial;
        return true;
    }
    bool consistent = true;
    for (int i = network->clue_starts[clue]; consistent && i < network->clue_starts[clue + 1]; i++)
        consistent = board_activate(&sieve->board, i);
    if (consistent && propagate(sieve)) {
        board_save(&sieve->board, sieve->saved);
        return true;
    }
    board_restore(&sieve->board, sieve->saved);
    for (int i = network->clue_starts[clue]; i < network->clue_starts[clue + 1]; i++)
        sieve->board.active[i] = false;
    return false;
}

const Candidates *sieve_candidates(Sieve *sieve) {
    if (sieve->is_nine)
        nine_candidates(&sieve->nine, sieve->saved);
    return sieve->saved;
}
