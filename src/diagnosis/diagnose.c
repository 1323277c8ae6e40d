#include "base/tuning.h"
#include "diagnosis/budgets.h"
#include "diagnosis/cores.h"
#include "diagnosis/key_review.h"
#include "diagnosis/mending.h"
#include "diagnosis/other_rules.h"
#include "diagnosis/redundancy.h"
#include "diagnosis/why.h"
#include "search/solve.h"

/* A time limit may strike anywhere, so what a setter needs most comes first. */
static void explain_and_mend(Mending *mending, Oracle *oracle, const Cores *cores) {
    Task *task = mending->fixer.task;
    Result *result = mending->fixer.result;
    task_settle(task, result, MILESTONE_SUSPECTS);
    const Leads leads = leads_of_cores(result, cores->suspects, oracle->near_misses);
    mending_find_fixes(mending, &leads);
    task_settle(task, result, MILESTONE_SINGLE_EDITS);
    task_phase(task, "trying without each rule");
    suspect_rules_find(task, result);
    task_settle(task, result, MILESTONE_RULES);
    task_phase(task, "looking for smaller and other conflicts");
    cores_find_others(cores, oracle, result);
    if (task->error || result->arena.failed)
        return;
    if (result->diagnosis->core.clues.count) {
        cores_add_rules(task, result);
        task_settle(task, result, MILESTONE_CORE);
        task_phase(task, "explaining the conflict");
        why_explain(task, oracle->network, result);
    } else {
        task_phase(task, "finding the rules that conflict");
        cores_blame_rules(task, oracle->network, result);
        why_explain(task, oracle->network, result);
    }
    task_settle(task, result, MILESTONE_WHY);
    mending_find_late_fixes(mending, oracle);
}

static void diagnose_impossible(Mending *mending, const Network *network) {
    Task *task = mending->fixer.task;
    Result *result = mending->fixer.result;
    Oracle oracle;
    Cores cores;
    const double deadline = time_share_begin(task, TIME_SHARE_FIRST_TRY);
    task_phase(task, "finding a conflict");
    bool found = cores_find_first(&cores, &oracle, task, network, result);
    if (time_share_end(task, deadline) && found) {
        const Leads leads = leads_of_cores(result, cores.suspects, oracle.near_misses);
        mending_try_early(mending, &leads);
        oracle_close(&oracle);
        task_phase(task, "finding a conflict");
        found = cores_find_first(&cores, &oracle, task, network, result);
    }
    if (found)
        explain_and_mend(mending, &oracle, &cores);
    oracle_close(&oracle);
}

static void diagnose_multiple(Mending *mending) {
    Task *task = mending->fixer.task;
    Result *result = mending->fixer.result;
    Ambiguity ambiguity;
    const double deadline = time_share_begin(task, TIME_SHARE_FIRST_TRY);
    ambiguity_find(task, result, &ambiguity);
    if (time_share_end(task, deadline)) {
        const Leads leads = leads_of_ambiguity(mending, &ambiguity);
        mending_try_early(mending, &leads);
        ambiguity_free(&ambiguity);
        ambiguity_find(task, result, &ambiguity);
    }
    const Leads leads = leads_of_ambiguity(mending, &ambiguity);
    if (!task->error) {
        task_settle(task, result, MILESTONE_SUSPECTS);
        mending_find_fixes(mending, &leads);
    }
    ambiguity_free(&ambiguity);
}

/* The region that is too large is a core by itself. */
static void diagnose_uneven(Mending *mending) {
    Task *task = mending->fixer.task;
    Result *result = mending->fixer.result;
    Diagnosis *diagnosis = result->diagnosis;
    diagnosis->core = (Core){.minimal = true,
                             .minimum = true,
                             .units = &result->clash.unit,
                             .unit_count = 1,
                             .rules_minimal = true};
    diagnosis->in_every_core_complete = true;
    const Leads leads = leads_of_cores(result, (Set){0}, NULL);
    mending_find_fixes(mending, &leads);
    task_settle(task, result, MILESTONE_SINGLE_EDITS);
}

/* The cores, or the true candidates, leave few neighbours to try, but can take far longer than the
 * fix itself. So under a time limit they have a share of the time, and if they overrun it the
 * neighbours are tried early, on what is known. Then all starts afresh, and the early fixes are
 * used only if the limit is reached: a diagnosis that ends in time does not depend on the clock. */
static void diagnose_broken(Task *task, Result *result) {
    Mending mending;
    Network network = {0};
    const bool is_ready = mending_init(&mending, task, result);
    if (is_ready && task->puzzle->has_uneven_regions) {
        diagnose_uneven(&mending);
    } else if (is_ready && task_lower_for_search(task, task->puzzle, &network)) {
        if (result->verdict == CLUECORE_IMPOSSIBLE)
            diagnose_impossible(&mending, &network);
        else
            diagnose_multiple(&mending);
    }
    network_free(&network);
    mending_free(&mending);
}

Result *cluecore_diagnose(const Puzzle *puzzle, const cluecore_options *options,
                          cluecore_error **error) {
    Task task;
    puzzle = task_begin(&task, puzzle, options);
    Result *result = result_new(puzzle, QUESTION_DIAGNOSIS, &task.error);
    if (result) {
        solve_into(&task, 2, result);
        task_settle(&task, result, MILESTONE_VERDICT);
        key_review(&task, result);
        result->diagnosis->key_awaits_fixes = puzzle->intended && !result->diagnosis->key.grid;
        task_settle(&task, result, MILESTONE_KEY);
    }
    if (result && !task.error && !result->arena.failed) {
        if (result->verdict == CLUECORE_UNIQUE)
            redundancy_find(&task, result);
        else if (result->verdict != CLUECORE_UNKNOWN)
            diagnose_broken(&task, result);
        result->diagnosis->stop = task.interrupted ? stop_of(&task) : STOP_NONE;
    }
    /* A page names a failure by these. */
    error_label(&task.error, puzzle->sheet, puzzle->title);
    return task_finish(&task, result, error);
}
