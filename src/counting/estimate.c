/* Knuth's estimator ("Estimating the efficiency of backtrack programs", 1975). A probe reaches a
 * given solution with a chance of one in the product of the numbers of choices on the way. Score it
 * that product, and a dead end 0: then each solution adds exactly 1 to the expected score. The mean
 * of many scores is close to normal, which gives the interval. */
#include "counting/estimate.h"

#include "base/memory.h"
#include "base/tuning.h"
#include "search/random_walk.h"
#include "search/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double tail = 0.025; /* on each side of the interval */
static const double deviations = 1.96;
static const double wanted_margin = WANTED_MARGIN_PERCENT / 100.0;

/* Scores can pass DBL_MAX, so the sums are in units of the largest. */
typedef struct {
    double log10_unit;
    double sum;
    double squares;
} Scores;

static void add_score(Scores *scores, double log10_score) {
    if (log10_score > scores->log10_unit) {
        const double shrink = pow(10, scores->log10_unit - log10_score);
        *scores = (Scores){log10_score, scores->sum * shrink, scores->squares * shrink * shrink};
    }
    const double score = pow(10, log10_score - scores->log10_unit);
    scores->sum += score;
    scores->squares += score * score;
}

/* Kish's effective sample size: how many equal scores would be as good. */
static double effective_hits(const Scores *scores) {
    return scores->sum * scores->sum / scores->squares;
}

/* Half the interval's width, as a share of the mean. */
static double margin(const Scores *scores, uint64_t probes) {
    const double count = (double)probes;
    return deviations * sqrt(fmax(0, count / effective_hits(scores) - 1) / (count - 1));
}

static void conclude(Estimate *estimate, const Scores *scores) {
    estimate->known = estimate->hits >= MIN_HITS;
    if (!estimate->known)
        return;
    const double share = margin(scores, estimate->probes);
    const double mean = scores->log10_unit + log10(scores->sum / (double)estimate->probes);
    const double counted = log10((double)estimate->result->count);
    estimate->value = fmax(counted, mean);
    /* However the scores are spread, Markov's inequality bounds how far their mean overshoots. */
    estimate->low = fmax(counted, mean + log10(fmax(1 - share, tail)));
    estimate->high = fmax(counted, mean + log10(1 + share));
    estimate->rough = effective_hits(scores) < ROUGH_BELOW_HITS;
}

/* Probes can find the two solutions that the count did not get to. */
static bool keep_if_new(void *context, const Value *grid) {
    Result *result = context;
    const Value *first = result->solutions[0];
    if (!first || memcmp(first, grid, (size_t)result->puzzle->cell_count) != 0)
        result_keep_solution(result, grid);
    return true;
}

static bool is_enough(const Estimate *estimate, const Scores *scores, uint64_t wanted) {
    if (wanted)
        return estimate->probes == wanted;
    return estimate->hits >= HITS_BEFORE_STOPPING &&
           margin(scores, estimate->probes) <= wanted_margin;
}

static void sample(Task *task, uint64_t wanted, Estimate *estimate) {
    Result *result = estimate->result;
    Random random = {task->settings->seed};
    Scores scores = {0};
    RandomWalk walk;
    task_phase(task, "sampling the search tree");
    task_allow(task, wanted ? 0 : BUDGET_PROBES);
    const bool possible = random_walk_open(&walk, task) && walk.has_root;
    for (; possible && !is_enough(estimate, &scores, wanted) && !task_stopped(task);
         estimate->probes++) {
        if (random_walk_take(&walk, &random)) {
            estimate->hits++;
            add_score(&scores, walk.log10_weight);
            keep_if_new(result, walk.grid);
        }
    }
    random_walk_close(&walk);
    if (result->count < 2)
        result->count = (uint64_t)(result->solutions[0] != NULL) + (result->solutions[1] != NULL);
    result->exact = !possible;
    conclude(estimate, &scores);
}

static void estimate_into(Task *task, uint64_t probes, Estimate *estimate) {
    Result *result = estimate->result;
    task_question(task, "counting the solutions");
    task_allow(task, BUDGET_EXACT_COUNT);
    const Query query = {.limit = EXACT_COUNT_LIMIT, .visit = keep_if_new, .context = result};
    const Tally tally = search(task, task->puzzle, query);
    result->count = tally.count;
    result->exact = tally.exact;
    if (!result->exact)
        sample(task, probes, estimate);
    if (result->exact) {
        estimate->known = true;
        estimate->value = result->count ? log10((double)result->count) : -INFINITY;
        estimate->low = estimate->high = estimate->value;
    }
    result->verdict = tally_verdict((Tally){.count = result->count, .exact = result->exact});
    result->solutions[0] = result->solutions[1] = NULL;
}

Estimate *cluecore_estimate_count(const Puzzle *puzzle, uint64_t probes,
                                  const cluecore_options *options, cluecore_error **error) {
    Task task;
    puzzle = task_begin(&task, puzzle, options);
    Estimate estimate = {.result = result_new(puzzle, QUESTION_COUNT, &task.error)};
    if (estimate.result)
        estimate_into(&task, probes, &estimate);
    Estimate *copy = task_require(&task, memory_copy(&estimate, 1, sizeof estimate));
    if (task_finish(&task, estimate.result, error))
        return copy;
    free(copy);
    return NULL;
}

void cluecore_estimate_free(Estimate *estimate) {
    if (estimate)
        cluecore_result_free(estimate->result);
    free(estimate);
}

const Result *cluecore_estimate_result(const Estimate *estimate) {
    return estimate->result;
}

bool cluecore_estimate_log10(const Estimate *estimate, double *value, double *low, double *high) {
    if (estimate->known && value)
        *value = estimate->value;
    if (estimate->known && low)
        *low = estimate->low;
    if (estimate->known && high)
        *high = estimate->high;
    return estimate->known;
}
