/* The smallest core, and the list of all minimal cores, by implicit hitting sets of growing size.
 */
#include "diagnosis/cores.h"

#include "base/tuning.h"
#include "diagnosis/budgets.h"
#include "diagnosis/correction_set.h"
#include "diagnosis/hitting.h"

#include <assert.h>

typedef struct {
    Oracle *oracle;
    Result *result;
    CorrectionSearch corrections;
    Hitting hitting;
    Set best;
    Set needed;
    Set reply;
    ClueList *cores;
    int core_count;
    int max_cores;
} Hunt;

/* Stops at a candidate that is impossible, which is then in `reply`, or when nothing is known. */
static Answer test_candidate(Hunt *hunt, Set candidate, Judgement *judgement) {
    const Answer answer = correction_search_run(&hunt->corrections, candidate, hunt->reply);
    *judgement = answer == ANSWER_SAT ? hitting_add(&hunt->hitting, hunt->reply) : JUDGED_STOP;
    return answer;
}

/* All smaller sets have been ruled out, so an impossible candidate needs no shrinking. */
static Judgement judge_smallest(void *context, Set candidate) {
    Hunt *hunt = context;
    assert(set_within(hunt->needed, candidate));
    assert(set_count(candidate) < set_count(hunt->best));
    Judgement judgement = JUDGED_STOP;
    if (test_candidate(hunt, candidate, &judgement) == ANSWER_UNSAT)
        set_copy(hunt->best, candidate);
    return judgement;
}

/* Returns whether the bounds have met. */
static bool raise_lower_bound(Hunt *hunt) {
    int *bound = &hunt->result->diagnosis->core.lower_bound;
    while (*bound < set_count(hunt->best) &&
           hitting_search(&hunt->hitting, *bound, judge_smallest, hunt) != HITTING_STOPPED)
        ++*bound;
    return *bound == set_count(hunt->best);
}

static Judgement judge_descent(void *context, Set candidate) {
    Hunt *hunt = context;
    Judgement judgement = JUDGED_STOP;
    if (test_candidate(hunt, candidate, &judgement) == ANSWER_UNSAT &&
        oracle_shrink(hunt->oracle, hunt->reply, hunt->needed) &&
        set_count(hunt->reply) < set_count(hunt->best))
        set_copy(hunt->best, hunt->reply);
    return judgement;
}

/* With no bound on its size, the search descends greedily to some core. Each descent knows more
 * correction sets than the last, and the first that learns none would only repeat itself. */
static void lower_upper_bound(Hunt *hunt) {
    for (int known = -1; known < hunt->hitting.set_count;) {
        known = hunt->hitting.set_count;
        hitting_search(&hunt->hitting, hunt->oracle->range, judge_descent, hunt);
    }
}

static void find_smallest(Hunt *hunt) {
    Task *task = hunt->oracle->task;
    task_allow(task, BUDGET_FIRST_LOWER_BOUND);
    if (raise_lower_bound(hunt))
        return;
    task_allow(task, BUDGET_SMALLER_CORE);
    lower_upper_bound(hunt);
    /* Each step up costs more than the last, so a wide gap is worth only a brief try. */
    const int bound = hunt->result->diagnosis->core.lower_bound;
    const int gap = set_count(hunt->best) - bound;
    task_allow(task,
               gap > HOPELESS_GAP || gap > bound ? BUDGET_HOPELESS_BOUND : BUDGET_LAST_LOWER_BOUND);
    raise_lower_bound(hunt);
}

/* The core that is reported already stands unless a solver refutes the smaller one. */
static void improve_best(Hunt *hunt) {
    const Set first = oracle_new_set(hunt->oracle);
    if (!first.bits)
        return;
    set_copy(first, hunt->best);
    find_smallest(hunt);
    task_allow(hunt->oracle->task, BUDGET_CONFIRMATION);
    if (set_count(hunt->best) < set_count(first) && !oracle_confirm(hunt->oracle, hunt->best))
        set_copy(hunt->best, first);
}

static bool holds_a_listed_core(const Hunt *hunt, Set candidate) {
    for (const ClueList *core = hunt->cores; core < hunt->cores + hunt->core_count; core++) {
        int held = 0;
        while (held < core->count && set_has(candidate, core->items[held]))
            held++;
        if (held == core->count)
            return true;
    }
    return false;
}

/* All smaller cores are listed, so an impossible candidate that holds none is minimal. */
static Judgement judge_listed(void *context, Set candidate) {
    Hunt *hunt = context;
    Judgement judgement = JUDGED_GO_ON;
    if (holds_a_listed_core(hunt, candidate) ||
        test_candidate(hunt, candidate, &judgement) != ANSWER_UNSAT)
        return judgement;
    if (hunt->core_count == hunt->max_cores || !oracle_confirm(hunt->oracle, candidate))
        return JUDGED_STOP;
    if (set_count(candidate) < set_count(hunt->best))
        set_copy(hunt->best, candidate);
    hunt->cores[hunt->core_count++] = clue_list_from_set(hunt->result, candidate);
    return JUDGED_GO_ON;
}

static void list_all(Hunt *hunt) {
    Task *task = hunt->oracle->task;
    Diagnosis *diagnosis = hunt->result->diagnosis;
    hunt->max_cores = task->settings->max_cores;
    hunt->cores = task_new(task, &hunt->result->arena, (size_t)hunt->max_cores, sizeof(ClueList));
    if (!hunt->cores)
        return;
    task_allow(task, BUDGET_ALL_CORES);
    HittingOutcome outcome = HITTING_BOUNDED;
    for (int size = diagnosis->core.lower_bound; outcome == HITTING_BOUNDED; size++) {
        if (!hunt->core_count)
            diagnosis->core.lower_bound = size;
        outcome = hitting_search(&hunt->hitting, size, judge_listed, hunt);
    }
    assert(hunt->core_count <= hunt->max_cores);
    if (!hunt->core_count)
        hunt->cores[hunt->core_count++] = clue_list_from_set(hunt->result, hunt->best);
    diagnosis->all_cores = (ClueLists){hunt->cores, hunt->core_count};
    diagnosis->all_cores_complete = outcome == HITTING_COMPLETE;
    if (outcome == HITTING_STOPPED && (task_stopped(task) || hunt->core_count < hunt->max_cores))
        diagnosis->all_cores_stop = stop_of(task);
}

void cores_find_smallest(Oracle *oracle, Result *result, Set best, Set needed) {
    Hunt hunt = {.oracle = oracle,
                 .result = result,
                 .best = best,
                 .needed = needed,
                 .reply = oracle_new_set(oracle)};
    if (correction_search_init(&hunt.corrections, oracle) &&
        hitting_init(&hunt.hitting, oracle->task, oracle->range)) {
        FOR_EACH_MEMBER (clue, needed) {
            set_add(hunt.reply, clue);
            hitting_add(&hunt.hitting, hunt.reply);
            set_clear(hunt.reply);
        }
        improve_best(&hunt);
        if (oracle->task->settings->all_cores)
            list_all(&hunt);
    }
    hitting_free(&hunt.hitting);
    correction_search_free(&hunt.corrections);
}
