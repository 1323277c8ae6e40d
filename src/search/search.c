#include "search/search.h"

#include "base/tuning.h"
#include "propagate/presolve.h"
#include "search/workers.h"

#include <assert.h>

typedef struct {
    Query query;
    uint64_t count;
} Counter;

static bool count_solution(void *context, const Value *grid) {
    Counter *counter = context;
    const Query *query = &counter->query;
    assert(counter->count < query->limit);
    counter->count++;
    return (!query->visit || query->visit(query->context, grid)) && counter->count < query->limit;
}

/* Threads keep no account of effort, so they serve only the task's own, unbudgeted question. */
static bool may_use_threads(const Task *task, const Puzzle *puzzle) {
    return task->settings->jobs > 1 && puzzle == task->puzzle &&
           task->effort_limit == NO_EFFORT_LIMIT;
}

static bool solve_cubes(CubeSolver *cube_solver, Cube **stack) {
    const Task *task = cube_solver->task;
    bool threads = may_use_threads(task, cube_solver->puzzle);
    bool go_on = true;
    while (go_on && *stack) {
        if (threads && task->effort > EFFORT_BEFORE_THREADS) {
            threads = false;
            go_on = workers_run(cube_solver, stack);
            continue;
        }
        Cube *cube = *stack;
        *stack = cube->next;
        cube->next = NULL;
        go_on = cube_solve(cube_solver, cube, stack);
        cubes_free(cube);
    }
    return go_on;
}

Tally search_within(CubeSolver *cube_solver, Candidates *within, Query query) {
    Counter counter = {query, 0};
    cube_solver->found = count_solution;
    cube_solver->context = &counter;
    Cube whole = {.known = {.cell_count = cube_solver->puzzle->cell_count}};
    whole.cells = within;
    Cube *stack = NULL;
    const bool exact = cube_solve(cube_solver, &whole, &stack) && solve_cubes(cube_solver, &stack);
    cube_solver->context = NULL;
    grids_free(&whole.known);
    cubes_free(stack);
    return (Tally){counter.count, exact};
}

Tally search(Task *task, const Puzzle *puzzle, Query query) {
    CubeSolver cube_solver;
    cube_solver_init(&cube_solver, task, puzzle, NULL, NULL);
    const Tally tally = search_within(&cube_solver, NULL, query);
    cube_solver_free(&cube_solver);
    return tally;
}

typedef struct {
    Task *task;
    Grids *found;
} Collector;

static bool collect(void *context, const Value *grid) {
    const Collector *collector = context;
    return grids_add(collector->found, grid) || error_no_memory(&collector->task->error);
}

Tally search_collect(Task *task, const Puzzle *puzzle, uint64_t limit, Grids *found) {
    return search(task, puzzle, (Query){limit, collect, &(Collector){task, found}});
}

static bool ignore_solution(void *context, const Value *grid) {
    (void)context;
    (void)grid;
    return true;
}

bool search_presolve(Task *task, const Network *network, Candidates *candidates) {
    const Presolve level = task->settings->presolve;
    Presolver presolver = {.probe = level != PRESOLVE_BASIC,
                           .found = ignore_solution,
                           .interrupted = task_poll,
                           .context = task};
    for (int cell = 0; cell < network->layout->cell_count; cell++)
        candidates[cell] = layout_all_values(network->layout);
    if (level != PRESOLVE_NONE)
        presolve_network(&presolver, network, NULL, candidates, &task->error);
    task->effort += presolver.work;
    return !task_stopped(task);
}

cluecore_verdict tally_verdict(Tally tally) {
    if (tally.count > 1)
        return CLUECORE_MULTIPLE;
    if (!tally.exact)
        return CLUECORE_UNKNOWN;
    return tally.count ? CLUECORE_UNIQUE : CLUECORE_IMPOSSIBLE;
}
