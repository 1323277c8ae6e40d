#include "diagnosis/mending.h"

#include "base/tuning.h"
#include "diagnosis/budgets.h"
#include "diagnosis/key_review.h"
#include "diagnosis/rank.h"
#include "diagnosis/several_edits.h"
#include "fixes/finishing.h"

bool mending_init(Mending *mending, Task *task, Result *result) {
    *mending = (Mending){0};
    return fixer_init(&mending->fixer, task, result);
}

void mending_free(Mending *mending) {
    fixer_free(&mending->early);
    fixer_free(&mending->fixer);
}

Leads leads_of_cores(const Result *result, Set suspects, const Value *const *near_misses) {
    static const Sample none = {.exact = true};
    return (Leads){.solutions = &none,
                   .core = result->diagnosis->core.clues,
                   .suspects = suspects,
                   .near_misses = near_misses};
}

Leads leads_of_ambiguity(Mending *mending, const Ambiguity *ambiguity) {
    Fixer *fixer = &mending->fixer;
    const Puzzle *puzzle = fixer->task->puzzle;
    Candidates *addable =
        task_new(fixer->task, &fixer->arena, (size_t)puzzle->cell_count, sizeof *addable);
    for (int cell = 0; !fixer->task->error && cell < puzzle->cell_count; cell++)
        addable[cell] = (ambiguity->complete ? ambiguity->once[cell] : puzzle_all_values(puzzle)) &
                        ~ambiguity->twice[cell];
    return (Leads){.solutions = &ambiguity->sample, .addable = addable};
}

void mending_try_early(Mending *mending, const Leads *leads) {
    Task *task = mending->fixer.task;
    task_phase(task, "trying fixes early, for the time limit");
    const double deadline = time_share_begin(task, TIME_SHARE_EARLY_REPAIRS);
    if (fixer_init(&mending->early, task, mending->fixer.result))
        trials_run(&mending->early, leads, BUDGET_EARLY_TRIAL);
    time_share_end(task, deadline);
}

static bool has_repair_to(const Fixer *fixer, const Value *grid) {
    for (int i = 0; i < fixer->found_count; i++)
        if (fixer->found[i].fix.edit_count &&
            grids_agree_on_canvas(fixer->task->puzzle, fixer->found[i].fix.solution, grid))
            return true;
    return false;
}

/* Whether some fix only adds a rule, or a clue that is no given, and leads to any target. */
static bool has_finish(const Fixer *fixer, const Value *target) {
    for (int i = 0; i < fixer->found_count; i++) {
        const Found *found = &fixer->found[i];
        if ((found->slip == SLIP_MISSING_RULE || found->slip == SLIP_MISSING_DOT ||
             found->slip == SLIP_MISSING_CLUE) &&
            (!target || grids_agree_on_canvas(fixer->task->puzzle, found->fix.solution, target)))
            return true;
    }
    return false;
}

static void add_several(Fixer *fixer) {
    Task *task = fixer->task;
    const Value *key = fixer->result->diagnosis->key.grid;
    const Value *target = key && validate_grid(task->puzzle, key).kind == FAULT_NONE ? key : NULL;
    if (!fixer_repair_count(fixer)) {
        task_phase(task, "trying several edits");
        task_allow(task, BUDGET_SEVERAL_ADDITIONS);
        repairs_try_several(fixer, NULL);
    }
    if (!has_finish(fixer, target) && !puzzle_only_givens(task->puzzle)) {
        task_phase(task, "trying more clues of its kinds");
        task_allow(task, BUDGET_FINISHING);
        finishing_try(fixer, target);
    }
}

static void rank(Fixer *fixer, int first) {
    /* A key that is told only now would change the order of what has been shown. */
    if (!first)
        key_review_by_fixes(fixer);
    task_phase(fixer->task, "ranking the fixes");
    task_allow(fixer->task, BUDGET_RANKING);
    fixes_rank(fixer, first);
}

void mending_find_fixes(Mending *mending, const Leads *leads) {
    Fixer *fixer = &mending->fixer;
    Task *task = fixer->task;
    Diagnosis *diagnosis = fixer->result->diagnosis;
    task_phase(task, "trying single edits");
    const Completeness complete = trials_run(fixer, leads, BUDGET_FIRST_TRIAL);
    if (!complete.of_all && task->interrupted)
        fixer_take_from(fixer, &mending->early);
    diagnosis->repairs_complete = complete.of_edits;
    diagnosis->fixes_complete = complete.of_all;
    diagnosis->fixes_stop = complete.of_all ? STOP_NONE : stop_of(task);
    task_allow(task, BUDGET_SEVERAL_EDITS);
    if (diagnosis->key.grid && !has_repair_to(fixer, diagnosis->key.grid))
        repairs_try_toward_intended(fixer);
    if (leads->addable)
        add_several(fixer);
    rank(fixer, 0);
}

void mending_find_late_fixes(Mending *mending, Oracle *oracle) {
    Fixer *fixer = &mending->fixer;
    const int first = fixer->found_count;
    if (fixer_repair_count(fixer))
        return;
    task_phase(fixer->task, "trying several edits");
    task_allow(fixer->task, first ? BUDGET_LATE_EDITS : BUDGET_SEVERAL_EDITS);
    repairs_try_several(fixer, oracle);
    rank(fixer, first);
    fixer->result->diagnosis->late_fix_count = fixer->found_count - first;
}
