/* A random walk fills a small grid at once. Where walks keep getting stuck, the solver completes
 * the start of one, and a shorter start each time that fails. */
#include "generate/fill.h"

#include "base/memory.h"
#include "base/tuning.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "search/search.h"

#include <stdlib.h>
#include <string.h>

static bool keep_in_walk(void *context, const Value *grid) {
    RandomWalk *walk = context;
    memcpy(walk->grid, grid, (size_t)walk->task->puzzle->cell_count);
    return true;
}

/* Solves the puzzle with the first `depth` choices of the last walk as givens. */
static Tally complete(RandomWalk *walk, int depth) {
    Task *task = walk->task;
    Puzzle view = *task->puzzle;
    view.clues =
        task_require(task, memory_new((size_t)view.clue_count + (size_t)depth, sizeof(Clue)));
    if (!view.clues)
        return (Tally){0};
    for (int i = 0; i < view.clue_count; i++)
        view.clues[i] = task->puzzle->clues[i];
    for (const Cell *cell = walk->chosen; cell < walk->chosen + depth; cell++)
        view.clues[view.clue_count++] = given_clue(*cell, walk->grid[*cell]);
    task_allow(task, depth ? BUDGET_FILL_FROM_WALK : BUDGET_FILL);
    const Tally tally =
        search(task, &view, (Query){.limit = 1, .visit = keep_in_walk, .context = walk});
    task->effort_limit = NO_EFFORT_LIMIT;
    free(view.clues);
    return tally;
}

static bool solve_from_start(RandomWalk *walk) {
    Task *task = walk->task;
    Tally tally = {0};
    for (int depth = walk->depth + 1; depth > 0 && !tally.count && !task_stopped(task);) {
        depth = depth * 2 / 3;
        tally = complete(walk, depth);
    }
    if (tally.count || task_stopped(task))
        return tally.count > 0;
    if (!tally.exact)
        return error_set(&task->error, CLUECORE_ERROR_INTERRUPTED,
                         "gave up looking for a full grid; there may be none, and --effort 0 "
                         "looks for as long as it takes");
    const Puzzle *puzzle = task->puzzle;
    const char *clues = puzzle->clue_count ? " and clues" : "";
    if (!geometry_is_plain(puzzle))
        return error_set(&task->error, CLUECORE_ERROR_INPUT,
                         "these rules%s leave no way to fill %s", clues,
                         name_geometry(puzzle).text);
    return error_set(&task->error, CLUECORE_ERROR_INPUT, "no %dx%d grid obeys these rules%s",
                     puzzle->canvas.rows, puzzle->canvas.columns, clues);
}

bool fill_grid(RandomWalk *walk, Random *random, Value *grid) {
    Task *task = walk->task;
    const Puzzle *puzzle = task->puzzle;
    bool filled = false;
    for (int i = 0; i < FILL_WALKS && !filled && !task_stopped(task); i++)
        filled = random_walk_take(walk, random);
    if (!filled && !puzzle->clue_count && !rules_any(puzzle->rules) && geometry_is_square(puzzle) &&
        (puzzle->box_height || !puzzle->region_count)) {
        shuffle_grid(puzzle, random, grid);
        return task_accept(task, puzzle, validate_grid(puzzle, grid));
    }
    filled = filled || solve_from_start(walk);
    memcpy(grid, walk->grid, (size_t)puzzle->cell_count);
    return filled;
}
