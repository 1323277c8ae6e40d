#include "explanation/path.h"

#include "base/tuning.h"
#include "techniques/cases.h"

#include <stdlib.h>

static const int round_limits[] = {SHORT_CHAIN_ROUNDS, MEDIUM_CHAIN_ROUNDS, ANY_ROUNDS};

typedef struct {
    int cell;
    int value;
    int size;
} Target;

static int removals_of(Trail *trail, const Step *step) {
    int count = 0;
    if (trail_allows(trail, step))
        for (int i = 0; i < trail->scratch.count; i++)
            count += candidates_count(trail->scratch.items[i].values);
    return count;
}

/* A cell that an elimination has just left one candidate is filled at once, as a person would. */
static void find_just_decided(Trail *trail, Steps *found) {
    int last = trail->steps.count - 1;
    while (last >= trail->premise_count && trail->steps.items[last].technique == &naked_single)
        last--;
    if (last < trail->premise_count || trail->steps.items[last].technique->effect != EFFECT_REMOVE)
        return;
    const int end = last + 1 < trail->steps.count ? trail->starts[last + 1] : trail->removed.count;
    for (int i = trail->starts[last]; i < end; i++) {
        const int cell = trail->removed.items[i].cell;
        technique_offer(trail,
                        &(Step){.technique = &naked_single,
                                .cells = {(Cell)cell},
                                .values = {(Value)candidates_lowest(trail->cells[cell])}},
                        found);
    }
}

/* Of the simplest technique's steps, the first that removes the most. */
static const Step *find_plain(Path *path) {
    Trail *trail = &path->chain.trail;
    Steps *found = &path->chain.found;
    found->count = 0;
    find_just_decided(trail, found);
    for (int i = 0; i < TECHNIQUE_COUNT && !found->count; i++) {
        techniques[i]->find(techniques[i], trail, path->since[i], found);
        if (!found->count)
            path->since[i] = trail->now + 1;
    }
    const Step *best = found->count ? found->items : NULL;
    int most = 0;
    for (int i = 0; i < found->count && best->technique->effect == EFFECT_REMOVE; i++) {
        const int removals = removals_of(trail, &found->items[i]);
        if (removals > most) {
            most = removals;
            best = &found->items[i];
        }
    }
    return best;
}

static bool has_spent(const Path *path, uint64_t start, int budget) {
    /* With no limit on effort, the search for a better proof must still end. */
    const double factor = path->effort > 0 ? path->effort : 1;
    return (double)(chain_work(&path->chain) - start) >= 1e6 * budget * factor;
}

static void try_cell(Path *path, int cell, Reach reach, Target *best) {
    const Candidates *cells = path->chain.trail.cells;
    const Candidates wrong = candidates_remove(cells[cell], path->solution[cell]) &
                             ~(path->other ? candidates_of(path->other[cell]) : 0);
    FOR_EACH_VALUE (value, wrong) {
        const Step assumed = step_assuming(cell, value);
        /* Each round adds a step to the chain. */
        reach.rounds = best->size && best->size <= reach.rounds ? best->size - 1 : reach.rounds;
        const int size = cases_try(&path->chain, &assumed, reach).size;
        if (size && (!best->size || size < best->size ||
                     (size == best->size &&
                      candidates_count(cells[cell]) < candidates_count(cells[best->cell]))))
            *best = (Target){cell, value, size};
    }
}

/* The wrong candidate with the shortest chain, and of those one in a cell with the fewest. */
static Target find_shortest(Path *path, Tier last) {
    Chain *chain = &path->chain;
    const uint64_t start = chain_work(chain);
    Target best = {0, 0, 0};
    for (size_t i = last == TIER_PATTERN ? 2 : 0; i < 3; i++) {
        const Reach reach = {TIER_DIRECT, last, round_limits[i]};
        for (int cell = 0; cell < chain->trail.layout->cell_count; cell++) {
            if (chain->trail.placed_by[cell] >= 0)
                continue;
            if (chain_stopped(chain) || (best.size && has_spent(path, start, BUDGET_SHORTER_CHAIN)))
                return best;
            try_cell(path, cell, reach, &best);
        }
        if (best.size && best.size - 1 <= reach.rounds)
            break;
    }
    return best;
}

static bool find_chain(Path *path, Tier last, Step *step) {
    const Target best = find_shortest(path, last);
    const Proof *proof = best.size ? chain_refute(&path->chain, last, best.cell, best.value) : NULL;
    if (proof)
        *step = step_refuting(best.cell, best.value, proof);
    return proof != NULL;
}

static bool is_better(const Proof *proof, const Proof *best) {
    return !best ||
           (proof->depth != best->depth ? proof->depth < best->depth : proof->size < best->size);
}

/* Tries the most promising candidates, and keeps the shallowest proof, then the smallest. */
static bool try_cases(Path *path, Cases cases, int depth, Step *step) {
    Chain *chain = &path->chain;
    const uint64_t start = chain_work(chain);
    const Proof *best = NULL;
    for (int i = 0; i < cases.count && i < SHALLOW_TRIES && !chain_stopped(chain); i++) {
        const Case next = cases.items[i];
        const Proof *proof = cases_refute(chain, next.cell, next.value, best ? best->depth : depth);
        if (proof && is_better(proof, best)) {
            best = proof;
            *step = step_refuting(next.cell, next.value, proof);
        }
        if (best && has_spent(path, start, BUDGET_BETTER_NESTING))
            break;
    }
    return best != NULL;
}

static bool find_nested(Path *path, Step *step) {
    Chain *chain = &path->chain;
    const uint64_t overall = chain->work_limit;
    chain_allow(chain, BUDGET_ONE_NESTING * path->effort);
    chain->work_limit = overall < chain->work_limit ? overall : chain->work_limit;
    const Cases cases = cases_list(chain, path->solution);
    const bool found = try_cases(path, cases, 2, step) || try_cases(path, cases, ANY_DEPTH, step);
    free(cases.items);
    chain->work_limit = overall;
    return found;
}

/* Fills the cell from which the most follows, so as to need the solver's word seldom. */
static Step take_from_solution(Path *path) {
    Chain *chain = &path->chain;
    Step best = {0};
    int most = -1;
    for (int cell = 0; cell < chain->trail.layout->cell_count; cell++) {
        if (chain->trail.placed_by[cell] >= 0)
            continue;
        if (best.technique && chain->interrupted(chain->context))
            break;
        const Step step = {
            .technique = &solver_search, .cells = {(Cell)cell}, .values = {path->solution[cell]}};
        const int removed =
            cases_try(chain, &step, (Reach){TIER_DIRECT, TIER_DIRECT, GUESS_LOOKAHEAD_ROUNDS})
                .removed;
        if (removed > most) {
            most = removed;
            best = step;
        }
    }
    return best;
}

Step path_next(Path *path) {
    Chain *chain = &path->chain;
    const Step *plain = find_plain(path);
    if (plain)
        return *plain;
    arena_free(&chain->proofs);
    if (chain->work_limit == UINT64_MAX)
        chain_allow(chain, (path->other ? BUDGET_OPEN_PROOFS : BUDGET_ALL_PROOFS) * path->effort);
    Step step;
    if (find_chain(path, TIER_CROSSING, &step) || find_chain(path, TIER_PATTERN, &step))
        return step;
    if (path->other)
        return (Step){0};
    return find_nested(path, &step) ? step : take_from_solution(path);
}
