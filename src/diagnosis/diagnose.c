#include "base/tuning.h"
#include "diagnosis/budgets.h"
#include "diagnosis/cores.h"
#include "diagnosis/key_review.h"
#include "diagnosis/other_rules.h"
#include "diagnosis/redundancy.h"
#include "diagnosis/repairs.h"
#include "diagnosis/why.h"
#include "search/solve.h"

static bool reaches(const Repairer *repairer, const Value *grid) {
    for (int i = 0; i < repairer->repair_count; i++)
        if (grids_equal(repairer->task->puzzle, repairer->repairs[i].solution, grid))
            return true;
    return false;
}

/* Follows the first trial of each single edit. */
static void finish_single_edits(Repairer *repairer, const Repairer *early) {
    Task *task = repairer->task;
    Diagnosis *diagnosis = repairer->result->diagnosis;
    repairer->complete = repairer_catch_up(repairer);
    if (!repairer->complete && task->interrupted)
        repairer_take_from(repairer, early);
    diagnosis->fixes_complete = diagnosis->repairs_complete = repairer->complete;
    diagnosis->repairs_stop = repairer->complete ? STOP_NONE : stop_of(task);
    task_allow(task, BUDGET_SEVERAL_EDITS);
    if (diagnosis->key.grid && !reaches(repairer, diagnosis->key.grid))
        repairs_try_toward_intended(repairer);
}

static void rank(Repairer *repairer) {
    key_review_by_repairs(repairer->task, repairer->result, repairer->repairs,
                          repairer->repair_count);
    task_phase(repairer->task, "ranking the repairs");
    task_allow(repairer->task, BUDGET_RANKING);
    repairs_rank(repairer);
}

/* The last resort. `oracle` is NULL if the puzzle has solutions. */
static void try_several_edits(Repairer *repairer, Oracle *oracle) {
    if (repairer->repair_count)
        return;
    repairer->result->diagnosis->repairs_are_last_resort = true;
    task_phase(repairer->task, "trying several edits");
    task_allow(repairer->task, oracle ? BUDGET_SEVERAL_EDITS : BUDGET_SEVERAL_ADDITIONS);
    repairs_try_several(repairer, oracle);
    rank(repairer);
}

/* A time limit may strike anywhere, so what a setter needs most comes first. */
static void explain_and_mend(Repairer *repairer, const Repairer *early, Oracle *oracle,
                             const Cores *cores) {
    Task *task = repairer->task;
    Result *result = repairer->result;
    task_settle(task, result, MILESTONE_SUSPECTS);
    task_phase(task, "trying single edits");
    task_allow(task, BUDGET_SINGLE_EDITS);
    repairs_try_for_impossible(repairer, cores->suspects);
    finish_single_edits(repairer, early);
    rank(repairer);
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
    try_several_edits(repairer, oracle);
}

static void diagnose_impossible(Repairer *repairer, Repairer *early, const Network *network) {
    Task *task = repairer->task;
    Oracle oracle;
    Cores cores;
    double deadline = time_share_begin(task, TIME_SHARE_FIRST_TRY);
    task_phase(task, "finding a conflict");
    bool found = cores_find_first(&cores, &oracle, task, network, repairer->result);
    if (time_share_end(task, deadline) && found) {
        task_phase(task, "trying edits early, for the time limit");
        deadline = time_share_begin(task, TIME_SHARE_EARLY_REPAIRS);
        task_allow(task, BUDGET_SINGLE_EDITS);
        repairs_try_near_misses(early, cores.suspects);
        repairer_catch_up(early);
        early->trial_budget = BUDGET_EARLY_TRIAL;
        repairs_try_for_impossible(early, cores.suspects);
        repairer_catch_up(early);
        time_share_end(task, deadline);
        oracle_close(&oracle);
        task_phase(task, "finding a conflict");
        found = cores_find_first(&cores, &oracle, task, network, repairer->result);
    }
    if (found)
        explain_and_mend(repairer, early, &oracle, &cores);
    oracle_close(&oracle);
}

static void diagnose_multiple(Repairer *repairer, Repairer *early) {
    Task *task = repairer->task;
    Ambiguity ambiguity;
    double deadline = time_share_begin(task, TIME_SHARE_FIRST_TRY);
    ambiguity_find(task, repairer->result, &ambiguity);
    if (time_share_end(task, deadline)) {
        task_phase(task, "trying edits early, for the time limit");
        deadline = time_share_begin(task, TIME_SHARE_EARLY_REPAIRS);
        task_allow(task, BUDGET_SINGLE_EDITS);
        repairs_try_for_multiple(early, &ambiguity);
        repairer_catch_up(early);
        time_share_end(task, deadline);
        grids_free(&ambiguity.solutions);
        ambiguity_find(task, repairer->result, &ambiguity);
    }
    if (!task->error) {
        task_settle(task, repairer->result, MILESTONE_SUSPECTS);
        task_phase(task, "trying single edits");
        task_allow(task, BUDGET_SINGLE_EDITS);
        repairs_try_for_multiple(repairer, &ambiguity);
        finish_single_edits(repairer, early);
        rank(repairer);
        try_several_edits(repairer, NULL);
    }
    grids_free(&ambiguity.solutions);
}

/* The cores, or the true candidates, leave few edits to try, but can take far longer than the
 * repair itself. So under a time limit they have a share of the time, and if they overrun it the
 * edits are tried early, on what is known. Then all starts afresh, and the early repairs are used
 * only if the limit is reached: a diagnosis that ends in time does not depend on the clock. */
static void diagnose_broken(Task *task, Result *result) {
    Repairer repairer;
    Repairer early = {0};
    Network network = {0};
    if (repairer_init(&repairer, task, result, BUDGET_FIRST_TRIAL) &&
        repairer_init(&early, task, result, BUDGET_EARLY_TRIAL) &&
        task_lower_for_search(task, task->puzzle, &network)) {
        if (result->verdict == CLUECORE_IMPOSSIBLE)
            diagnose_impossible(&repairer, &early, &network);
        else
            diagnose_multiple(&repairer, &early);
    }
    network_free(&network);
    repairer_free(&early);
    repairer_free(&repairer);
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
        result->diagnosis->key_awaits_repairs = puzzle->intended && !result->diagnosis->key.grid;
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
