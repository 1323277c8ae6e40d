/* A repair is likely when the puzzle that it gives looks like a setter's work, and the slip that
 * it undoes is a likely one. Costs are roughly minus the logarithms of those odds;
 * docs/diagnosis.md states them. */
#include "diagnosis/repairs.h"

#include "base/tuning.h"
#include "diagnosis/redundancy.h"
#include "fixes/directives.h"
#include "puzzle/symmetry.h"

#include <stdlib.h>

static const double edit_costs[EDIT_OP_COUNT] = {
    [EDIT_SWAP] = COST_OF_SWAP / 100.0,     [EDIT_CHANGE] = COST_OF_CHANGE / 100.0,
    [EDIT_MOVE] = COST_OF_MOVE / 100.0,     [EDIT_ADD] = COST_OF_ADD / 100.0,
    [EDIT_REMOVE] = COST_OF_REMOVE / 100.0,
};
static const double asymmetry_cost = COST_OF_ASYMMETRY / 100.0;
static const double spare_clue_cost = COST_OF_SPARE_CLUES / 100.0;
static const double cost_per_unit_changed = COST_PER_UNIT_CHANGED / 100.0;

static double cost_of_edits(const Repair *repair) {
    double cost = 0;
    for (const Edit *edit = repair->edits; edit < repair->edits + repair->edit_count; edit++) {
        cost += edit_costs[edit->op];
        if (edit->op == EDIT_CHANGE && !clue_is_given(&repair->puzzle->clues[edit_clue(edit)]))
            cost += cost_per_unit_changed *
                    abs(edit_value(edit) - repair->puzzle->clues[edit_clue(edit)].value);
    }
    return cost;
}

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

/* Spare clues count only if they could be looked for in every repair. */
static void assess(Repairer *repairer, bool *has_spare, Clue *room) {
    Task *task = repairer->task;
    const Value *key = repairer->result->diagnosis->key.grid;
    bool compare_spares = repairer->repair_count > 1 && puzzle_only_givens(task->puzzle);
    for (int i = 0; i < repairer->repair_count; i++) {
        Repair *repair = &repairer->repairs[i];
        const Puzzle view = repairer_view(repairer, repair->edits, repair->edit_count);
        Value givens[MAX_CELLS];
        puzzle_givens(&view, givens);
        const Symmetries symmetries = symmetries_of(&view.canvas, givens);
        repair->fits_key = key && grids_equal(&view, key, repair->solution);
        /* A lone new given on a diagonal is symmetric too, but keeps no pattern of the setter's. */
        repair->symmetric =
            symmetries != ONLY_IDENTITY && has_givens(task->puzzle) && has_givens(&view);
        repair->cost = cost_of_edits(repair) + (repair->symmetric ? 0 : asymmetry_cost);
        if (compare_spares) {
            const Need need = find_spare_orbit(task, &view, repair->solution, symmetries, room);
            has_spare[i] = need == CLUE_SPARE;
            compare_spares = need != CLUE_UNDECIDED;
        }
    }
    for (int i = 0; compare_spares && i < repairer->repair_count; i++)
        repairer->repairs[i].cost += has_spare[i] ? spare_clue_cost : 0;
}

static bool goes_before(const Repair *a, const Repair *b) {
    if (a->fits_key != b->fits_key)
        return a->fits_key;
    if (a->edit_count != b->edit_count)
        return a->edit_count < b->edit_count;
    return a->cost < b->cost;
}

/* Unlike qsort this keeps ties in the order found, on every platform. */
static void sort(Repair *repairs, int count) {
    for (int i = 1; i < count; i++) {
        const Repair repair = repairs[i];
        int at = i;
        for (; at > 0 && goes_before(&repair, &repairs[at - 1]); at--)
            repairs[at] = repairs[at - 1];
        repairs[at] = repair;
    }
}

static Fix fix_of(const Repair *repair, Arena *arena) {
    Replacement *all = arena_new(arena, 2 * (size_t)repair->edit_count, sizeof *all);
    int count = 0;
    for (int i = 0; all && i < repair->edit_count; i++)
        for (int j = 0; j < repair->edits[i].count; j++)
            all[count++] = repair->edits[i].replacements[j];
    Fix fix = {.puzzle = repair->puzzle,
               .amendment = {.replacements = all, .replacement_count = count},
               .text = repair->text,
               .solution = repair->solution,
               .intended = repair->intended,
               .fits_key = repair->fits_key,
               .symmetric = repair->symmetric};
    fix_write_directives(&fix, arena);
    return fix;
}

void repairs_rank(Repairer *repairer) {
    Task *task = repairer->task;
    const size_t most_clues = (size_t)task->puzzle->clue_count + (size_t)task->puzzle->cell_count;
    bool *has_spare =
        task_new(task, &repairer->arena, (size_t)repairer->repair_count, sizeof(bool));
    Clue *room = task_new(task, &repairer->arena, most_clues, sizeof *room);
    if (!has_spare || !room || !repairer->repair_count)
        return;
    assess(repairer, has_spare, room);
    sort(repairer->repairs, repairer->repair_count);

    int count = repairer->repair_count;
    while (count > MAX_SEVERAL_EDIT_REPAIRS && repairer->repairs[count - 1].edit_count > 1)
        count--;
    Diagnosis *diagnosis = repairer->result->diagnosis;
    diagnosis->repairs =
        arena_copy(&repairer->result->arena, repairer->repairs, (size_t)count, sizeof(Repair));
    diagnosis->repair_count = count;
    Fix *fixes = arena_new(&repairer->result->arena, (size_t)count, sizeof *fixes);
    for (int i = 0; fixes && i < count; i++)
        fixes[i] = fix_of(&repairer->repairs[i], &repairer->result->arena);
    diagnosis->fixes = fixes;
    diagnosis->fix_count = count;
}
