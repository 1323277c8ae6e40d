#include "diagnosis/rank.h"

#include "base/tuning.h"
#include "diagnosis/redundancy.h"
#include "fixes/costs.h"
#include "puzzle/symmetry.h"

#include <assert.h>
#include <stdlib.h>

/* Whether some givens could go without breaking the symmetry. Generators leave none such. */
static Need find_spare_orbit(Task *task, const Puzzle *view, const Value *solution,
                             Symmetries symmetries, Clue *room) {
    int clue_at[MAX_CELLS];
    for (int i = 0; i < view->clue_count; i++)
        clue_at[view->clues[i].cells[0]] = i;
    for (int i = 0; i < view->clue_count; i++) {
        Cell orbit[SYMMETRY_COUNT];
        int clues[SYMMETRY_COUNT];
        const int count = symmetry_orbit(&view->canvas, symmetries, view->clues[i].cells[0], orbit);
        bool is_first = true;
        for (int j = 0; j < count; j++) {
            clues[j] = clue_at[orbit[j]];
            is_first &= clues[j] >= i;
        }
        const Need need =
            is_first ? redundancy_test(task, view, solution, (ClueList){clues, count}, room)
                     : CLUE_NEEDED;
        if (need != CLUE_NEEDED)
            return need;
    }
    return CLUE_NEEDED;
}

static bool has_givens(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (clue_is_given(&puzzle->clues[i]))
            return true;
    return false;
}

static bool keeps_units(const Amendment *amendment) {
    return !amendment->transfer_count &&
           !rules_any(rules_union(amendment->rules_off, amendment->rules_on));
}

/* Returns whether spare givens count, which they do only if they could be sought in every fix. */
static bool inspect(Fixer *fixer, int first, bool *has_spare, Clue *room) {
    Task *task = fixer->task;
    const Value *key = fixer->result->diagnosis->key.grid;
    bool compare_spares = fixer->found_count - first > 1 && puzzle_only_givens(task->puzzle);
    for (int i = first; i < fixer->found_count; i++) {
        Fix *fix = &fixer->found[i].fix;
        const Puzzle view = fixer_view(fixer, &fix->amendment);
        Value givens[MAX_CELLS];
        puzzle_givens(&view, givens);
        const Symmetries symmetries = symmetries_of(&view.canvas, givens);
        fix->fits_key = key && grids_agree_on_canvas(&view, key, fix->solution);
        /* A lone new given on a diagonal is symmetric too, but keeps no pattern of the setter's. */
        fix->symmetric =
            symmetries != ONLY_IDENTITY && has_givens(task->puzzle) && has_givens(&view);
        if (compare_spares && keeps_units(&fix->amendment) && puzzle_only_givens(&view)) {
            const Need need = find_spare_orbit(task, &view, fix->solution, symmetries, room);
            has_spare[i] = need == CLUE_SPARE;
            compare_spares = need != CLUE_UNDECIDED;
        }
    }
    return compare_spares;
}

static void assess(Fixer *fixer, int first, bool *has_spare, Clue *room) {
    const bool compare_spares = inspect(fixer, first, has_spare, room);
    for (int i = first; i < fixer->found_count; i++) {
        Found *found = &fixer->found[i];
        const bool is_loose = compare_spares && has_spare[i];
        found->place = i;
        found->repair_cost = found->fix.edit_count ? repair_cost(&found->fix, is_loose) : 0;
        found->cost = found->slip == SLIP_COUNT ? HIGHEST_COST + found->repair_cost
                                                : fix_cost(fixer, found, is_loose);
    }
}

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

static int compare_at_costs(const Found *a, const Found *b, double a_cost, double b_cost) {
    if (a->fix.fits_key != b->fix.fits_key)
        return a->fix.fits_key ? -1 : 1;
    if (a->fix.step_count != b->fix.step_count)
        return compare(a->fix.step_count, b->fix.step_count);
    return compare(a_cost, b_cost);
}

/* The repairs come first. Ties between single edits go by the clue, and others by the order found.
 */
static int as_repairs(const void *left, const void *right) {
    const Found *a = left;
    const Found *b = right;
    int order = compare(!a->fix.edit_count, !b->fix.edit_count);
    if (!order && a->fix.edit_count)
        order = compare_at_costs(a, b, a->repair_cost, b->repair_cost);
    if (!order && a->fix.edit_count == 1)
        order = compare(edit_clue(a->fix.edits), edit_clue(b->fix.edits));
    return order ? order : compare(a->place, b->place);
}

static int as_fixes(const void *left, const void *right) {
    const Found *a = left;
    const Found *b = right;
    const int order = compare_at_costs(a, b, a->cost, b->cost);
    return order ? order : compare(a->place, b->place);
}

/* Gives each its place, and drops the repairs of several edits from the end of a long list. Returns
 * how many repairs are left. */
static int order_repairs(Fixer *fixer, int first) {
    Found *found = fixer->found + first;
    const int all = fixer_repair_count(fixer);
    qsort(found, (size_t)(fixer->found_count - first), sizeof *found, as_repairs);
    int kept = all;
    while (kept > MAX_SEVERAL_EDIT_REPAIRS && found[kept - 1].fix.edit_count > 1)
        kept--;
    fixer->found_count -= all - kept;
    for (int i = 0; i < fixer->found_count - first; i++) {
        found[i] = found[i < kept ? i : i + all - kept];
        found[i].place = i;
    }
    return kept;
}

void fixes_rank(Fixer *fixer, int first) {
    Task *task = fixer->task;
    Arena *arena = &fixer->result->arena;
    const size_t count = (size_t)fixer->found_count;
    const size_t most_clues = (size_t)task->puzzle->clue_count + (size_t)task->puzzle->cell_count;
    bool *has_spare = task_new(task, &fixer->arena, count, sizeof(bool));
    Clue *room = task_new(task, &fixer->arena, most_clues, sizeof *room);
    Fix *fixes = task_new(task, arena, count, sizeof *fixes);
    Repair *repairs = task_new(task, arena, count, sizeof *repairs);
    if (task->error || first == fixer->found_count)
        return;
    assess(fixer, first, has_spare, room);
    Diagnosis *diagnosis = fixer->result->diagnosis;
    diagnosis->repair_count = order_repairs(fixer, first);
    qsort(fixer->found + first, (size_t)(fixer->found_count - first), sizeof(Found), as_fixes);
    for (int i = 0; i < fixer->found_count; i++) {
        fixes[i] = fixer->found[i].fix;
        assert(i >= first || !fixes[i].edit_count);
        if (fixes[i].edit_count)
            repairs[fixer->found[i].place].fix = &fixes[i];
    }
    diagnosis->fixes = fixes;
    diagnosis->fix_count = fixer->found_count;
    diagnosis->repairs = repairs;
}
