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

static bool reaches_intended(const Repairer *repairer) {
    for (int i = 0; i < repairer->repair_count; i++)
        if (repairer->repairs[i].intended)
            return true;
    return false;
}

/* Follows the single edits. `oracle` is NULL if the puzzle has solutions. */
static void finish_repairs(Repairer *repairer, Oracle *oracle) {
    Task *task = repairer->task;
    repairer->complete = repairer_catch_up(repairer);
    repairer->result->diagnosis->repairs_complete = repairer->complete;
    task_allow(task, BUDGET_SEVERAL_EDITS);
    if (task->puzzle->intended && !reaches_intended(repairer))
        repairs_try_toward_intended(repairer);
    task_allow(task, BUDGET_SEVERAL_EDITS);
    if (!repairer->repair_count)
        repairs_try_several(repairer, oracle);
    task_allow(task, BUDGET_RANKING);
    repairs_rank(repairer);
}

static void explain_and_mend(Repairer *repairer, Oracle *oracle) {
    Task *task = repairer->task;
    Result *result = repairer->result;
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
    repairs_try_for_impossible(repairer, suspects);
    finish_repairs(repairer, oracle);
}

static void diagnose_impossible(Repairer *repairer, const Network *network) {
    Oracle oracle;
    oracle_open(&oracle, repairer->task, network, network->puzzle->clue_count);
    /* After an interruption the oracle answers nothing, which still leaves a true result. */
    if (!repairer->task->error)
        explain_and_mend(repairer, &oracle);
    oracle_close(&oracle);
}

static void diagnose_multiple(Repairer *repairer) {
    Ambiguity ambiguity;
    ambiguity_find(repairer->task, repairer->result, &ambiguity);
    if (!repairer->task->error) {
        task_allow(repairer->task, BUDGET_SINGLE_EDITS);
        repairs_try_for_multiple(repairer, &ambiguity);
        finish_repairs(repairer, NULL);
    }
    grids_free(&ambiguity.solutions);
}

static void diagnose_broken(Task *task, Result *result) {
    Repairer repairer;
    Network network = {0};
    if (repairer_init(&repairer, task, result) &&
        task_lower_for_search(task, task->puzzle, &network)) {
        if (result->verdict == CLUECORE_IMPOSSIBLE)
            diagnose_impossible(&repairer, &network);
        else
            diagnose_multiple(&repairer);
    }
    network_free(&network);
    repairer_free(&repairer);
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
