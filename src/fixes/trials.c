#include "fixes/trials.h"

#include "base/memory.h"
#include "base/tuning.h"
#include "fixes/costs.h"
#include "fixes/neighbours/lister.h"
#include "fixes/prospects.h"
#include "puzzle/clue_check.h"

#include <assert.h>
#include <stdlib.h>

/* Edits and other neighbours each have one, so that neither can starve the other. */
typedef struct {
    double trial_budget;
    uint64_t spent;
    bool complete;
} Account;

typedef enum { PASS_ALL, PASS_TO_KEY, PASS_NOT_TO_KEY } Pass;

typedef struct {
    Fixer *fixer;
    Task *task;
    const Leads *leads;
    Samples samples;
    Account accounts[2]; /* the second is for edits */
    Pass pass;
    Slip slip;            /* that is being listed */
    double lowest_cost;   /* of the slip of any fix so far */
    Neighbour *postponed; /* too hard for the budget of a trial so far */
    size_t postponed_count;
    size_t postponed_capacity;
} Trials;

static uint64_t effort_of(Task *task, double budget) {
    task_allow(task, budget);
    return task->effort_limit == NO_EFFORT_LIMIT ? NO_EFFORT_LIMIT
                                                 : task->effort_limit - task->effort;
}

/* A slip is worth more or less effort by how it compares with that of the best fix so far. */
static double budget_for(const Trials *trials, const Neighbour *neighbour) {
    if (neighbour->is_edit)
        return BUDGET_SINGLE_EDITS;
    const double excess = 100 * (slip_cost(neighbour->slip) - trials->lowest_cost);
    if (excess > UNLIKELY_MARGIN)
        return BUDGET_UNLIKELY_NEIGHBOURS;
    /* A core that ran out of effort has used up the time that there was to spare. */
    const bool has_time = trials->fixer->result->diagnosis->core.stop == STOP_NONE;
    return has_time && excess < -UNLIKELY_MARGIN ? BUDGET_LIKELY_NEIGHBOURS : BUDGET_NEIGHBOURS;
}

/* Most neighbours of an impossible puzzle are impossible too, and on a hard one that takes long to
 * show. One that a near miss meets is not. */
static bool is_promising(const Trials *trials, const Neighbour *neighbour) {
    const Amendment *amendment = &neighbour->amendment;
    if (!trials->leads->near_misses || amendment->replacement_count != 1 ||
        amendment->replacements->old == NO_CLUE)
        return false;
    const Value *grid = trials->leads->near_misses[amendment->replacements->old];
    const Clue *clue = &amendment->replacements->with;
    return grid && (!clue->kind || clue->kind->holds(trials->task->puzzle, clue, grid));
}

/* Limits the task to one trial. Returns false if the account has nothing left for this one. */
static bool allow(Trials *trials, const Neighbour *neighbour, int factor) {
    Task *task = trials->task;
    const Account *account = &trials->accounts[neighbour->is_edit];
    const uint64_t whole = effort_of(task, budget_for(trials, neighbour));
    if (account->spent >= whole)
        return false;
    const double budget = account->trial_budget * factor;
    if (effort_of(task, budget) > whole - account->spent && whole != NO_EFFORT_LIMIT)
        task->effort_limit = task->effort + whole - account->spent;
    return true;
}

static void postpone(Trials *trials, const Neighbour *neighbour) {
    Arena *arena = &trials->fixer->arena;
    Neighbour copy = *neighbour;
    copy.amendment = amendment_copy(&neighbour->amendment, arena);
    Neighbour *all = memory_reserve(trials->postponed, &trials->postponed_capacity,
                                    trials->postponed_count + 1, sizeof *all);
    if (all)
        trials->postponed = all;
    if (all && !arena->failed)
        all[trials->postponed_count++] = copy;
    else
        error_no_memory(&trials->task->error);
}

static void keep(Trials *trials, const Neighbour *neighbour, const Value *solution) {
    fixer_keep(trials->fixer, neighbour, solution);
    const double cost = trials->pass == PASS_TO_KEY ? LOWEST_COST : slip_cost(neighbour->slip);
    trials->lowest_cost = cost < trials->lowest_cost ? cost : trials->lowest_cost;
}

/* If all of a puzzle's solutions are known, each has now been checked against the new clue. */
static bool only_adds(const Puzzle *puzzle, const Amendment *amendment) {
    const Replacement *first = amendment->replacements;
    return amendment->replacement_count == 1 && first->old == NO_CLUE &&
           !clue_shapes_others(puzzle, &first->with);
}

static void decide(Trials *trials, const Neighbour *neighbour) {
    Task *task = trials->task;
    const Amendment *amendment = &neighbour->amendment;
    const Value *solution = NULL;
    cluecore_verdict verdict = samples_judge(&trials->samples, amendment, &solution);
    if (verdict == CLUECORE_UNIQUE && only_adds(task->puzzle, amendment))
        keep(trials, neighbour, solution);
    else if (verdict == CLUECORE_UNIQUE || verdict == CLUECORE_UNKNOWN) {
        Grids found = {.cell_count = task->puzzle->cell_count};
        allow(trials, neighbour, is_promising(trials, neighbour) ? PROMISING_TRIAL_FACTOR : 1);
        verdict = tally_verdict(fixer_search(trials->fixer, amendment, 2, &found));
        samples_learn(&trials->samples, amendment, &found);
        if (verdict == CLUECORE_UNIQUE)
            keep(trials, neighbour, grids_at(&found, 0));
        else if (verdict == CLUECORE_UNKNOWN)
            postpone(trials, neighbour);
        grids_free(&found);
    }
}

/* A check fills in a clue's usual number, which a neighbour must have already. */
static bool is_well_formed(const Puzzle *puzzle, const Amendment *amendment) {
    for (int i = 0; i < amendment->replacement_count; i++) {
        Clue clue = amendment->replacements[i].with;
        if (clue.kind && (!clue_check(puzzle, &clue, NULL) ||
                          clue.value != amendment->replacements[i].with.value))
            return false;
    }
    return true;
}

static bool is_in_pass(const Trials *trials, const Amendment *amendment) {
    if (trials->pass == PASS_ALL)
        return true;
    const Puzzle view = fixer_view(trials->fixer, amendment);
    const Value *key = trials->fixer->result->diagnosis->key.grid;
    return amended_admits(trials->task, &view, amendment, key) == (trials->pass == PASS_TO_KEY);
}

static void try_neighbour(Trials *trials, const Neighbour *neighbour) {
    Task *task = trials->task;
    const Amendment *amendment = &neighbour->amendment;
    Account *account = &trials->accounts[neighbour->is_edit];
    if (task->error || task->interrupted || !allow(trials, neighbour, 1)) {
        account->complete = false;
        return;
    }
    const uint64_t start = task->effort;
    task->effort += NEIGHBOUR_EFFORT + (uint64_t)task->puzzle->clue_count * VIEW_EFFORT_PER_CLUE;
    if (is_well_formed(task->puzzle, amendment) && is_in_pass(trials, amendment) &&
        !amendment_makes_givens_clash(trials->fixer, amendment))
        decide(trials, neighbour);
    account->spent += task->effort - start;
}

static void take(void *context, const Neighbour *neighbour) {
    Trials *trials = context;
    const Leads *leads = trials->leads;
    if (leads->addable || amendment_may_end_conflicts(trials->task->puzzle, &neighbour->amendment,
                                                      leads->core, leads->suspects))
        try_neighbour(trials, neighbour);
}

static bool spend(void *context, uint64_t effort) {
    Trials *trials = context;
    Account *account = &trials->accounts[0];
    trials->task->effort += effort;
    account->spent += effort;
    const bool is_allowed = allow(trials, &(Neighbour){.slip = trials->slip}, 1);
    account->complete &= is_allowed;
    return is_allowed;
}

/* Once the effort is spent, a large puzzle's neighbours are not even worth listing. */
static bool goes_on(Trials *trials) {
    task_allow(trials->task, 0);
    if (task_stopped(trials->task))
        trials->accounts[0].complete = trials->accounts[1].complete = false;
    return trials->accounts[0].complete || trials->accounts[1].complete;
}

static void run_pass(Trials *trials, Pass pass) {
    const Fixer *fixer = trials->fixer;
    const Leads *leads = trials->leads;
    const Puzzle *puzzle = trials->task->puzzle;
    Lister lister = {.puzzle = puzzle,
                     .layout = &trials->task->layout,
                     .repertoire = &fixer->repertoire,
                     .given_at = fixer->given_at,
                     .solutions = leads->addable ? &leads->solutions->grids : NULL,
                     .addable = leads->addable,
                     .take = take,
                     .spend = spend,
                     .context = trials};
    trials->pass = pass;
    for (; lister.slip < SLIP_COUNT && goes_on(trials); lister.slip++) {
        trials->slip = lister.slip;
        lister.has_fix = fixer->found_count > 0;
        lister_run(&lister, leads->core.items, leads->core.count);
    }
}

/* By insertion, which keeps the order among equals. */
static void sort_by_cost(Neighbour *neighbours, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const Neighbour next = neighbours[i];
        size_t at = i;
        for (; at > 0 && slip_cost(neighbours[at - 1].slip) > slip_cost(next.slip); at--)
            neighbours[at] = neighbours[at - 1];
        neighbours[at] = next;
    }
}

/* One hard trial must not starve the easy ones, so it waits for a round with a larger budget. */
static void catch_up(Trials *trials) {
    trials->pass = trials->pass == PASS_TO_KEY ? PASS_TO_KEY : PASS_ALL;
    while (trials->postponed_count) {
        const size_t count = trials->postponed_count;
        sort_by_cost(trials->postponed, count);
        trials->postponed_count = 0;
        for (size_t i = 0; i < COUNT_OF(trials->accounts); i++)
            trials->accounts[i].trial_budget *= TRIAL_BUDGET_GROWTH;
        samples_retry(&trials->samples);
        for (size_t i = 0; i < count; i++) {
            /* The list is rewritten in place, behind the one that is read. */
            assert(trials->postponed_count <= i);
            const Neighbour neighbour = trials->postponed[i];
            try_neighbour(trials, &neighbour);
        }
    }
}

static void run_to_the_end(Trials *trials, Pass pass, double first_budget) {
    trials->accounts[0].trial_budget =
        first_budget < BUDGET_FIRST_NEIGHBOUR ? first_budget : BUDGET_FIRST_NEIGHBOUR;
    trials->accounts[1].trial_budget = first_budget;
    run_pass(trials, pass);
    catch_up(trials);
}

Completeness trials_run(Fixer *fixer, const Leads *leads, double first_budget) {
    Trials trials = {.fixer = fixer,
                     .task = fixer->task,
                     .leads = leads,
                     .accounts = {{.complete = true}, {.complete = true}},
                     .lowest_cost = HIGHEST_COST};
    if (samples_init(&trials.samples, fixer, leads->solutions)) {
        const bool has_key = fixer->result->diagnosis->key.grid != NULL;
        if (has_key)
            run_to_the_end(&trials, PASS_TO_KEY, first_budget);
        run_to_the_end(&trials, has_key ? PASS_NOT_TO_KEY : PASS_ALL, first_budget);
    }
    samples_free(&trials.samples);
    free(trials.postponed);
    task_allow(fixer->task, 0);
    return (Completeness){trials.accounts[1].complete,
                          trials.accounts[0].complete && trials.accounts[1].complete};
}
