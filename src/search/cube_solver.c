#include "search/cube_solver.h"

#include "base/tuning.h"
#include "propagate/presolve.h"
#include "search/blocking_loop.h"

#include <math.h>

typedef enum { CUBE_OPEN, CUBE_DONE, CUBE_CUT_SHORT } CubeState;

typedef struct {
    CubeSolver *cube_solver;
    Task *task;
    Cube *cube;
    Cube **stack;
    bool may_repeat;        /* some known solution is not from the depth-first search */
    Candidates *candidates; /* what the presolver has left of the cube */
    Placement split;        /* its choice, or one with no value */
    BlockingLoop *loop;     /* has no task before the solver's first turn */
} Round;

void cube_solver_init(CubeSolver *cube_solver, Task *task, const Puzzle *puzzle,
                      cluecore_visitor *found, void *context) {
    cube_solver->task = task;
    cube_solver->puzzle = puzzle;
    cube_solver->found = found;
    cube_solver->context = context;
    cube_solver->network.puzzle = NULL;
    descent_init(&cube_solver->descent, task, puzzle);
}

void cube_solver_free(CubeSolver *cube_solver) {
    descent_free(&cube_solver->descent);
    if (cube_solver->network.puzzle)
        network_free(&cube_solver->network);
}

static bool is_crowded(const Round *round) {
    return round->cube->known.count >= MAX_BLOCKED_SOLUTIONS;
}

/* Takes a new solution, and returns whether to go on. */
static bool record(Round *round, const Value *grid, bool keep) {
    const CubeSolver *cube_solver = round->cube_solver;
    if (!task_accept(round->task, cube_solver->puzzle, validate_grid(cube_solver->puzzle, grid)))
        return false;
    if (keep && !grids_add(&round->cube->known, grid))
        return error_no_memory(&round->task->error);
    return cube_solver->found(cube_solver->context, grid);
}

static CubeState after_split(const Round *round, bool succeeded) {
    return succeeded || error_no_memory(&round->task->error) ? CUBE_DONE : CUBE_CUT_SHORT;
}

static CubeState halve(const Round *round, Placement split) {
    return after_split(round, cube_halve(round->cube, round->candidates, split, round->stack));
}

/* Makes a cube of each part that the depth-first search has not reached. */
static CubeState leave_remainder(const Round *round) {
    const Descent *descent = &round->cube_solver->descent;
    Cube **place = round->stack;
    for (int i = 0; descent_remainder(descent, i, round->candidates); i++) {
        if (!cube_push_part(round->cube, round->candidates, place))
            return after_split(round, false);
        place = &(*place)->next;
    }
    return CUBE_DONE;
}

static CubeState search_for(Round *round, uint64_t effort) {
    Task *task = round->task;
    task_turn(task, "depth-first search");
    Value grid[MAX_CELLS];
    const uint64_t until = task->effort + effort;
    for (;;) {
        const SearchEvent event = descent_next(&round->cube_solver->descent, until, grid);
        if (event == SEARCH_EXHAUSTED)
            return CUBE_DONE;
        if (event == SEARCH_PAUSED)
            return task_stopped(task) ? CUBE_CUT_SHORT : CUBE_OPEN;
        /* A crowded cube goes to no solver, so its further solutions need not be kept. */
        if (!(round->may_repeat && grids_contain(&round->cube->known, grid)) &&
            !record(round, grid, !is_crowded(round)))
            return CUBE_CUT_SHORT;
    }
}

static bool record_if_new(void *context, const Value *grid) {
    Round *round = context;
    round->may_repeat = true;
    return grids_contain(&round->cube->known, grid) || record(round, grid, true);
}

static bool is_interrupted(void *context) {
    return task_stopped(((Round *)context)->task);
}

static CubeState presolve(Round *round, const Network *network) {
    const Candidates *within = round->cube->cells;
    const Presolve level = round->task->settings->presolve;
    Presolver presolver = {.probe = level != PRESOLVE_BASIC,
                           .found = record_if_new,
                           .interrupted = is_interrupted,
                           .context = round};
    Presolved outcome = PRESOLVED_OPEN;
    if (level == PRESOLVE_NONE)
        for (int cell = 0; cell < network->layout->cell_count; cell++)
            round->candidates[cell] = within ? within[cell] : layout_all_values(network->layout);
    else
        outcome =
            presolve_network(&presolver, network, within, round->candidates, &round->task->error);
    round->task->effort += presolver.work;
    round->split = presolver.split;
    if (outcome == PRESOLVED_OPEN)
        return CUBE_OPEN;
    return outcome == PRESOLVED_EXHAUSTED ? CUBE_DONE : CUBE_CUT_SHORT;
}

static CubeState start_loop(Round *round) {
    Cube *cube = round->cube;
    Network *network = &round->cube_solver->network;
    if (!network->puzzle &&
        !task_lower_for_search(round->task, round->cube_solver->puzzle, network))
        return CUBE_CUT_SHORT;
    const CubeState state = presolve(round, network);
    if (state != CUBE_OPEN)
        return state;
    if (cube->splits && round->split.value)
        return halve(round, round->split);
    cube->splits = 0;
    const int setbacks = round->split.value ? cube->setbacks : NEVER_GIVE_UP;
    *round->loop = blocking_loop_new(
        round->task, network,
        attempts_for(round->task->settings, network, round->candidates, setbacks));
    return CUBE_OPEN;
}

static CubeState solve_for(Round *round, uint64_t effort) {
    task_turn(round->task, "presolver and SAT solver");
    Cube *cube = round->cube;
    const CubeState state = round->loop->task ? CUBE_OPEN : start_loop(round);
    if (state != CUBE_OPEN)
        return state;
    const uint64_t until = effort == NO_EFFORT_LIMIT ? effort : round->task->effort + effort;
    LoopEvent event = LOOP_FOUND;
    while (event == LOOP_FOUND) {
        if (is_crowded(round))
            return halve(round, cube_middle(cube, round->cube_solver->puzzle->value_count));
        event = blocking_loop_next(round->loop, &cube->known, until);
        if (event == LOOP_FOUND && !record_if_new(round, round->loop->session.grid))
            return CUBE_CUT_SHORT;
    }
    if (event == LOOP_GAVE_UP) {
        cube->splits = SPLITS_AFTER_SETBACK;
        cube->setbacks++;
        return halve(round, round->split);
    }
    return event == LOOP_PAUSED ? CUBE_OPEN : event == LOOP_EXHAUSTED ? CUBE_DONE : CUBE_CUT_SHORT;
}

/* The effort that the solver should have had by now. On a large grid it nearly always wins, and on
 * a classic 9x9 at once or never. Otherwise it gets more the longer the search looks set to take.
 */
static uint64_t solver_due(const Descent *descent, uint64_t searched) {
    if (descent->puzzle->value_count > MAX_VALUES_TO_ALTERNATE)
        return NO_EFFORT_LIMIT;
    if (descent->puzzle->value_count > MAX_VALUES_TO_SEARCH)
        return SOLVER_LEAD * searched;
    if (descent->is_nine)
        return SOLVER_TRY_ON_NINE + searched / LEAST_SOLVER_PART;
    /* The search learns nothing of shapes, and its progress says little about them. */
    if (network_has(&descent->network, CONSTRAINT_CONNECTED) ||
        network_has(&descent->network, CONSTRAINT_DIVISION))
        return SOLVER_LEAD * searched;
    const double part = descent->tree.progress * SOLVER_PART;
    return (uint64_t)((double)searched / fmin(fmax(part, 1), LEAST_SOLVER_PART));
}

static CubeState take_turns(Round *round) {
    Descent *descent = &round->cube_solver->descent;
    if (!descent_start(descent, round->cube->cells))
        return CUBE_CUT_SHORT;
    CubeState state = CUBE_OPEN;
    const uint64_t first = descent->is_nine ? FIRST_TURN_ON_NINE : FIRST_TURN;
    uint64_t searched = 0;
    uint64_t solved = 0;
    while (state == CUBE_OPEN) {
        const uint64_t turn = searched / 2 > first ? searched / 2 : first;
        state = search_for(round, turn);
        searched += turn;
        if (state == CUBE_OPEN && is_crowded(round) && searched >= EFFORT_OF_CROWDED_CUBE)
            return leave_remainder(round);
        const uint64_t due = solver_due(descent, searched);
        if (state != CUBE_OPEN || is_crowded(round) || due < solved + LEAST_SOLVER_TURN)
            continue;
        state = solve_for(round, due - solved);
        solved = due;
    }
    return state;
}

bool cube_solve(CubeSolver *cube_solver, Cube *cube, Cube **stack) {
    Task *task = cube_solver->task;
    Candidates candidates[MAX_CELLS];
    BlockingLoop loop;
    loop.task = NULL;
    Round round = {cube_solver, task, cube, stack, cube->known.count > 0, candidates, {0}, &loop};
    if (task_stopped(task))
        return false;
    const CubeState state = strategy_is_sat_only(task->settings)
                                ? solve_for(&round, NO_EFFORT_LIMIT)
                                : take_turns(&round);
    if (loop.task)
        blocking_loop_free(&loop);
    return state == CUBE_DONE;
}
