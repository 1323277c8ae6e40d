#include "search/strategy.h"

#include "base/memory.h"
#include "base/tuning.h"

/* Where one of these is slow to find a solution, another is nearly always quick. */
static const struct {
    const char *model;
    Style style;
    uint64_t steps;
} short_runs[] = {
    {"triad", STYLE_STABLE, FIRST_SHORT_RUN},
    {"triad", STYLE_FOCUSED, SECOND_SHORT_RUN},
    {"extended", STYLE_STABLE, THIRD_SHORT_RUN},
};

bool strategy_is_sat_only(const Settings *settings) {
    return settings->engine || settings->backend || settings->amo || settings->model ||
           settings->sums || settings->dedupe || settings->presolve != PRESOLVE_DEFAULT;
}

static Strategy as_set(const Settings *settings, const char *preferred) {
    return (Strategy){
        .backend = backend_choose(settings, preferred),
        .recipe = recipe_of(settings),
        .setup = {.settings = settings, .seed = settings->seed},
    };
}

static int open_placements(int cell_count, const Candidates *candidates) {
    int count = 0;
    for (int cell = 0; cell < cell_count; cell++)
        count += candidates_single(candidates[cell]) ? 0 : candidates_count(candidates[cell]);
    return count;
}

/* Whether so little is left that setting a solver up costs about as much as running it. */
static bool is_small(int cell_count, const Candidates *candidates) {
    return open_placements(cell_count, candidates) <= SMALL_PLACEMENTS;
}

Strategy strategy_for_search(const Settings *settings, const Network *network,
                             const Candidates *candidates) {
    const bool small = candidates && is_small(network->layout->cell_count, candidates);
    Strategy strategy = as_set(settings, small ? "picosat" : "cadical");
    strategy.recipe.candidates = candidates;
    strategy.setup.plain = small;
    return strategy;
}

/* With few values placed and no clue across cells, a first solution comes at once or very late. */
static bool is_heavy_tailed(const Network *network, const Candidates *candidates) {
    const Layout *layout = network->layout;
    for (int i = 0; i < network->constraint_count; i++)
        if (network->constraints[i].kind != CONSTRAINT_DOMAIN)
            return false;
    return 2 * open_placements(layout->cell_count, candidates) >
               layout->cell_count * layout->value_count &&
           !is_small(layout->cell_count, candidates);
}

Attempts attempts_for(const Settings *settings, const Network *network,
                      const Candidates *candidates, int setbacks) {
    const bool limited = setbacks != NEVER_GIVE_UP && setbacks < MAX_SETBACKS;
    Attempts attempts = {.last = strategy_for_search(settings, network, candidates),
                         .last_steps = limited ? (uint64_t)LONG_RUN << setbacks : NO_STEP_LIMIT};
    /* A named solver on the whole formula is the textbook baseline, and keeps its own options. */
    if (attempts.last.setup.plain || (settings->backend && settings->presolve == PRESOLVE_NONE))
        return attempts;
    attempts.last.recipe.dedupe = true;
    const bool heavy_tailed = is_heavy_tailed(network, candidates);
    /* A large grid that is wide open has solutions; in the rest, the time goes into refuting. */
    attempts.last.setup.plain = heavy_tailed && network->layout->value_count > MAX_VALUES_TO_REFUTE;
    attempts.last.setup.style = attempts.last.setup.plain ? STYLE_STABLE : STYLE_REFUTING;
    /* On regions that are to be found, a solver that seldom restarts can be ten times slower. */
    if (network_has(network, CONSTRAINT_DIVISION))
        attempts.last.setup.style = STYLE_USUAL;
    if (heavy_tailed && !settings->model) {
        attempts.last.recipe.model = model_find("triad");
        attempts.short_runs = setbacks <= 0 ? COUNT_OF(short_runs) : 0;
    }
    return attempts;
}

bool attempts_next(Attempts *attempts) {
    const size_t number = attempts->made++;
    attempts->strategy = attempts->last;
    attempts->steps = attempts->last_steps;
    if (number < attempts->short_runs) {
        attempts->strategy.recipe.model = model_find(short_runs[number].model);
        attempts->strategy.setup.style = short_runs[number].style;
        attempts->strategy.setup.plain = true;
        attempts->steps = short_runs[number].steps;
    }
    return number <= attempts->short_runs;
}

Strategy strategy_for_cores(const Settings *settings, const Network *network, int selector_count) {
    Strategy strategy = as_set(settings, "cadical");
    strategy.recipe.selector_count = selector_count;
    strategy.setup.plain = true;
    strategy.setup.style = STYLE_REFUTING;
    /* The minimal model gets one value in a cell from its row, which may now be off. */
    if (selector_count > network->puzzle->clue_count)
        strategy.recipe.model = model_find("extended");
    return strategy;
}
