/* Any clue, rule or region may be the puzzle's mistake, so only rows and columns can show that the
 * key has one. They do: a lone wrong value repeats in both, and two swapped values in one. */
#include "diagnosis/key_review.h"

#include "base/memory.h"
#include "base/tuning.h"
#include "diagnosis/budgets.h"
#include "diagnosis/other_rules.h"
#include "search/other_units.h"

#include <string.h>

static bool breaks_rules(const Puzzle *puzzle, Rules dropped, const Value *grid) {
    Region regions[MAX_CELLS];
    const Puzzle view = view_without(puzzle, dropped, regions);
    return validate_rules(&view, grid).kind != FAULT_NONE;
}

static Rules rules_broken_by(const Puzzle *puzzle, const Value *grid) {
    Rules broken = {.regions = breaks_rules(puzzle, (Rules){.set = puzzle->rules}, grid)};
    FOR_EACH_RULE (rule, puzzle->rules)
        if (breaks_rules(puzzle,
                         (Rules){rules_minus(puzzle->rules, rules_of(rule)), broken.regions}, grid))
            broken.set = rules_union(broken.set, rules_of(rule));
    return broken;
}

static void adopt(Task *task, Result *result, const Value *grid) {
    const Puzzle *puzzle = task->puzzle;
    int *broken = task_new(task, &result->arena, (size_t)puzzle->clue_count, sizeof *broken);
    int count = 0;
    for (int i = 0; broken && i < puzzle->clue_count; i++)
        if (!puzzle->clues[i].kind->holds(puzzle, &puzzle->clues[i], grid))
            broken[count++] = i;
    result->diagnosis->key = (KeyReview){
        .grid = arena_copy(&result->arena, grid, (size_t)puzzle->cell_count, sizeof *grid),
        .broken_clues = {broken, count},
        .broken_rules = rules_broken_by(puzzle, grid),
        .fault = validate_rules(puzzle, grid),
    };
}

static int count_filled(const Puzzle *puzzle) {
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        count += puzzle->intended[cell] != 0;
    return count;
}

/* Of the grids offered so far, the one that takes the fewest typos. It is NULL after a tie. */
typedef struct {
    const Puzzle *puzzle;
    const Value *grid;
    int typos;
} Nearest;

static Nearest nearest_to_key(const Puzzle *puzzle) {
    return (Nearest){.puzzle = puzzle, .typos = count_filled(puzzle) / KEY_VALUES_PER_TYPO + 1};
}

static void offer(Nearest *nearest, const Value *grid) {
    const Puzzle *puzzle = nearest->puzzle;
    int typos = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        typos += puzzle->intended[cell] && puzzle->intended[cell] != grid[cell];
    if (typos < nearest->typos)
        *nearest = (Nearest){puzzle, grid, typos};
    else if (typos == nearest->typos && nearest->grid &&
             !grids_agree_on_canvas(puzzle, nearest->grid, grid))
        nearest->grid = NULL;
}

static bool repeats(const Puzzle *puzzle, int cell) {
    const Canvas *canvas = &puzzle->canvas;
    const Value *key = puzzle->intended;
    const Position at = canvas_position(canvas, cell);
    for (int grid = 0; !puzzle->is_raw && grid < canvas->grid_count; grid++) {
        if (!canvas_grid_has(canvas, grid, at))
            continue;
        const Position corner = canvas->corners[grid];
        int count = 0;
        for (int i = 0; i < canvas->grid_columns; i++)
            count += key[canvas_cell(canvas, at.row, corner.column + i)] == key[cell];
        for (int i = 0; i < canvas->grid_rows; i++)
            count += key[canvas_cell(canvas, corner.row + i, at.column)] == key[cell];
        if (count > 2)
            return true;
    }
    return false;
}

/* Writes a given for each value that repeats in no row or column. Returns how many. */
static int trusted_givens(const Puzzle *puzzle, Clue *givens) {
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const int value = puzzle->intended[cell];
        if (value >= 1 && value <= puzzle->value_count && !repeats(puzzle, cell))
            givens[count++] = given_clue(cell, value);
    }
    return count;
}

/* Completes the trusted values under as much of the puzzle as lets them be completed. `clues` has
 * their givens, and then the puzzle's clues. */
static void complete(Task *task, Result *result, Clue *clues, int trusted) {
    const Puzzle *puzzle = task->puzzle;
    const Rules dropped[] = {{.regions = false},
                             {.set = rules_negative(puzzle->rules)},
                             {.set = puzzle->rules},
                             {puzzle->rules, true}};
    Grids found = {.cell_count = puzzle->cell_count};
    Tally tally = {.exact = true};
    task_allow(task, BUDGET_KEY);
    for (size_t i = 0; i < COUNT_OF(dropped) && tally.exact && !tally.count; i++) {
        Region regions[MAX_CELLS];
        Puzzle view = view_without(puzzle, dropped[i], regions);
        if (view.has_uneven_regions)
            continue;
        view.clues = clues;
        view.clue_count = trusted + (i == 0 ? puzzle->clue_count : 0);
        tally = search_under_other_units(task, &view, MAX_KEY_COMPLETIONS, &found);
    }
    Nearest nearest = nearest_to_key(puzzle);
    for (int i = 0; tally.exact && i < found.count; i++)
        offer(&nearest, grids_at(&found, i));
    if (result->verdict == CLUECORE_UNIQUE)
        offer(&nearest, result->solutions[0]);
    if (nearest.grid)
        adopt(task, result, nearest.grid);
    grids_free(&found);
}

void key_review(Task *task, Result *result) {
    const Puzzle *puzzle = task->puzzle;
    if (!puzzle->intended || result->arena.failed)
        return;
    task_phase(task, "checking the key");
    const size_t cell_count = (size_t)puzzle->cell_count;
    Arena scratch = {0};
    Clue *clues = task_new(task, &scratch, cell_count + (size_t)puzzle->clue_count, sizeof *clues);
    if (clues) {
        const int trusted = trusted_givens(puzzle, clues);
        for (int i = 0; i < puzzle->clue_count; i++)
            clues[trusted + i] = puzzle->clues[i];
        if (trusted == puzzle->cell_count)
            adopt(task, result, puzzle->intended);
        else
            complete(task, result, clues, trusted);
    }
    arena_free(&scratch);
}

void key_review_by_fixes(const Fixer *fixer) {
    Task *task = fixer->task;
    Result *result = fixer->result;
    const Puzzle *puzzle = task->puzzle;
    if (!puzzle->intended || result->diagnosis->key.grid ||
        2 * count_filled(puzzle) < puzzle->canvas.cell_count)
        return;
    Nearest nearest = nearest_to_key(puzzle);
    for (int i = 0; i < fixer->found_count; i++)
        offer(&nearest, fixer->found[i].fix.solution);
    if (nearest.grid)
        adopt(task, result, nearest.grid);
}
