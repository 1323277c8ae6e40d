#include "diagnosis/cores.h"

#include "base/tuning.h"
#include "diagnosis/budgets.h"

#include <assert.h>

/* A clue is in every core when the others have a solution. */
static void try_without_each(Oracle *oracle, Set suspects, Set needed,
                             Answer (*ask)(Oracle *, Set, Set)) {
    FOR_EACH_MEMBER (clue, suspects) {
        if (set_has(needed, clue))
            continue;
        set_clear(oracle->trial);
        set_add(oracle->trial, clue);
        set_complement(oracle->trial, oracle->trial, oracle->range);
        const Answer answer = ask(oracle, oracle->trial, oracle->reply);
        if (answer == ANSWER_SAT)
            set_add(needed, clue);
        else if (answer == ANSWER_UNSAT)
            set_intersect(suspects, oracle->reply);
    }
}

/* Returns whether all were decided. */
static bool find_needed(Oracle *oracle, Set suspects, Set needed) {
    try_without_each(oracle, suspects, needed, oracle_glance);
    try_without_each(oracle, suspects, needed, oracle_ask);
    return set_within(suspects, needed);
}

static void find_disjoint(Oracle *oracle, Result *result, Set first) {
    ClueList *cores = task_new(oracle->task, &result->arena, MAX_DISJOINT_CORES, sizeof *cores);
    const Set rest = oracle_new_set(oracle);
    const Set core = oracle_new_set(oracle);
    if (!cores || !rest.bits || !core.bits)
        return;
    int count = 0;
    cores[count++] = result->diagnosis->core.clues;
    set_complement(rest, first, oracle->range);
    while (count < MAX_DISJOINT_CORES && oracle_ask(oracle, rest, core) == ANSWER_UNSAT) {
        oracle_shrink(oracle, core, (Set){0});
        if (!oracle_confirm(oracle, core))
            break;
        assert(set_within(core, rest) && !set_meets(core, first));
        cores[count++] = clue_list_from_set(result, core);
        set_subtract(rest, core);
    }
    if (count > 1)
        result->diagnosis->disjoint_cores = (ClueLists){cores, count};
}

/* An interrupted try must not replace what an earlier one found by something worse. */
static void keep_better(Core *core, Set best, bool minimal, const Task *task) {
    const bool earlier_is_better =
        core->clues.count && (core->minimal || core->clues.count < set_count(best));
    if (minimal || !task->interrupted || !earlier_is_better) {
        core->minimal = minimal;
        return;
    }
    set_clear(best);
    for (int i = 0; i < core->clues.count; i++)
        set_add(best, core->clues.items[i]);
}

/* If no solver refutes the core in time, it becomes the last set that one did, or all the clues. */
static bool confirm_or_widen(Oracle *oracle, Set core) {
    task_allow(oracle->task, BUDGET_CONFIRMATION);
    if (oracle_confirm(oracle, core))
        return true;
    set_clear(core);
    if (oracle->has_refuted)
        set_copy(core, oracle->refuted);
    else
        set_complement(core, core, oracle->range);
    return false;
}

/* The fewer the clues, the longer a solution can take to find. All clues but one are often quick,
 * and show just as well that the one is needed. The rough core is there to fall back on. */
static void sketch_core(Cores *cores, Oracle *oracle) {
    task_allow(oracle->task, BUDGET_ROUGH_CORE);
    oracle_trim(oracle, cores->best);
    set_copy(cores->suspects, cores->best);
    task_allow(oracle->task, BUDGET_ROUGH_CORE);
    find_needed(oracle, cores->suspects, cores->needed);
    task_allow(oracle->task, BUDGET_ROUGH_CORE);
    oracle_confirm(oracle, cores->best);
}

bool cores_find_first(Cores *cores, Oracle *oracle, Task *task, const Network *network,
                      Result *result) {
    Diagnosis *diagnosis = result->diagnosis;
    Core *core = &diagnosis->core;
    /* After an interruption the oracle answers nothing, which still leaves a true result. */
    task_allow(task, 0);
    oracle_open(oracle, task, network, task->puzzle->clue_count);
    *cores = (Cores){oracle_new_set(oracle), oracle_new_set(oracle), oracle_new_set(oracle)};
    if (task->error)
        return false;

    /* The verdict has proved all the clues a core, which stands if the effort runs out here. */
    set_complement(cores->best, cores->needed, oracle->range);
    set_copy(cores->suspects, cores->best);
    if (oracle->searches)
        sketch_core(cores, oracle);
    task_allow(task, BUDGET_MINIMAL_CORE);
    if (!oracle->searches && oracle_confirm(oracle, cores->best))
        set_copy(cores->best, oracle->refuted);
    const bool minimal = oracle_shrink(oracle, cores->best, cores->needed);
    set_intersect(cores->suspects, cores->best);
    keep_better(core, cores->best, confirm_or_widen(oracle, cores->best) && minimal, task);
    core->stop = core->minimal ? STOP_NONE : stop_of(task);
    core->clues = clue_list_from_set(result, cores->best);

    set_intersect(cores->suspects, cores->best);
    task_allow(task, BUDGET_EVERY_CORE);
    diagnosis->in_every_core_complete = find_needed(oracle, cores->suspects, cores->needed);
    assert(set_within(cores->needed, cores->best) && set_within(cores->suspects, cores->best));
    diagnosis->in_every_core = clue_list_from_set(result, cores->needed);
    return !task->error && !result->arena.failed;
}

void cores_find_others(const Cores *cores, Oracle *oracle, Result *result) {
    Task *task = oracle->task;
    Core *core = &result->diagnosis->core;
    const int needed = set_count(cores->needed);
    /* A minimal core with a clue shows that the empty set is none. */
    const bool takes_clues = core->minimal && core->clues.count;
    core->lower_bound = needed ? needed : takes_clues;
    if (takes_clues && (!task->settings->quick || task->settings->all_cores))
        cores_find_smallest(oracle, result, cores->best, cores->needed);
    core->minimum = core->minimal && core->lower_bound == set_count(cores->best);
    core->clues = clue_list_from_set(result, cores->best);

    task_allow(task, BUDGET_DISJOINT_CORES);
    if (takes_clues && !needed)
        find_disjoint(oracle, result, cores->best);
}
