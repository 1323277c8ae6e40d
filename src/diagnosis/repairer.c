#include "diagnosis/repairer.h"

#include "base/memory.h"
#include "base/tuning.h"

#include <assert.h>
#include <stdlib.h>

bool repairer_init(Repairer *repairer, Task *task, Result *result, double trial_budget) {
    const Puzzle *puzzle = task->puzzle;
    const size_t cell_count = (size_t)puzzle->cell_count;
    *repairer =
        (Repairer){.task = task, .result = result, .complete = true, .trial_budget = trial_budget};
    repairer->givens = task_new(task, &repairer->arena, cell_count, sizeof(Value));
    repairer->room =
        task_new(task, &repairer->arena, (size_t)puzzle->clue_count + cell_count, sizeof(Clue));
    if (repairer->givens)
        puzzle_givens(puzzle, repairer->givens);
    return !task->error;
}

void repairer_free(Repairer *repairer) {
    free(repairer->repairs);
    free(repairer->postponed);
    arena_free(&repairer->arena);
}

Puzzle repairer_view(const Repairer *repairer, const Edit *edits, int count) {
    return edits_view(repairer->task->puzzle, edits, count, repairer->room);
}

static const char *describe(Repairer *repairer, const Edit *edits, int count) {
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_separate(&text, (size_t)i, (size_t)count, "and");
        edit_describe(repairer->task->puzzle, &edits[i], &text);
    }
    return text_keep(&text, &repairer->result->arena);
}

static bool is_kept(const Repairer *repairer, const Edit *edit) {
    for (const Repair *repair = repairer->repairs;
         repair < repairer->repairs + repairer->repair_count; repair++)
        if (repair->edit_count == 1 && edit_equal(repair->edits, edit))
            return true;
    return false;
}

static bool keep(Repairer *repairer, const Edit *edits, int count, const Value *solution) {
    assert(count > 1 || (count == 1 && !is_kept(repairer, edits)));
    const Puzzle *puzzle = repairer->task->puzzle;
    const size_t cell_count = (size_t)puzzle->cell_count;
    Arena *arena = &repairer->result->arena;
    const Repair repair = {
        .puzzle = puzzle,
        .edits = arena_copy(arena, edits, (size_t)count, sizeof *edits),
        .edit_count = count,
        .text = describe(repairer, edits, count),
        .solution = arena_copy(arena, solution, cell_count, sizeof *solution),
        .intended = puzzle->intended && grids_equal(puzzle, puzzle->intended, solution),
    };
    Repair *repairs = memory_reserve(repairer->repairs, &repairer->repair_capacity,
                                     (size_t)repairer->repair_count + 1, sizeof *repairs);
    if (repairs)
        repairer->repairs = repairs;
    if (!repairs || !repair.text || arena->failed)
        return error_no_memory(&repairer->task->error);
    repairs[repairer->repair_count++] = repair;
    return true;
}

Tally repairer_search(Repairer *repairer, const Edit *edits, int count, uint64_t limit,
                      Grids *found) {
    Task *task = repairer->task;
    if (task_stopped(task))
        return (Tally){0};
    assert(found->count == 0);
    const Puzzle view = repairer_view(repairer, edits, count);
    const uint64_t whole = task->effort_limit;
    task_allow(task, repairer->trial_budget);
    task->effort_limit = task->effort_limit < whole ? task->effort_limit : whole;
    const Tally tally = search_collect(task, &view, limit, found);
    assert(!found->count ||
           validate_grid(&view, grids_at(found, found->count - 1)).kind == FAULT_NONE);
    task->effort_limit = whole;
    return tally;
}

cluecore_verdict repairer_try(Repairer *repairer, const Edit *edits, int count) {
    if (count == 1 && is_kept(repairer, edits))
        return CLUECORE_UNIQUE;
    Grids found = {.cell_count = repairer->task->puzzle->cell_count};
    const cluecore_verdict verdict =
        tally_verdict(repairer_search(repairer, edits, count, 2, &found));
    if (verdict == CLUECORE_UNIQUE)
        keep(repairer, edits, count, grids_at(&found, 0));
    grids_free(&found);
    return verdict;
}

void repairer_offer(Repairer *repairer, Edit edit) {
    if (repairer_try(repairer, &edit, 1) != CLUECORE_UNKNOWN)
        return;
    Edit *postponed = task_require(
        repairer->task, memory_reserve(repairer->postponed, &repairer->postponed_capacity,
                                       repairer->postponed_count + 1, sizeof *postponed));
    if (postponed) {
        repairer->postponed = postponed;
        postponed[repairer->postponed_count++] = edit;
    }
}

bool repairer_catch_up(Repairer *repairer) {
    while (repairer->postponed_count && !task_stopped(repairer->task)) {
        const size_t count = repairer->postponed_count;
        repairer->postponed_count = 0;
        repairer->trial_budget *= TRIAL_BUDGET_GROWTH;
        for (size_t i = 0; i < count; i++) {
            /* The list is rewritten in place, behind the edit that is read. */
            assert(repairer->postponed_count <= i);
            repairer_offer(repairer, repairer->postponed[i]);
        }
    }
    repairer->trial_budget = 0;
    return repairer->complete && !repairer->postponed_count;
}

void repairer_take_from(Repairer *repairer, const Repairer *other) {
    for (int i = 0; i < other->repair_count; i++)
        if (!is_kept(repairer, other->repairs[i].edits))
            keep(repairer, other->repairs[i].edits, 1, other->repairs[i].solution);
}
