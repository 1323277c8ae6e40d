#include "techniques/chain.h"

#include "base/tuning.h"

#include <string.h>

bool chain_init(Chain *chain, const Network *network, bool (*interrupted)(void *context),
                void *context, cluecore_error **error) {
    const Layout *layout = network->layout;
    *chain = (Chain){.work_limit = UINT64_MAX, .interrupted = interrupted, .context = context};
    Arena *arena = &chain->arena;
    chain->trail = trail_new(network, arena);
    chain->found = steps_new(layout, arena);
    chain->trace = steps_new(layout, arena);
    chain->needed = arena_new(arena, (size_t)chain->trace.capacity, sizeof(bool));
    chain->premises = arena_new(arena, (size_t)layout->cell_count, sizeof(Candidates));
    return !arena->failed || error_no_memory(error);
}

void chain_free(Chain *chain) {
    arena_free(&chain->proofs);
    arena_free(&chain->arena);
}

uint64_t chain_work(const Chain *chain) {
    return chain->trail.work + chain->trail.conditions.work;
}

void chain_allow(Chain *chain, double milliseconds) {
    const double more = milliseconds * 1e6;
    chain->work_limit = more > 0 && more < 1e18 ? chain_work(chain) + (uint64_t)more : UINT64_MAX;
}

bool chain_stopped(const Chain *chain) {
    return chain_work(chain) >= chain->work_limit || chain->proofs.failed ||
           chain->interrupted(chain->context);
}

/* `since` has, for each technique, the moment after it last looked. */
static void find_round(Chain *chain, Reach reach, Moment *since) {
    for (int i = 0; i < TECHNIQUE_COUNT && techniques[i]->tier <= reach.last; i++) {
        const Tier tier = techniques[i]->tier;
        const bool goes_with_last = i && tier == techniques[i - 1]->tier && tier != TIER_PATTERN;
        if (chain->found.count && tier > reach.eager && !goes_with_last)
            return;
        techniques[i]->find(techniques[i], &chain->trail, since[i], &chain->found);
        since[i] = chain->trail.now + 1;
    }
}

bool chain_advance(Chain *chain, Reach reach, Moment since) {
    Trail *trail = &chain->trail;
    Moment looked[TECHNIQUE_COUNT];
    for (int i = 0; i < TECHNIQUE_COUNT; i++)
        looked[i] = since;
    for (int round = 0;; round++) {
        chain->found.count = 0;
        for (int i = 0; i < DEAD_END_COUNT; i++)
            dead_ends[i]->find(dead_ends[i], trail, looked[0], &chain->found);
        if (chain->found.count)
            return true;
        if (round == reach.rounds ||
            (reach.last == TIER_PATTERN && chain_work(chain) >= chain->work_limit))
            return false;
        find_round(chain, reach, looked);
        bool progress = false;
        for (int i = 0; i < chain->found.count; i++)
            progress |= trail_take(trail, &chain->found.items[i]);
        if (progress)
            continue;
        chain->found.count = 0;
        if (reach.last == TIER_PATTERN)
            no_combination.find(&no_combination, trail, since, &chain->found);
        return chain->found.count > 0;
    }
}

static int size_of(const Step *step) {
    return 1 + (step->proof ? step->proof->size : 0);
}

/* Takes a contradiction, and marks the steps from `base` on that it rests on. Returns their size.
 */
static int trace_back(Chain *chain, int base, const Step *end) {
    Trail *trail = &chain->trail;
    const int last = trail->steps.count;
    trail_take(trail, end);
    memset(chain->needed + base, 0, (size_t)(last - base) * sizeof(bool));
    chain->needed[last] = true;
    int size = 0;
    for (int i = last; i >= base; i--) {
        if (!chain->needed[i])
            continue;
        size += size_of(&trail->steps.items[i]);
        const Marks premises = trail_premises(trail, i);
        for (const Mark *mark = premises.items; mark < premises.items + premises.count; mark++)
            FOR_EACH_VALUE (value, mark->values)
                chain->needed[trail_cause(trail, mark->cell, value)] = true;
    }
    return size;
}

/* A total says best where the fault is if it has few clues, and then if they fill its units. */
static int intricacy_of(const Condition *broken) {
    if (!broken)
        return 0;
    const Implied *total = broken->constraints->implied;
    return 2 * broken->clue_count + (total && total->cells.count && !broken->cells.count);
}

/* Leaves the shortest trace in `trace`. */
int chain_measure(Chain *chain, int base) {
    Trail *trail = &chain->trail;
    const int count = trail->steps.count;
    int shortest = INT_MAX;
    int plainest = 0;
    for (int i = 0; i < chain->found.count && i < MAX_CONTRADICTIONS; i++) {
        const int size = trace_back(chain, base, &chain->found.items[i]);
        const int intricacy = intricacy_of(chain->found.items[i].condition);
        if (size < shortest || (size == shortest && intricacy < plainest)) {
            plainest = intricacy;
            shortest = size;
            chain->trace.count = 0;
            for (int j = base; j <= count; j++)
                if (chain->needed[j])
                    steps_add(&chain->trace, &trail->steps.items[j]);
        }
        trail_undo(trail, count);
    }
    return shortest;
}

/* Returns whether the steps from `first` on still end in their contradiction. */
static bool replay(Trail *trail, const Steps *steps, int first) {
    bool taken = false;
    for (int i = first; i < steps->count; i++)
        taken = trail_take(trail, &steps->items[i]);
    return taken;
}

/* Leaves the steps that are kept on the trail. */
static void prune(Trail *trail, Steps *steps) {
    const int base = trail->steps.count;
    replay(trail, steps, 0);
    for (int i = steps->count > MAX_PRUNED_STEPS ? -1 : steps->count - 2; i >= 0; i--) {
        trail_undo(trail, base + i);
        if (replay(trail, steps, i + 1)) {
            steps->count = trail->steps.count - base;
            memcpy(steps->items, trail->steps.items + base, (size_t)steps->count * sizeof(Step));
        }
    }
    trail_undo(trail, base);
    replay(trail, steps, 0);
}

/* What the steps from `base` on need to have gone before the step just ahead of them. */
static Marks gather_premises(Chain *chain, int base) {
    Trail *trail = &chain->trail;
    for (int i = base; i < trail->steps.count; i++) {
        const Marks premises = trail_premises(trail, i);
        for (const Mark *mark = premises.items; mark < premises.items + premises.count; mark++)
            FOR_EACH_VALUE (value, mark->values)
                if (trail_cause(trail, mark->cell, value) < base - 1)
                    chain->premises[mark->cell] |= candidates_of(value);
    }
    Marks all = {trail->scratch.items, 0};
    for (int cell = 0; cell < trail->layout->cell_count; cell++) {
        if (chain->premises[cell])
            marks_add(&all, cell, chain->premises[cell]);
        chain->premises[cell] = 0;
    }
    all.items = arena_copy(&chain->proofs, all.items, (size_t)all.count, sizeof(Mark));
    return all;
}

const Proof *chain_conclude(Chain *chain, int base) {
    Trail *trail = &chain->trail;
    chain_measure(chain, base);
    trail_undo(trail, base);
    prune(trail, &chain->trace);
    const int count = chain->trace.count;
    Proof proof = {.premises = gather_premises(chain, base), .depth = 1};
    proof.steps = (Steps){
        arena_copy(&chain->proofs, chain->trace.items, (size_t)count, sizeof(Step)), count, count};
    for (const Step *step = chain->trace.items; step < chain->trace.items + count; step++) {
        proof.size += size_of(step);
        proof.cost += step_cost(step);
        if (step->proof && step->proof->depth >= proof.depth)
            proof.depth = step->proof->depth + 1;
    }
    trail_undo(trail, base);
    return chain->proofs.failed ? NULL : arena_copy(&chain->proofs, &proof, 1, sizeof proof);
}

const Proof *chain_prove(Chain *chain, Tier last, Moment since) {
    const int base = chain->trail.steps.count;
    const Proof *best = NULL;
    for (Tier eager = TIER_DIRECT; eager <= TIER_CROSSING; eager++) {
        if (!chain_advance(chain, (Reach){eager, last, ANY_ROUNDS}, since))
            break;
        const Proof *proof = chain_conclude(chain, base);
        if (proof && (!best || proof->size < best->size))
            best = proof;
    }
    trail_undo(&chain->trail, base);
    return best;
}

const Proof *chain_refute(Chain *chain, Tier last, int cell, int value) {
    Trail *trail = &chain->trail;
    const Step assumed = step_assuming(cell, value);
    if (!trail_take(trail, &assumed))
        return NULL;
    const Proof *proof = chain_prove(chain, last, trail->now);
    trail_undo(trail, trail->steps.count - 1);
    return proof;
}
