#include "diagnosis/budgets.h"
#include "diagnosis/cores.h"
#include "diagnosis/redundancy.h"
#include "diagnosis/repairs.h"
#include "diagnosis/why.h"
#include "search/solve.h"

static void compare_with_intended(Task *task, Result *result) {
    const Puzzle *puzzle = task->puzzle;
    int *broken = task_new(task, &result->arena, (size_t)puzzle->clue_count, sizeof *broken);
    int count = 0;
    for (int i = 0; broken && i < puzzle->clue_count; i++)
        if (!puzzle->clues[i].kind->holds(puzzle, &puzzle->clues[i], puzzle->intended))
            broken[count++] = i;
    result->diagnosis->contradicts_solution = (ClueList){broken, count};
    result->diagnosis->intended_fault = validate_rules(puzzle, puzzle->intended);
}

static bool reaches_intended(const Mender *mender) {
    for (int i = 0; i < mender->repair_count; i++)
        if (mender->repairs[i].intended)
            return true;
    return false;
}

/* Follows the single edits. `oracle` is NULL if the puzzle has solutions. */
static void finish_repairs(Mender *mender, Oracle *oracle) {
    Task *task = mender->task;
    mender->complete = mender_catch_up(mender);
    mender->result->diagnosis->repairs_complete = mender->complete;
    task_allow(task, BUDGET_SEVERAL_EDITS);
    if (task->puzzle->intended && !reaches_intended(mender))
        repairs_try_toward_intended(mender);
    task_allow(task, BUDGET_SEVERAL_EDITS);
    if (!mender->repair_count)
        repairs_try_several(mender, oracle);
    task_allow(task, BUDGET_RANKING);
    repairs_rank(mender);
}

static void explain_and_mend(Mender *mender, Oracle *oracle) {
    Task *task = mender->task;
    Result *result = mender->result;
    const Set suspects = oracle_new_set(oracle);
    if (suspects.bits)
        cores_find(oracle, result, suspects);
    if (task->error || result->arena.failed)
        return;
    if (result->diagnosis->core.clues.count)
        why_explain(task, oracle->network, result);
    else
        cores_blame_rules(task, oracle->network, result);
    task_allow(task, BUDGET_SINGLE_EDITS);
    repairs_try_for_impossible(mender, suspects);
    finish_repairs(mender, oracle);
}

static void diagnose_impossible(Mender *mender, const Network *network) {
    Oracle oracle;
    oracle_open(&oracle, mender->task, network, network->puzzle->clue_count);
    /* After an interruption the oracle answers nothing, which still leaves a true result. */
    if (!mender->task->error)
        explain_and_mend(mender, &oracle);
    oracle_close(&oracle);
}

static void diagnose_multiple(Mender *mender) {
    Ambiguity ambiguity;
    ambiguity_find(mender->task, mender->result, &ambiguity);
    if (!mender->task->error) {
        task_allow(mender->task, BUDGET_SINGLE_EDITS);
        repairs_try_for_multiple(mender, &ambiguity);
        finish_repairs(mender, NULL);
    }
    grids_free(&ambiguity.solutions);
}

static void diagnose_broken(Task *task, Result *result) {
    Mender mender;
    Network network = {0};
    if (mender_init(&mender, task, result) && task_lower_for_search(task, task->puzzle, &network)) {
        if (result->verdict == CLUECORE_IMPOSSIBLE)
            diagnose_impossible(&mender, &network);
        else
            diagnose_multiple(&mender);
    }
    network_free(&network);
    mender_free(&mender);
}

Result *cluecore_diagnose(const Puzzle *puzzle, const cluecore_options *options,
                          cluecore_error **error) {
    Task task;
    task_init(&task, puzzle, options);
    Result *result = result_new(puzzle, QUESTION_DIAGNOSIS, &task.error);
    if (result) {
        solve_into(&task, 2, result);
        if (puzzle->intended)
            compare_with_intended(&task, result);
    }
    if (result && !task.error && !result->arena.failed) {
        if (result->verdict == CLUECORE_UNIQUE)
            redundancy_find(&task, result);
        else if (result->verdict != CLUECORE_UNKNOWN)
            diagnose_broken(&task, result);
    }
    return task_finish(&task, result, error);
}
