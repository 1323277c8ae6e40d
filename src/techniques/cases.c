#include "techniques/cases.h"

#include "base/memory.h"
#include "base/tuning.h"

#include <stdlib.h>

static const Reach quick = {TIER_DIRECT, TIER_CROSSING, ANY_ROUNDS};
static const Reach thorough = {TIER_DIRECT, TIER_PATTERN, ANY_ROUNDS};

Hypothesis cases_try(Chain *chain, const Step *step, Reach reach) {
    Trail *trail = &chain->trail;
    const int base = trail->steps.count;
    const int before = trail->removed.count;
    Hypothesis trial = {0, 0};
    if (trail_take(trail, step) && chain_advance(chain, reach, trail->now))
        trial.size = chain_measure(chain, base + 1);
    trial.removed = trail->removed.count - before;
    trail_undo(trail, base);
    return trial;
}

static Case look_ahead(Chain *chain, int cell, int value) {
    Step step = step_assuming(cell, value);
    const Hypothesis with = cases_try(chain, &step, quick);
    step.technique = &denial;
    const Hypothesis without = cases_try(chain, &step, quick);
    Case result = {(Cell)cell, (Value)value, with.size > 0, 0};
    if (with.size && without.size)
        result.promise = INT64_MAX - with.size - without.size;
    else if (with.size) /* the most progress for the length of the proof */
        result.promise = 1000 * (int64_t)without.removed / (with.size + CASE_LENGTH_OFFSET);
    else /* both halves should get easier */
        result.promise = (int64_t)with.removed * (without.removed + CASE_PROGRESS_OFFSET);
    return result;
}

static int by_promise(const void *left, const void *right) {
    const Case *a = left;
    const Case *b = right;
    if (a->fails != b->fails)
        return b->fails - a->fails;
    if (a->promise != b->promise)
        return a->promise > b->promise ? -1 : 1;
    return a->cell != b->cell ? a->cell - b->cell : a->value - b->value;
}

Cases cases_list(Chain *chain, const Value *spared) {
    const Trail *trail = &chain->trail;
    size_t room = 0;
    for (int cell = 0; cell < trail->layout->cell_count; cell++)
        room += (size_t)candidates_count(trail->cells[cell]);
    Cases cases = {memory_new(room, sizeof(Case)), 0};
    chain->proofs.failed |= !cases.items;
    for (int cell = 0; cases.items && cell < trail->layout->cell_count; cell++) {
        if (trail->placed_by[cell] >= 0)
            continue;
        if (chain_stopped(chain))
            return (Cases){cases.items, 0};
        FOR_EACH_VALUE (value, trail->cells[cell])
            if (!spared || spared[cell] != value)
                cases.items[cases.count++] = look_ahead(chain, cell, value);
    }
    if (cases.count)
        qsort(cases.items, (size_t)cases.count, sizeof(Case), by_promise);
    return cases;
}

typedef enum { STUCK, NARROWED, CLOSED } Progress;

static Progress remove_case(Chain *chain, Case refuted, const Proof *proof) {
    if (!proof)
        return STUCK;
    const Step step = step_refuting(refuted.cell, refuted.value, proof);
    trail_take(&chain->trail, &step);
    return chain_advance(chain, thorough, chain->trail.now) ? CLOSED : NARROWED;
}

/* Looking ahead is dear, so one look serves until a cell is filled. */
static Progress remove_failing(Chain *chain, Cases cases) {
    const int placed = chain->trail.placed_count;
    Progress progress = STUCK;
    for (const Case *next = cases.items; next < cases.items + cases.count && next->fails; next++) {
        const Progress made =
            remove_case(chain, *next, chain_refute(chain, TIER_CROSSING, next->cell, next->value));
        progress = made > progress ? made : progress;
        if (progress == CLOSED || chain->trail.placed_count > placed || chain_stopped(chain))
            break;
    }
    return progress;
}

static Progress remove_some(Chain *chain, int depth) {
    const Cases cases = cases_list(chain, NULL);
    Progress progress = cases.count ? remove_failing(chain, cases) : STUCK;
    if (progress == STUCK && cases.count && depth > 1) {
        const Case best = cases.items[0];
        progress = remove_case(chain, best, cases_refute(chain, best.cell, best.value, depth));
    }
    free(cases.items);
    return progress;
}

const Proof *cases_prove(Chain *chain, Moment since, int depth) {
    const int base = chain->trail.steps.count;
    Progress progress = chain_advance(chain, thorough, since) ? CLOSED : NARROWED;
    while (progress == NARROWED && depth > 1)
        progress = remove_some(chain, depth - 1);
    const Proof *proof = progress == CLOSED ? chain_conclude(chain, base) : NULL;
    trail_undo(&chain->trail, base);
    return proof;
}

const Proof *cases_refute(Chain *chain, int cell, int value, int depth) {
    Trail *trail = &chain->trail;
    const Step assumed = step_assuming(cell, value);
    if (!trail_take(trail, &assumed))
        return NULL;
    const Proof *proof = cases_prove(chain, trail->now, depth);
    trail_undo(trail, trail->steps.count - 1);
    return proof;
}
