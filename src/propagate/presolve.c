#include "propagate/presolve.h"

#include "base/tuning.h"
#include "propagate/board.h"

#include <assert.h>
#include <string.h>

typedef struct {
    Presolver *presolver;
    Board board;
    Candidates *base;     /* the board before a trial */
    Candidates *harmless; /* placements that followed from a trial that held, so would hold too */
    Value *grid;
    bool progress;
    int64_t gain; /* of the trials in the present cell: the product of the values ruled out */
} Prober;

static Presolved show_if_solved(Prober *prober, Presolved solved) {
    if (!candidates_to_grid(prober->board.cells, prober->board.layout->cell_count, prober->grid))
        return PRESOLVED_OPEN;
    return prober->presolver->found(prober->presolver->context, prober->grid) ? solved
                                                                              : PRESOLVED_STOPPED;
}

/* The lowest value of the first open cell that has the fewest: a split for want of a better. */
static Placement narrowest_placement(const Candidates *cells, int cell_count) {
    Placement best = {0};
    int fewest = MAX_VALUES + 1;
    for (int cell = 0; cell < cell_count; cell++) {
        const int count = candidates_count(cells[cell]);
        if (count > 1 && count < fewest) {
            fewest = count;
            best = (Placement){(Cell)cell, (Value)candidates_lowest(cells[cell])};
        }
    }
    return best;
}

static Presolved settle(Prober *prober) {
    if (!board_propagate(&prober->board, DEDUCE_BOX_LINE))
        return PRESOLVED_EXHAUSTED;
    memcpy(prober->base, prober->board.cells,
           (size_t)prober->board.layout->cell_count * sizeof *prober->base);
    return show_if_solved(prober, PRESOLVED_EXHAUSTED);
}

static Presolved probe(Prober *prober, int cell, int value) {
    Board *board = &prober->board;
    const int before = board->trail_length;
    if (!board_narrow(board, cell, candidates_of(value)) ||
        !board_propagate(board, DEDUCE_SINGLES)) {
        board_undo(board, before);
        board_narrow(board, cell, ~candidates_of(value));
        prober->progress = true;
        return settle(prober);
    }
    assert(board->cells[cell] == candidates_of(value));
    int removed = 0;
    for (int i = before; i < board->trail_length; i++) {
        const Cell other = board->trail[i].cell;
        const Candidates left = board->cells[other];
        if (board->trail[i].before != prober->base[other])
            continue;
        removed += candidates_count(left ^ prober->base[other]);
        prober->harmless[other] |= candidates_single(left) ? left : 0;
    }
    prober->gain *= removed;
    const Presolved outcome = show_if_solved(prober, PRESOLVED_OPEN);
    board_undo(board, before);
    return outcome;
}

/* Tries the values of each cell that has two. */
static Presolved probe_round(Prober *prober) {
    Presolver *presolver = prober->presolver;
    int64_t best_gain = 0;
    const int cell_count = prober->board.layout->cell_count;
    Presolved outcome = PRESOLVED_OPEN;
    for (int cell = 0; cell < cell_count; cell++)
        prober->harmless[cell] = 0;
    for (int cell = 0; cell < cell_count && outcome == PRESOLVED_OPEN; cell++) {
        if (candidates_count(prober->base[cell]) != 2)
            continue;
        if (presolver->interrupted(presolver->context))
            return PRESOLVED_STOPPED;
        prober->gain = 1;
        FOR_EACH_VALUE (value, prober->base[cell] & ~prober->harmless[cell])
            if (outcome == PRESOLVED_OPEN && !candidates_single(prober->base[cell]))
                outcome = probe(prober, cell, value);
        if (prober->gain > best_gain) {
            best_gain = prober->gain;
            presolver->split =
                (Placement){(Cell)cell, (Value)candidates_lowest(prober->base[cell])};
        }
    }
    return outcome;
}

static Presolved run(Prober *prober, const Candidates *within) {
    Board *board = &prober->board;
    if (!board_start(board, within))
        return PRESOLVED_EXHAUSTED;
    Presolved outcome = settle(prober);
    prober->progress = prober->presolver->probe;
    while (outcome == PRESOLVED_OPEN && prober->progress) {
        prober->progress = false;
        prober->presolver->split = (Placement){0};
        outcome = probe_round(prober);
    }
    if (outcome == PRESOLVED_OPEN && prober->presolver->probe && !prober->presolver->split.value)
        prober->presolver->split = narrowest_placement(prober->base, board->layout->cell_count);
    return outcome;
}

Presolved presolve_network(Presolver *presolver, const Network *network, const Candidates *within,
                           Candidates *candidates, cluecore_error **error) {
    Prober prober = {.presolver = presolver};
    prober.base = candidates;
    Presolved outcome = PRESOLVED_FAILED;
    if (board_init(&prober.board, network, STRENGTH_PLAIN, error)) {
        const size_t cell_count = (size_t)network->layout->cell_count;
        prober.harmless = arena_new(&prober.board.arena, cell_count, sizeof(Candidates));
        prober.grid = arena_new(&prober.board.arena, cell_count, sizeof(Value));
        if (prober.harmless && prober.grid)
            outcome = run(&prober, within);
        else
            error_no_memory(error);
    }
    presolver->work += BOARD_WORK_EFFORT * prober.board.work;
    board_free(&prober.board);
    return outcome;
}
