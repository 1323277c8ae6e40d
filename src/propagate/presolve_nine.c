#include "propagate/presolve.h"

#include "propagate/nine.h"

enum { PROPAGATION_WORK = 400 };

typedef struct {
    Presolver *presolver;
    Nine nine;
    Nine harmless; /* placements that followed from a trial that held, so would hold too */
    bool progress;
    int gain; /* of the trials in the present cell: the product of the values ruled out */
} Prober;

static Presolved show(const Prober *prober, const Nine *solved, Presolved outcome) {
    Value grid[81];
    nine_grid(solved, grid);
    return prober->presolver->found(prober->presolver->context, grid) ? outcome : PRESOLVED_STOPPED;
}

static Presolved settle(Prober *prober) {
    prober->presolver->work += PROPAGATION_WORK;
    const NineState state = nine_propagate(&prober->nine);
    if (state == NINE_SOLVED)
        return show(prober, &prober->nine, PRESOLVED_EXHAUSTED);
    return state == NINE_OPEN ? PRESOLVED_OPEN : PRESOLVED_EXHAUSTED;
}

static Presolved probe(Prober *prober, int cell, int value) {
    Nine trial = prober->nine;
    nine_narrow(&trial, cell, candidates_of(value));
    prober->presolver->work += PROPAGATION_WORK;
    const NineState state = nine_propagate(&trial);
    if (state == NINE_IMPOSSIBLE) {
        nine_narrow(&prober->nine, cell, ~candidates_of(value));
        prober->progress = true;
        return settle(prober);
    }
    Places open;
    Places unused;
    nine_crowded(&trial, &open, &unused);
    for (int i = 0; i < 9; i++)
        prober->harmless.of[i] |= trial.of[i] & ~open;
    prober->gain *= nine_count(&prober->nine) - nine_count(&trial) + 1;
    return state == NINE_SOLVED ? show(prober, &trial, PRESOLVED_OPEN) : PRESOLVED_OPEN;
}

static Presolved probe_cell(Prober *prober, int cell, int *best_gain) {
    const Places place = places_of_cell(cell);
    int value = 0;
    prober->gain = 1;
    for (int i = 0; i < 9; i++) {
        if (places_empty(prober->nine.of[i] & place))
            continue;
        value = i + 1;
        const Presolved outcome = places_empty(prober->harmless.of[i] & place)
                                      ? probe(prober, cell, value)
                                      : PRESOLVED_OPEN;
        if (outcome != PRESOLVED_OPEN)
            return outcome;
    }
    if (prober->gain > *best_gain) {
        *best_gain = prober->gain;
        prober->presolver->split = (Placement){(Cell)cell, (Value)value};
    }
    return PRESOLVED_OPEN;
}

/* Tries the values of each cell that has two. */
static Presolved probe_round(Prober *prober) {
    Presolved outcome = PRESOLVED_OPEN;
    int best_gain = 0;
    prober->harmless = (Nine){{{0}}};
    prober->progress = false;
    prober->presolver->split = (Placement){0};
    Places untried = ~(Places){0};
    while (outcome == PRESOLVED_OPEN) {
        Places open;
        Places wide;
        nine_crowded(&prober->nine, &open, &wide);
        if (places_empty(open & ~wide & untried))
            break;
        const int cell = places_first(open & ~wide & untried);
        untried &= ~places_of_cell(cell);
        outcome = probe_cell(prober, cell, &best_gain);
    }
    return outcome;
}

Presolved presolve_nine(Presolver *presolver, const Puzzle *puzzle, const Candidates *within,
                        Candidates *candidates) {
    Prober prober = {.presolver = presolver, .progress = presolver->probe};
    nine_clear(&prober.nine);
    for (int i = 0; i < puzzle->clue_count; i++)
        nine_add_clue(&prober.nine, &puzzle->clues[i]);
    for (int cell = 0; within && cell < 81; cell++)
        nine_narrow(&prober.nine, cell, within[cell]);

    Presolved outcome = settle(&prober);
    while (outcome == PRESOLVED_OPEN && prober.progress)
        outcome = probe_round(&prober);
    if (outcome != PRESOLVED_OPEN)
        return outcome;
    nine_candidates(&prober.nine, candidates);
    if (presolver->probe && !presolver->split.value)
        presolver->split = narrowest_placement(candidates, 81);
    return outcome;
}
