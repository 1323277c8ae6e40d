#include "fixes/samples.h"

#include "base/tuning.h"
#include "fixes/prospects.h"

#include <assert.h>

static size_t sample_count(const Puzzle *puzzle) {
    return 2 * ((size_t)puzzle->clue_count + 1);
}

bool samples_init(Samples *samples, Fixer *fixer, const Sample *own) {
    const Puzzle *puzzle = fixer->task->puzzle;
    *samples = (Samples){
        fixer, own, task_new(fixer->task, &fixer->arena, sample_count(puzzle), sizeof(Sample))};
    for (size_t i = 0; samples->others && i < sample_count(puzzle); i++)
        samples->others[i].grids.cell_count = puzzle->cell_count;
    return samples->others != NULL;
}

void samples_free(Samples *samples) {
    for (size_t i = 0; samples->others && i < sample_count(samples->fixer->task->puzzle); i++)
        grids_free(&samples->others[i].grids);
}

static bool is_exempting(const Puzzle *puzzle, const Clue *clue) {
    FOR_EACH_RULE (rule, puzzle->rules)
        if (clue_exempts_from(clue, rule_at(rule)))
            return true;
    return false;
}

bool clue_shapes_others(const Puzzle *puzzle, const Clue *clue) {
    return clue->kind->negative_rule ? is_exempting(puzzle, clue) : clue->kind->shapes_others;
}

bool amended_admits(Task *task, const Puzzle *view, const Amendment *amendment, const Value *grid) {
    /* The new clues are the likeliest to fail. */
    for (int i = 0; i < amendment->replacement_count; i++) {
        const Clue *clue = &amendment->replacements[i].with;
        task->effort += HOLDS_EFFORT_PER_CELL * (uint64_t)(clue->cell_count + 1);
        if (clue->kind && !clue->kind->holds(view, clue, grid))
            return false;
    }
    task->effort += VALIDATION_EFFORT_PER_CELL * (uint64_t)view->cell_count;
    return validate_grid(view, grid).kind == FAULT_NONE;
}

typedef struct {
    bool exists; /* it has every solution of the amended puzzle */
    int clue;    /* that it lacks, or NO_CLUE */
    bool lacks_negative_rules;
} Relaxation;

static Relaxation relaxation_for(const Puzzle *puzzle, const Amendment *amendment) {
    Relaxation relaxation = {.exists = amendment->replacement_count < 2 &&
                                       !amendment->transfer_count && !rules_loosen(amendment),
                             .clue = NO_CLUE};
    if (!relaxation.exists || !amendment->replacement_count)
        return relaxation;
    relaxation.clue = amendment->replacements->old;
    const Clue *const touched[] = {relaxation.clue == NO_CLUE ? NULL
                                                              : &puzzle->clues[relaxation.clue],
                                   &amendment->replacements->with};
    for (int i = 0; i < 2; i++) {
        if (touched[i] && touched[i]->kind && clue_shapes_others(puzzle, touched[i])) {
            relaxation.lacks_negative_rules = true;
            relaxation.exists &= touched[i]->kind->negative_rule != NULL;
        }
    }
    return relaxation;
}

static bool is_own(Relaxation relaxation) {
    return relaxation.clue == NO_CLUE && !relaxation.lacks_negative_rules;
}

/* NULL if there is no relaxation, or it is the puzzle itself. */
static Sample *sample_of(const Samples *samples, Relaxation relaxation) {
    return relaxation.exists && !is_own(relaxation)
               ? &samples->others[2 * (relaxation.clue + 1) + relaxation.lacks_negative_rules]
               : NULL;
}

/* The different solutions of an amended puzzle that have been seen, up to two. */
typedef struct {
    int count;
    const Value *first;
} Matches;

static void match(const Samples *samples, const Puzzle *view, const Amendment *amendment,
                  const Grids *grids, Matches *matches) {
    for (int i = 0; i < grids->count && matches->count < 2; i++) {
        const Value *grid = grids_at(grids, i);
        if (!amended_admits(samples->fixer->task, view, amendment, grid) ||
            (matches->count && grids_equal(view, grid, matches->first)))
            continue;
        if (matches->count++ == 0)
            matches->first = grid;
    }
}

static cluecore_verdict judge(const Samples *samples, const Amendment *amendment,
                              Relaxation relaxation, const Value **solution) {
    const Sample *sample = sample_of(samples, relaxation);
    const Puzzle view = fixer_view(samples->fixer, amendment);
    Matches matches = {0};
    if (!sample || !sample->exact)
        match(samples, &view, amendment, &samples->own->grids, &matches);
    if (sample)
        match(samples, &view, amendment, &sample->grids, &matches);
    *solution = matches.first;
    const bool exact = sample ? sample->exact : relaxation.exists && samples->own->exact;
    return tally_verdict((Tally){(uint64_t)matches.count, exact});
}

static void draw(const Samples *samples, Relaxation relaxation, Sample *sample) {
    const Puzzle *puzzle = samples->fixer->task->puzzle;
    const Replacement removal = {.old = relaxation.clue};
    Amendment relaxing = {.replacements = &removal,
                          .replacement_count = relaxation.clue != NO_CLUE};
    if (relaxation.lacks_negative_rules)
        relaxing.rules_off = rules_negative(puzzle->rules);
    const Tally tally =
        fixer_search(samples->fixer, &relaxing, RELAXATION_SAMPLE_SIZE, &sample->grids);
    sample->exact = tally.exact;
    sample->is_full = tally.count == RELAXATION_SAMPLE_SIZE;
}

/* A given has few neighbours, and each is quicker to search than the puzzle without it. */
static bool is_worth_drawing(const Samples *samples, Relaxation relaxation, Sample *sample) {
    const Puzzle *puzzle = samples->fixer->task->puzzle;
    if (!sample || sample->is_full || samples->own->grids.count >= RELAXATION_SAMPLE_SIZE ||
        (relaxation.clue != NO_CLUE && clue_is_given(&puzzle->clues[relaxation.clue])))
        return false;
    return ++sample->misses == MISSES_BEFORE_SAMPLE;
}

cluecore_verdict samples_judge(Samples *samples, const Amendment *amendment,
                               const Value **solution) {
    const Relaxation relaxation = relaxation_for(samples->fixer->task->puzzle, amendment);
    Sample *sample = sample_of(samples, relaxation);
    const cluecore_verdict verdict = judge(samples, amendment, relaxation, solution);
    if (verdict != CLUECORE_UNKNOWN || !is_worth_drawing(samples, relaxation, sample))
        return verdict;
    assert(!sample->exact);
    draw(samples, relaxation, sample);
    return judge(samples, amendment, relaxation, solution);
}

void samples_retry(Samples *samples) {
    for (size_t i = 0; i < sample_count(samples->fixer->task->puzzle); i++)
        samples->others[i].misses = 0;
}

void samples_learn(Samples *samples, const Amendment *amendment, const Grids *solutions) {
    Task *task = samples->fixer->task;
    Sample *sample = sample_of(samples, relaxation_for(task->puzzle, amendment));
    for (int i = 0; sample && !sample->exact && i < solutions->count; i++)
        if (sample->grids.count < 2 * RELAXATION_SAMPLE_SIZE &&
            !grids_add(&sample->grids, grids_at(solutions, i)))
            error_no_memory(&task->error);
}
