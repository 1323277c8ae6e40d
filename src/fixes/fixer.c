#include "fixes/fixer.h"

#include "base/memory.h"
#include "fixes/directives.h"
#include "search/other_units.h"

#include <assert.h>
#include <stdlib.h>

bool fixer_init(Fixer *fixer, Task *task, Result *result) {
    const Puzzle *puzzle = task->puzzle;
    const size_t cell_count = (size_t)puzzle->cell_count;
    *fixer = (Fixer){.task = task, .result = result};
    Arena *arena = &fixer->arena;
    fixer->repertoire = repertoire_of(puzzle, arena);
    fixer->given_at = arena_new(arena, cell_count, sizeof(int));
    fixer->clues = arena_new(arena, (size_t)puzzle->clue_count + cell_count, sizeof(Clue));
    fixer->regions = arena_new(arena, cell_count, sizeof(Region));
    if (arena->failed)
        return error_no_memory(&task->error);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        fixer->given_at[cell] = NO_CLUE;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (clue_is_given(&puzzle->clues[i]))
            fixer->given_at[puzzle->clues[i].cells[0]] = i;
    return true;
}

void fixer_free(Fixer *fixer) {
    free(fixer->found);
    arena_free(&fixer->arena);
}

Puzzle fixer_view(const Fixer *fixer, const Amendment *amendment) {
    return amendment_view(fixer->task->puzzle, amendment, fixer->clues, fixer->regions);
}

Tally fixer_search(Fixer *fixer, const Amendment *amendment, uint64_t limit, Grids *found) {
    Task *task = fixer->task;
    if (task_stopped(task))
        return (Tally){0};
    const Puzzle view = fixer_view(fixer, amendment);
    const Tally tally = amendment->transfer_count || !rules_equal(view.rules, task->puzzle->rules)
                            ? search_under_other_units(task, &view, limit, found)
                            : search_collect(task, &view, limit, found);
    if (task->error && cluecore_error_kind(task->error) == CLUECORE_ERROR_TOO_LARGE) {
        cluecore_error_free(task->error);
        task->error = NULL;
    }
    return tally;
}

/* The place of a fix that does the same, or else a new one. NULL after failing the task. */
static Found *place_for(Fixer *fixer, const Amendment *amendment, const Value *solution) {
    const Puzzle *puzzle = fixer->task->puzzle;
    for (Found *found = fixer->found; found && found < fixer->found + fixer->found_count; found++)
        if (grids_equal(puzzle, found->fix.solution, solution) &&
            amendments_agree(&found->fix.amendment, amendment))
            return found;
    Found *all =
        task_require(fixer->task, memory_reserve(fixer->found, &fixer->found_capacity,
                                                 (size_t)fixer->found_count + 1, sizeof *all));
    if (!all)
        return NULL;
    fixer->found = all;
    all[fixer->found_count] = (Found){0};
    return &all[fixer->found_count++];
}

/* Of two ways to tell the same fix, the first is kept unless only the second makes it a repair. */
static void add(Fixer *fixer, Found found) {
    if (fixer->result->arena.failed) {
        error_no_memory(&fixer->task->error);
        return;
    }
    Found *place = place_for(fixer, &found.fix.amendment, found.fix.solution);
    if (place && (!place->fix.text || (found.fix.edit_count && !place->fix.edit_count)))
        *place = found;
}

static Amendment join(const Neighbour *steps, int count, Arena *arena) {
    if (count == 1)
        return amendment_copy(&steps->amendment, arena);
    Replacement *all = arena_new(arena, (size_t)count, sizeof *all);
    for (int i = 0; all && i < count; i++) {
        assert(steps[i].amendment.replacement_count == 1);
        all[i] = replacement_copy(steps[i].amendment.replacements, arena);
    }
    return (Amendment){.replacements = all, .replacement_count = count};
}

/* The edits borrow from the fix. */
static void note_edits(Fix *fix, const Neighbour *steps, int count, Arena *arena) {
    for (int i = 0; i < count; i++)
        if (!steps[i].is_edit)
            return;
    Edit *edits = arena_new(arena, (size_t)count, sizeof *edits);
    for (int i = 0; !arena->failed && i < count; i++) {
        Neighbour kept = steps[i];
        kept.amendment.replacements = &fix->amendment.replacements[i];
        edits[i] = neighbour_edit(&kept);
    }
    fix->edits = edits;
    fix->edit_count = count;
}

static Fix fix_of(const Fixer *fixer, const Neighbour *steps, int count, const Value *solution) {
    const Puzzle *puzzle = fixer->task->puzzle;
    Arena *arena = &fixer->result->arena;
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_separate(&text, (size_t)i, (size_t)count, "and");
        neighbour_describe(puzzle, &steps[i], &text);
    }
    Fix fix = {
        .puzzle = puzzle,
        .step_count = count,
        .intended = puzzle->intended && grids_agree_on_canvas(puzzle, puzzle->intended, solution),
    };
    fix.text = text_keep(&text, arena);
    fix.amendment = join(steps, count, arena);
    fix.solution = arena_copy(arena, solution, (size_t)puzzle->cell_count, sizeof *solution);
    note_edits(&fix, steps, count, arena);
    fix_write_directives(&fix, arena);
    return fix;
}

void fixer_keep(Fixer *fixer, const Neighbour *neighbour, const Value *solution) {
    add(fixer, (Found){.fix = fix_of(fixer, neighbour, 1, solution), .slip = neighbour->slip});
}

void fixer_keep_steps(Fixer *fixer, const Neighbour *steps, int count, const Value *solution) {
    add(fixer, (Found){.fix = fix_of(fixer, steps, count, solution), .slip = SLIP_COUNT});
}

void fixer_take_from(Fixer *fixer, const Fixer *other) {
    for (int i = 0; i < other->found_count; i++)
        add(fixer, other->found[i]);
}

int fixer_repair_count(const Fixer *fixer) {
    int count = 0;
    for (int i = 0; i < fixer->found_count; i++)
        count += fixer->found[i].fix.edit_count > 0;
    return count;
}
