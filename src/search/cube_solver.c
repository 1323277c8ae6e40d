#include "search/cube_solver.h"

#include "base/tuning.h"
#include "propagate/nine.h"
#include "propagate/presolve.h"
#include "search/session.h"

typedef struct {
    CubeSolver *cube_solver;
    Task *task;
    Cube *cube;
    Candidates *candidates; /* what the presolver has left of the cube */
    Placement split;        /* its choice, or one with no value */
} Round;

typedef enum { LOOP_STOPPED, LOOP_EXHAUSTED, LOOP_CROWDED, LOOP_OUT_OF_STEPS } LoopEnd;

static bool lower(CubeSolver *cube_solver) {
    return cube_solver->network.puzzle ||
           task_lower_for_search(cube_solver->task, cube_solver->puzzle, &cube_solver->network);
}

/* Takes a new solution, and returns whether to go on. */
static bool record(Round *round, const Value *grid) {
    const CubeSolver *cube_solver = round->cube_solver;
    if (!task_accept(round->task, cube_solver->puzzle, validate_grid(cube_solver->puzzle, grid)))
        return false;
    if (!grids_add(&round->cube->known, grid))
        return error_no_memory(&round->task->error);
    return cube_solver->found(cube_solver->context, grid);
}

static bool record_if_new(void *context, const Value *grid) {
    Round *round = context;
    return grids_contain(&round->cube->known, grid) || record(round, grid);
}

static bool is_interrupted(void *context) {
    return task_stopped(((Round *)context)->task);
}

static Presolved presolve(Round *round) {
    CubeSolver *cube_solver = round->cube_solver;
    const Puzzle *puzzle = cube_solver->puzzle;
    const Candidates *within = round->cube->cells;
    const Presolve level = round->task->settings->presolve;
    Presolver presolver = {.probe = level != PRESOLVE_BASIC,
                           .found = record_if_new,
                           .interrupted = is_interrupted,
                           .context = round};
    Presolved outcome = PRESOLVED_OPEN;
    if (level == PRESOLVE_NONE)
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            round->candidates[cell] = within ? within[cell] : puzzle_all_values(puzzle);
    else if (nine_applies(puzzle))
        outcome = presolve_nine(&presolver, puzzle, within, round->candidates);
    else if (lower(cube_solver))
        outcome = presolve_network(&presolver, &cube_solver->network, within, round->candidates,
                                   &round->task->error);
    else
        outcome = PRESOLVED_FAILED;
    round->task->effort += presolver.work;
    round->split = presolver.split;
    return outcome;
}

/* A solver that repeats a blocked solution would be counted twice, or loop for ever. */
static bool is_new(Round *round, const Value *grid) {
    return !grids_contain(&round->cube->known, grid) ||
           error_set(&round->task->error, CLUECORE_ERROR_FALSE_MODEL,
                     "the solver gave a false model: a solution that was blocked");
}

static LoopEnd enumerate(Round *round, Session *session, uint64_t steps) {
    const Grids *known = &round->cube->known;
    for (int i = 0; i < known->count; i++)
        session_block(session, grids_at(known, i));
    while (known->count < MAX_BLOCKED_SOLUTIONS) {
        const Answer answer = session_solve(session, NULL, 0, steps);
        if (answer == ANSWER_UNSAT)
            return LOOP_EXHAUSTED;
        if (answer == ANSWER_UNKNOWN)
            return steps == NO_STEP_LIMIT || task_stopped(round->task) ? LOOP_STOPPED
                                                                       : LOOP_OUT_OF_STEPS;
        if (!is_new(round, session->grid) || !record(round, session->grid))
            return LOOP_STOPPED;
        session_block(session, session->grid);
    }
    return LOOP_CROWDED;
}

static LoopEnd run_solvers(Round *round) {
    const Network *network = &round->cube_solver->network;
    Attempts attempts = attempts_for(round->task->settings, network, round->candidates,
                                     round->split.value ? round->cube->setbacks : NEVER_GIVE_UP);
    LoopEnd end = LOOP_OUT_OF_STEPS;
    while (end == LOOP_OUT_OF_STEPS && attempts_next(&attempts)) {
        Session session;
        end = session_open(&session, round->task, network, &attempts.strategy)
                  ? enumerate(round, &session, attempts.steps)
                  : LOOP_STOPPED;
        session_close(&session);
    }
    return end;
}

static bool halve(const Round *round, Placement split, Cube **stack) {
    return cube_halve(round->cube, round->candidates, split, stack) ||
           error_no_memory(&round->task->error);
}

Cube cube_solver_whole(const CubeSolver *cube_solver) {
    return (Cube){.known = {.cell_count = cube_solver->puzzle->cell_count},
                  .splits = nine_applies(cube_solver->puzzle) ? FIRST_SPLITS : 0};
}

bool cube_solve(CubeSolver *cube_solver, Cube *cube, Cube **stack) {
    Candidates candidates[MAX_CELLS];
    Round round = {cube_solver, cube_solver->task, cube, candidates, {0}};
    if (task_stopped(round.task))
        return false;
    const Presolved presolved = presolve(&round);
    if (presolved != PRESOLVED_OPEN)
        return presolved == PRESOLVED_EXHAUSTED;
    /* In a wide open grid, a half chosen so blindly can be far harder than the whole. */
    if (cube->splits && round.split.value &&
        (cube->setbacks || strategy_is_small(cube_solver->puzzle->cell_count, candidates)))
        return halve(&round, round.split, stack);

    cube->splits = 0;
    const LoopEnd end = lower(cube_solver) ? run_solvers(&round) : LOOP_STOPPED;
    if (end == LOOP_CROWDED)
        return halve(&round, cube_middle(cube, cube_solver->puzzle->value_count), stack);
    if (end != LOOP_OUT_OF_STEPS)
        return end == LOOP_EXHAUSTED;
    cube->splits = SPLITS_AFTER_SETBACK;
    cube->setbacks++;
    return halve(&round, round.split, stack);
}
