/* A step that is available stays so, or becomes needless, whatever else is taken. So the band does
 * not depend on the order of the steps, and here they are taken as they come. */
#include "explanation/rating.h"

#include "base/tuning.h"
#include "network/implied.h"
#include "techniques/cases.h"
#include "techniques/joints.h"

bool rating_lower(Task *task, const Puzzle *puzzle, Network *network) {
    return task_lower(task, puzzle, network) &&
           network_add_implied_sums(network, MAX_IMPLIED_TERMS, &task->error);
}

bool rating_chain(Task *task, const Network *network, Chain *chain) {
    if (!chain_init(chain, network, task_poll, task, &task->error))
        return false;
    joints_add(&chain->trail, &chain->arena);
    return !chain->arena.failed || error_no_memory(&task->error);
}

/* Takes all steps of the simplest technique within the band that has any. */
static bool take_steps(Chain *chain, cluecore_band band, Moment *since) {
    Trail *trail = &chain->trail;
    chain->found.count = 0;
    for (int i = 0; i < TECHNIQUE_COUNT && techniques[i]->band <= band && !chain->found.count;
         i++) {
        techniques[i]->find(techniques[i], trail, since[i], &chain->found);
        since[i] = trail->now + 1;
    }
    bool progress = false;
    for (int i = 0; i < chain->found.count; i++)
        progress |= trail_take(trail, &chain->found.items[i]);
    return progress;
}

/* Removes one candidate that leads to a contradiction, looking on from `*cell`. */
static bool remove_failing(Chain *chain, Tier last, int *cell) {
    Trail *trail = &chain->trail;
    const int count = trail->layout->cell_count;
    for (int i = 0; i < count && !chain_stopped(chain); i++, *cell = (*cell + 1) % count) {
        FOR_EACH_VALUE (value, trail->cells[*cell]) {
            Step step = step_assuming(*cell, value);
            if (cases_try(chain, &step, (Reach){TIER_DIRECT, last, ANY_ROUNDS}).size) {
                step.technique = &denial;
                return trail_take(trail, &step);
            }
        }
    }
    return false;
}

static cluecore_band find_band(Chain *chain, cluecore_band ceiling) {
    Moment since[TECHNIQUE_COUNT] = {0};
    cluecore_band band = CLUECORE_BAND_EASY;
    int cell = 0;
    trail_start(&chain->trail);
    while (!trail_is_solved(&chain->trail) && band <= ceiling && band < CLUECORE_BAND_EXTREME &&
           !chain_stopped(chain)) {
        if (take_steps(chain, band, since))
            continue;
        if (band < CLUECORE_BAND_EXPERT || !(remove_failing(chain, TIER_CROSSING, &cell) ||
                                             remove_failing(chain, TIER_PATTERN, &cell)))
            band++;
    }
    return band;
}

bool rating_band(Task *task, const Puzzle *puzzle, cluecore_band ceiling, cluecore_band *band) {
    Network network;
    Chain chain = {0};
    if (rating_lower(task, puzzle, &network) && rating_chain(task, &network, &chain))
        *band = find_band(&chain, ceiling);
    const bool finished = !task_stopped(task);
    task->effort += chain_work(&chain);
    chain_free(&chain);
    network_free(&network);
    return finished;
}
