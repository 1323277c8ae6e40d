#include "diagnosis/several_edits.h"

#include "base/tuning.h"
#include "diagnosis/hitting.h"

#include <assert.h>
#include <string.h>

typedef struct {
    Fixer *fixer;
    const Value *target;       /* the solution to reach, or NULL for any */
    Edit *edits;               /* removals and changes, then additions */
    Replacement *replacements; /* room for one of each */
    int count;
    int first_addition;
    Arena arena;
} Plan;

static bool plan_init(Plan *plan, Fixer *fixer, const Value *target) {
    const Puzzle *puzzle = fixer->task->puzzle;
    *plan = (Plan){.fixer = fixer, .target = target};
    const size_t most = (size_t)puzzle->clue_count + (size_t)puzzle->cell_count;
    plan->edits = task_new(fixer->task, &plan->arena, most, sizeof(Edit));
    plan->replacements = task_new(fixer->task, &plan->arena, most, sizeof(Replacement));
    return plan->edits && plan->replacements;
}

static Amendment amendment_of(const Plan *plan) {
    for (int i = 0; i < plan->count; i++)
        plan->replacements[i] = plan->edits[i].replacements[0];
    return (Amendment){.replacements = plan->replacements, .replacement_count = plan->count};
}

static Tally sample(const Plan *plan, uint64_t limit, Grids *found) {
    assert(plan->count <= plan->fixer->task->puzzle->clue_count + found->cell_count);
    found->count = 0;
    const Amendment amendment = amendment_of(plan);
    return fixer_search(plan->fixer, &amendment, limit, found);
}

/* The edit that removes the given in a cell, or NULL. */
static Edit *removal_at(const Plan *plan, int cell) {
    const Clue *clues = plan->fixer->task->puzzle->clues;
    for (Edit *edit = plan->edits; edit < plan->edits + plan->first_addition; edit++)
        if (edit->op == EDIT_REMOVE && clue_is_given(&clues[edit_clue(edit)]) &&
            clues[edit_clue(edit)].cells[0] == cell)
            return edit;
    return NULL;
}

/* The given that leaves the fewest of the sampled solutions. One in a cell just emptied comes
 * first, since it turns a removal into a change and so costs no edit. */
static Placement choose_addition(const Plan *plan, const Grids *found) {
    const int value_count = plan->fixer->task->puzzle->value_count;
    Placement best = {0};
    int best_score = INT32_MAX;
    for (int cell = 0; cell < found->cell_count; cell++) {
        int counts[MAX_VALUES + 1] = {0};
        for (int i = 0; i < found->count; i++)
            counts[grids_at(found, i)[cell]]++;
        const int price = removal_at(plan, cell) ? 0 : found->count;
        for (int value = 1; value <= value_count; value++) {
            const bool possible = plan->target ? plan->target[cell] == value : counts[value] > 0;
            if (possible && counts[value] < found->count && counts[value] + price < best_score) {
                best = (Placement){(Cell)cell, (Value)value};
                best_score = counts[value] + price;
            }
        }
    }
    /* Two solutions differ somewhere, so one given rules out at least one of them. */
    assert(best.value);
    return best;
}

/* Returns whether the plan now leaves one solution. */
static bool add_until_unique(Plan *plan, Grids *found) {
    for (;;) {
        const cluecore_verdict verdict = tally_verdict(sample(plan, ADDITION_SAMPLE_SIZE, found));
        if (verdict != CLUECORE_MULTIPLE)
            return verdict == CLUECORE_UNIQUE;
        const Placement addition = choose_addition(plan, found);
        Edit *removal = removal_at(plan, addition.cell);
        if (removal)
            *removal = edit_change(plan->fixer->task->puzzle, edit_clue(removal), addition.value);
        else
            plan->edits[plan->count++] = edit_add(given_clue(addition.cell, addition.value));
    }
}

/* Later additions can make an earlier one spare. */
static void drop_spare_additions(Plan *plan, Grids *found) {
    for (int i = plan->count - 2; i >= plan->first_addition; i--) {
        const Edit addition = plan->edits[i];
        plan->edits[i] = plan->edits[--plan->count];
        if (tally_verdict(sample(plan, 2, found)) != CLUECORE_UNIQUE) {
            plan->edits[plan->count++] = plan->edits[i];
            plan->edits[i] = addition;
        }
    }
}

static void keep(Plan *plan, const Value *solution) {
    Neighbour *steps =
        task_new(plan->fixer->task, &plan->arena, (size_t)plan->count, sizeof *steps);
    if (!steps || !plan->count)
        return;
    for (int i = 0; i < plan->count; i++)
        steps[i] = (Neighbour){
            .amendment = edit_amendment(&plan->edits[i]), .is_edit = true, .op = plan->edits[i].op};
    fixer_keep_steps(plan->fixer, steps, plan->count, solution);
}

static void complete_plan(Plan *plan) {
    Grids found = {.cell_count = plan->fixer->task->puzzle->cell_count};
    plan->first_addition = plan->count;
    if (add_until_unique(plan, &found)) {
        Value solution[MAX_CELLS];
        memcpy(solution, grids_at(&found, 0), (size_t)found.cell_count);
        drop_spare_additions(plan, &found);
        keep(plan, solution);
    }
    grids_free(&found);
}

typedef struct {
    Plan plan;
    Oracle *oracle;
    Hitting cores;
    Set kept;
    Set core;
    int found;
} Dropper;

static Judgement judge_drop_set(void *context, Set dropped) {
    Dropper *dropper = context;
    set_complement(dropper->kept, dropped, dropper->oracle->range);
    const Answer answer = oracle_ask(dropper->oracle, dropper->kept, dropper->core);
    if (answer == ANSWER_UNSAT) {
        oracle_shrink(dropper->oracle, dropper->core, (Set){0});
        return hitting_add(&dropper->cores, dropper->core);
    }
    if (answer == ANSWER_UNKNOWN)
        return JUDGED_STOP;
    Plan *plan = &dropper->plan;
    plan->count = 0;
    FOR_EACH_MEMBER (clue, dropped)
        plan->edits[plan->count++] = edit_remove(clue);
    complete_plan(plan);
    return ++dropper->found < MAX_DROP_SETS ? JUDGED_GO_ON : JUDGED_STOP;
}

static void try_drop_sets(Dropper *dropper) {
    Oracle *oracle = dropper->oracle;
    dropper->kept = oracle_new_set(oracle);
    dropper->core = oracle_new_set(oracle);
    if (!hitting_init(&dropper->cores, oracle->task, oracle->range))
        return;
    HittingOutcome outcome = HITTING_BOUNDED;
    for (int size = 1; outcome == HITTING_BOUNDED && !dropper->found; size++)
        outcome = hitting_search(&dropper->cores, size, judge_drop_set, dropper);
}

void repairs_try_several(Fixer *fixer, Oracle *oracle) {
    Dropper dropper = {.oracle = oracle};
    if (plan_init(&dropper.plan, fixer, NULL)) {
        if (oracle)
            try_drop_sets(&dropper);
        else
            complete_plan(&dropper.plan);
    }
    hitting_free(&dropper.cores);
    arena_free(&dropper.plan.arena);
}

/* Gives the clue the number that the intended solution meets, or else removes it. */
static Edit correct(const Puzzle *puzzle, int index, const Value *intended) {
    Clue changed = puzzle->clues[index];
    const Range range = changed.kind->numbers_to_try
                            ? changed.kind->numbers_to_try(puzzle, &changed)
                            : (Range){1, 0};
    for (changed.value = range.highest; changed.value >= range.lowest; changed.value--)
        if (changed.kind->holds(puzzle, &changed, intended))
            return edit_change(puzzle, index, changed.value);
    return edit_remove(index);
}

void repairs_try_toward_intended(Fixer *fixer) {
    const Puzzle *puzzle = fixer->task->puzzle;
    const KeyReview *key = &fixer->result->diagnosis->key;
    const ClueList broken = key->broken_clues;
    Plan plan;
    if (plan_init(&plan, fixer, key->grid)) {
        for (; plan.count < broken.count; plan.count++)
            plan.edits[plan.count] = correct(puzzle, broken.items[plan.count], key->grid);
        const Amendment amendment = amendment_of(&plan);
        const Puzzle view = fixer_view(fixer, &amendment);
        if (validate_grid(&view, key->grid).kind == FAULT_NONE)
            complete_plan(&plan);
    }
    arena_free(&plan.arena);
}
