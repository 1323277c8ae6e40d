#include "diagnosis/repairer.h"

#include "base/memory.h"
#include "diagnosis/budgets.h"

#include <stdlib.h>
#include <string.h>

bool mender_init(Mender *mender, Task *task, Result *result) {
    const Puzzle *puzzle = task->puzzle;
    const size_t cell_count = (size_t)puzzle->cell_count;
    *mender = (Mender){
        .task = task, .result = result, .complete = true, .trial_budget = BUDGET_FIRST_TRIAL};
    mender->givens = task_new(task, &mender->arena, cell_count, sizeof(Value));
    mender->room =
        task_new(task, &mender->arena, (size_t)puzzle->clue_count + cell_count, sizeof(Clue));
    if (mender->givens)
        puzzle_givens(puzzle, mender->givens);
    return !task->error;
}

void mender_free(Mender *mender) {
    free(mender->repairs);
    free(mender->postponed);
    arena_free(&mender->arena);
}

Puzzle mender_view(const Mender *mender, const Edit *edits, int count) {
    return edits_view(mender->task->puzzle, edits, count, mender->room);
}

static const char *describe(Mender *mender, const Edit *edits, int count) {
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_separate(&text, (size_t)i, (size_t)count, "and");
        edit_describe(mender->task->puzzle, &edits[i], &text);
    }
    return text_keep(&text, &mender->result->arena);
}

static bool keep(Mender *mender, const Edit *edits, int count, const Value *solution) {
    const Puzzle *puzzle = mender->task->puzzle;
    const size_t cell_count = (size_t)puzzle->cell_count;
    Arena *arena = &mender->result->arena;
    const Repair repair = {
        .puzzle = puzzle,
        .edits = arena_copy(arena, edits, (size_t)count, sizeof *edits),
        .edit_count = count,
        .text = describe(mender, edits, count),
        .solution = arena_copy(arena, solution, cell_count, sizeof *solution),
        .intended = puzzle->intended && memcmp(puzzle->intended, solution, cell_count) == 0,
    };
    Repair *repairs = memory_reserve(mender->repairs, &mender->repair_capacity,
                                     (size_t)mender->repair_count + 1, sizeof *repairs);
    if (repairs)
        mender->repairs = repairs;
    if (!repairs || !repair.text || arena->failed)
        return error_no_memory(&mender->task->error);
    repairs[mender->repair_count++] = repair;
    return true;
}

static bool is_kept(const Mender *mender, const Edit *edit) {
    for (const Repair *repair = mender->repairs; repair < mender->repairs + mender->repair_count;
         repair++)
        if (repair->edit_count == 1 && repair->edits->op == edit->op &&
            repair->edits->clue == edit->clue && repair->edits->value == edit->value &&
            repair->edits->to == edit->to)
            return true;
    return false;
}

Tally mender_search(Mender *mender, const Edit *edits, int count, uint64_t limit, Grids *found) {
    Task *task = mender->task;
    if (task_stopped(task))
        return (Tally){0};
    const Puzzle view = mender_view(mender, edits, count);
    const uint64_t whole = task->effort_limit;
    task_allow(task, mender->trial_budget);
    task->effort_limit = task->effort_limit < whole ? task->effort_limit : whole;
    const Tally tally = search_collect(task, &view, limit, found);
    task->effort_limit = whole;
    return tally;
}

cluecore_verdict mender_try(Mender *mender, const Edit *edits, int count) {
    if (count == 1 && is_kept(mender, edits))
        return CLUECORE_UNIQUE;
    Grids found = {.cell_count = mender->task->puzzle->cell_count};
    const cluecore_verdict verdict = tally_verdict(mender_search(mender, edits, count, 2, &found));
    if (verdict == CLUECORE_UNIQUE)
        keep(mender, edits, count, grids_at(&found, 0));
    grids_free(&found);
    return verdict;
}

void mender_offer(Mender *mender, Edit edit) {
    if (mender_try(mender, &edit, 1) != CLUECORE_UNKNOWN)
        return;
    Edit *postponed =
        task_require(mender->task, memory_reserve(mender->postponed, &mender->postponed_capacity,
                                                  mender->postponed_count + 1, sizeof *postponed));
    if (postponed) {
        mender->postponed = postponed;
        postponed[mender->postponed_count++] = edit;
    }
}

bool mender_catch_up(Mender *mender) {
    while (mender->postponed_count && !task_stopped(mender->task)) {
        const size_t count = mender->postponed_count;
        mender->postponed_count = 0;
        mender->trial_budget *= 8;
        for (size_t i = 0; i < count; i++)
            mender_offer(mender, mender->postponed[i]);
    }
    mender->trial_budget = 0;
    return mender->complete && !mender->postponed_count;
}
