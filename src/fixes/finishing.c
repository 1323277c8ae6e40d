#include "fixes/finishing.h"

#include "base/tuning.h"
#include "fixes/neighbours/lister.h"
#include "fixes/samples.h"
#include "puzzle/clue_check.h"

typedef struct {
    Fixer *fixer;
    const Value *target;
    Replacement *additions;
    Neighbour *steps; /* one for each */
    int count;
    Grids sample; /* of the solutions that are left */
    int fewest;   /* of those that the best next addition leaves */
    Arena arena;
} Finisher;

static Amendment so_far(const Finisher *finisher) {
    return (Amendment){.replacements = finisher->additions, .replacement_count = finisher->count};
}

static cluecore_verdict look(Finisher *finisher, uint64_t limit) {
    const Amendment amendment = so_far(finisher);
    finisher->sample.count = 0;
    return tally_verdict(fixer_search(finisher->fixer, &amendment, limit, &finisher->sample));
}

static void consider(void *context, const Neighbour *neighbour) {
    Finisher *finisher = context;
    Task *task = finisher->fixer->task;
    const Puzzle *puzzle = task->puzzle;
    Clue clue = neighbour->amendment.replacements->with;
    task->effort += NEIGHBOUR_EFFORT;
    if (clue_shapes_others(puzzle, &clue) || !clue_check(puzzle, &clue, NULL) ||
        (finisher->target && !clue.kind->holds(puzzle, &clue, finisher->target)))
        return;
    int left = 0;
    for (int i = 0; i < finisher->sample.count && left < finisher->fewest; i++) {
        left += clue.kind->holds(puzzle, &clue, grids_at(&finisher->sample, i));
        task->effort += HOLDS_EFFORT_PER_CELL * (uint64_t)(clue.cell_count + 1);
    }
    if (left < finisher->fewest && (left || finisher->target)) {
        finisher->fewest = left;
        finisher->additions[finisher->count] =
            replacement_copy(neighbour->amendment.replacements, &finisher->arena);
        finisher->steps[finisher->count] = *neighbour;
    }
}

static bool spend(void *context, uint64_t effort) {
    Task *task = ((Finisher *)context)->fixer->task;
    task->effort += effort;
    return task->effort < task->effort_limit;
}

/* Where no other clue tells the solutions apart, a given does. */
static void consider_givens(Finisher *finisher) {
    const Value *grid = finisher->target ? finisher->target : grids_at(&finisher->sample, 0);
    for (int cell = 0; cell < finisher->sample.cell_count; cell++) {
        const Replacement addition = {NO_CLUE, given_clue(cell, grid[cell])};
        consider(finisher,
                 &(Neighbour){.amendment = {.replacements = &addition, .replacement_count = 1},
                              .is_edit = true,
                              .op = EDIT_ADD});
    }
}

/* Adds the clue that leaves the fewest of the sample. Returns false if there is none. */
static bool add_best(Finisher *finisher) {
    Fixer *fixer = finisher->fixer;
    const int sampled = finisher->fewest = finisher->sample.count;
    if (finisher->target && !grids_add(&finisher->sample, finisher->target))
        return error_no_memory(&fixer->task->error);
    const Grids known = finisher->sample;
    finisher->sample.count = sampled;

    const Amendment amendment = so_far(finisher);
    const Puzzle view = fixer_view(fixer, &amendment);
    const Lister lister = {.puzzle = &view,
                           .repertoire = &fixer->repertoire,
                           .solutions = &known,
                           .spend = spend,
                           .take = consider,
                           .context = finisher};
    list_missing_dots(&lister);
    list_missing_clues(&lister);
    if (finisher->fewest == sampled && finisher->count)
        consider_givens(finisher);
    if (finisher->arena.failed)
        return error_no_memory(&fixer->task->error);
    finisher->count += finisher->fewest < sampled;
    return finisher->fewest < sampled;
}

static void exchange(Finisher *finisher, int a, int b) {
    const Replacement addition = finisher->additions[a];
    const Neighbour step = finisher->steps[a];
    finisher->additions[a] = finisher->additions[b];
    finisher->steps[a] = finisher->steps[b];
    finisher->additions[b] = addition;
    finisher->steps[b] = step;
}

/* Later additions can make an earlier one spare, which leaves the solution as it is. */
static void keep_without_spares(Finisher *finisher) {
    const Value *solution = arena_copy(&finisher->arena, grids_at(&finisher->sample, 0),
                                       (size_t)finisher->sample.cell_count, sizeof *solution);
    if (!task_require(finisher->fixer->task, finisher->arena.failed ? NULL : finisher))
        return;
    for (int i = finisher->count - 2; i >= 0; i--) {
        exchange(finisher, i, --finisher->count);
        if (look(finisher, 2) != CLUECORE_UNIQUE)
            exchange(finisher, i, finisher->count++);
    }
    for (int i = 0; i < finisher->count; i++)
        finisher->steps[i].amendment.replacements = &finisher->additions[i];
    fixer_keep_steps(finisher->fixer, finisher->steps, finisher->count, solution);
}

void finishing_try(Fixer *fixer, const Value *target) {
    Task *task = fixer->task;
    const int most = task->puzzle->cell_count;
    Finisher finisher = {.fixer = fixer, .target = target, .sample.cell_count = most};
    finisher.additions = task_new(task, &finisher.arena, (size_t)most, sizeof(Replacement));
    finisher.steps = task_new(task, &finisher.arena, (size_t)most, sizeof(Neighbour));
    cluecore_verdict verdict = look(&finisher, ADDITION_SAMPLE_SIZE);
    while (verdict == CLUECORE_MULTIPLE && finisher.count < most && add_best(&finisher))
        verdict = look(&finisher, ADDITION_SAMPLE_SIZE);
    if (verdict == CLUECORE_UNIQUE)
        keep_without_spares(&finisher);
    grids_free(&finisher.sample);
    arena_free(&finisher.arena);
}
