#include "diagnosis/ambiguity.h"

#include "base/tuning.h"
#include "diagnosis/budgets.h"
#include "search/search.h"
#include "search/session.h"

enum { DEFAULT_LIMIT = 1000 };

typedef struct {
    Task *task;
    Ambiguity *ambiguity;
} Witnesses;

/* A solution is kept if it shows something new, so that it can be blocked later. */
static bool note_solution(void *context, const Value *grid) {
    const Witnesses *witnesses = context;
    Ambiguity *ambiguity = witnesses->ambiguity;
    bool shows_more = false;
    for (int cell = 0; cell < ambiguity->solutions.cell_count; cell++) {
        const Candidates value = candidates_of(grid[cell]);
        shows_more |= !(ambiguity->twice[cell] & value);
        ambiguity->twice[cell] |= ambiguity->once[cell] & value;
        ambiguity->once[cell] |= value;
    }
    Grids *sample = &ambiguity->sample.grids;
    if (!shows_more && sample->count >= MAX_KEPT_SOLUTIONS)
        return true;
    return (grids_add(sample, grid) && (!shows_more || grids_add(&ambiguity->solutions, grid))) ||
           error_no_memory(&witnesses->task->error);
}

/* Finds two solutions with the placement, or all that there are. */
static bool settle_placement(Witnesses *witnesses, Session *session, int cell, int value) {
    Task *task = witnesses->task;
    const Literal placement = variables_placement(&session->variables, cell, value);
    while (!candidates_has(witnesses->ambiguity->twice[cell], value)) {
        const Answer answer = session_solve(session, &placement, 1, NO_STEP_LIMIT);
        if (answer != ANSWER_SAT)
            return answer == ANSWER_UNSAT;
        if (!task_accept(task, task->puzzle, validate_grid(task->puzzle, session->grid)) ||
            !note_solution(witnesses, session->grid))
            return false;
        session_block(session, session->grid);
    }
    return true;
}

static bool settle_all(Witnesses *witnesses, Session *session) {
    const Ambiguity *ambiguity = witnesses->ambiguity;
    for (int i = 0; i < ambiguity->solutions.count; i++)
        session_block(session, grids_at(&ambiguity->solutions, i));
    for (int cell = 0; cell < ambiguity->solutions.cell_count; cell++) {
        const Candidates open = variables_candidates(&session->variables, cell);
        FOR_EACH_VALUE (value, open)
            if (!candidates_single(open) && !settle_placement(witnesses, session, cell, value))
                return false;
    }
    return true;
}

static bool note_if_new(void *context, const Value *grid) {
    const Witnesses *witnesses = context;
    return grids_contain(&witnesses->ambiguity->solutions, grid) || note_solution(context, grid);
}

/* A placement that has no solution leaves the candidates, which helps with the next. */
static bool settle_by_search(Witnesses *witnesses, CubeSolver *cube_solver, Candidates *cells) {
    const Ambiguity *ambiguity = witnesses->ambiguity;
    for (int cell = 0; cell < ambiguity->solutions.cell_count; cell++) {
        const Candidates before = cells[cell];
        Candidates open = before;
        FOR_EACH_VALUE (value, before) {
            if (candidates_has(ambiguity->twice[cell], value))
                continue;
            cells[cell] = candidates_of(value);
            const Tally tally =
                search_within(cube_solver, cells, (Query){2, note_if_new, witnesses});
            if (tally_verdict(tally) == CLUECORE_UNKNOWN)
                return false;
            open = tally.count ? open : candidates_remove(open, value);
        }
        cells[cell] = open;
    }
    return true;
}

static bool ask_solver(Witnesses *witnesses, const Network *network, const Candidates *cells) {
    const Strategy strategy = strategy_for_search(witnesses->task->settings, network, cells);
    Session session;
    const bool complete = session_open(&session, witnesses->task, network, &strategy) &&
                          settle_all(witnesses, &session);
    session_close(&session);
    return complete;
}

static bool ask_search(Witnesses *witnesses, Candidates *cells) {
    CubeSolver cube_solver;
    cube_solver_init(&cube_solver, witnesses->task, witnesses->task->puzzle, NULL, NULL);
    const bool complete = settle_by_search(witnesses, &cube_solver, cells);
    cube_solver_free(&cube_solver);
    return complete;
}

static bool find_true_candidates(Witnesses *witnesses) {
    Task *task = witnesses->task;
    Candidates cells[MAX_CELLS];
    Network network;
    const bool complete =
        task_lower_for_search(task, task->puzzle, &network) &&
        search_presolve(task, &network, cells) &&
        (strategy_is_sat_only(task->settings) ? ask_solver(witnesses, &network, cells)
                                              : ask_search(witnesses, cells));
    network_free(&network);
    return complete;
}

void ambiguity_find(Task *task, Result *result, Ambiguity *ambiguity) {
    const int cell_count = task->puzzle->cell_count;
    *ambiguity = (Ambiguity){
        .solutions = {.cell_count = cell_count},
        .sample.grids = {.cell_count = cell_count},
        .once = task_new(task, &result->arena, (size_t)cell_count, sizeof(Candidates)),
        .twice = task_new(task, &result->arena, (size_t)cell_count, sizeof(Candidates)),
    };
    if (!ambiguity->once || !ambiguity->twice)
        return;
    Witnesses witnesses = {task, ambiguity};
    const uint64_t limit = task->settings->limit ? task->settings->limit : DEFAULT_LIMIT;
    task_phase(task, "counting its several solutions");
    /* A limit that the user gave is theirs to wait for. */
    task_allow(task, task->settings->limit ? 0 : BUDGET_COUNT);
    const Tally tally = search(task, task->puzzle, (Query){limit, note_solution, &witnesses});
    result->count = tally.count > result->count ? tally.count : result->count;
    result->exact = tally.exact;
    ambiguity->sample.exact = tally.exact && tally.count <= MAX_KEPT_SOLUTIONS;
    for (int i = 0; i < 2; i++)
        if (tally.count < 2 && !grids_contain(&ambiguity->solutions, result->solutions[i]))
            note_solution(&witnesses, result->solutions[i]);

    task_settle(task, result, MILESTONE_COUNT);
    task_phase(task, "finding the cells that are not forced");
    task_allow(task, BUDGET_AMBIGUITY);
    ambiguity->complete = tally.exact || find_true_candidates(&witnesses);
    /* An earlier try may have seen more. */
    const Candidates *earlier = result->diagnosis->true_candidates;
    for (int cell = 0; earlier && task->interrupted && cell < cell_count; cell++)
        ambiguity->once[cell] |= earlier[cell];
    result->diagnosis->true_candidates = ambiguity->once;
    result->diagnosis->true_candidates_complete = ambiguity->complete;
}

void ambiguity_free(Ambiguity *ambiguity) {
    grids_free(&ambiguity->solutions);
    grids_free(&ambiguity->sample.grids);
}
