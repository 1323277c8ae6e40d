/* The blocking-clause loop once more, since a comparison needs it taken apart: the formula is kept
 * whole so that it can be shuffled, and each stage has its own time. It is the very
 * formula that `export` writes. */
#include "backends/solver.h"
#include "base/clock.h"
#include "comparison/formula.h"
#include "comparison/probing.h"
#include "comparison/runner.h"
#include "export/formula.h"
#include "search/search.h"
#include "search/strategy.h"

#include <inttypes.h>
#include <stdlib.h>

enum { CLAUSES_BETWEEN_POLLS = 1 << 16 };

typedef struct {
    Sink sink; /* stores the clauses */
    Runner *runner;
    Task *task;
    Network network;
    const Backend *backend;
    Formula formula;
    Solver solver;
    Candidates *candidates;
    Value *grid;
    Literal *clause;
    double probing_deadline; /* or 0 */
    Arena arena;
} Attempt;

static bool store_clause(Sink *sink, const Literal *literals, int count) {
    Attempt *attempt = (Attempt *)sink;
    Task *task = attempt->task;
    Clauses *clauses = &attempt->formula.clauses;
    if (clauses->count == task->settings->max_clauses)
        return error_set(&task->error, CLUECORE_ERROR_TOO_LARGE,
                         "the formula would have more than %" PRIu64 " clauses (--max-clauses)",
                         clauses->count);
    if (!clauses_add(clauses, literals, count))
        return error_no_memory(&task->error);
    return clauses->count % CLAUSES_BETWEEN_POLLS || !task_stopped(task);
}

static bool write_formula(Attempt *attempt) {
    Task *task = attempt->task;
    Formula *formula = &attempt->formula;
    const bool presolve = task->settings->presolve != PRESOLVE_NONE;
    if (!task_lower_for_search(task, task->puzzle, &attempt->network) ||
        (presolve && !search_presolve(task, &attempt->network, attempt->candidates)))
        return false;
    Export export = {
        .task = task, .network = &attempt->network, .recipe = export_recipe(task->settings)};
    export.recipe.candidates = presolve ? attempt->candidates : NULL;
    attempt->backend =
        strategy_for_search(task->settings, export.network, export.recipe.candidates).backend;
    formula->placement_count = task->puzzle->cell_count * task->puzzle->value_count;
    return formula_send(&export, &attempt->sink, &formula->variable_count) && !task->interrupted;
}

/* Probing has the time limit to itself. */
static bool probing_is_stopped(void *context) {
    const Attempt *attempt = context;
    const Settings *settings = attempt->task->settings;
    return settings->cancelled(settings->cancel_context) ||
           (attempt->probing_deadline > 0 && clock_seconds() > attempt->probing_deadline);
}

static void describe_formula(Attempt *attempt) {
    const Formula *formula = &attempt->formula;
    const Settings *settings = attempt->task->settings;
    double *figures = attempt->runner->trial->figures;
    figures[FIGURE_VARIABLES] = formula->variable_count;
    figures[FIGURE_CLAUSES] = (double)formula->clauses.count;
    figures[FIGURE_LITERALS] = (double)(formula->clauses.length - formula->clauses.count);
    if (attempt->runner->shuffle)
        return;
    attempt->probing_deadline = settings->timeout > 0 ? clock_seconds() + settings->timeout : 0;
    const Probe probe = {.clauses = &formula->clauses,
                         .variable_count = formula->variable_count,
                         .placement_count = formula->placement_count,
                         .most = settings->probing,
                         .stopped = probing_is_stopped,
                         .context = attempt};
    Probing needed = PROBING_COUNT;
    probe_formula(&probe, &needed, &attempt->task->error);
    for (Probing level = PROBING_NONE; level <= settings->probing; level++)
        figures[FIGURE_PROPAGATED + level] = level >= needed;
}

/* The work between encoding and loading is the comparison's own, so neither clock counts it. */
static bool prepare(Attempt *attempt) {
    Task *task = attempt->task;
    Runner *runner = attempt->runner;
    const double start = clock_seconds();
    describe_formula(attempt);
    if (runner->shuffle)
        formula_shuffle(&attempt->formula, runner->shuffle, &task->error);
    meter_watch(&runner->meter);
    if (task->deadline > 0)
        task->deadline += clock_seconds() - start;
    meter_lap(&runner->meter);
    return !task_stopped(task);
}

static bool load(Attempt *attempt) {
    const Clauses *clauses = &attempt->formula.clauses;
    const Settings *settings = attempt->task->settings;
    /* The strategy's setup depends on the formula, and would blur what the encoding does. */
    const SolverSetup setup = {.settings = settings, .seed = settings->seed};
    Solver *solver = &attempt->solver;
    if (!solver_open(solver, attempt->backend, &setup, &attempt->task->error))
        return false;
    solver->model_size = attempt->formula.placement_count;
    for (size_t at = 0; at < clauses->length;) {
        const int length = clause_length(&clauses->literals[at]);
        solver_add(solver, &clauses->literals[at], length);
        at += (size_t)length + 1;
        if (solver->clause_count % CLAUSES_BETWEEN_POLLS == 0 && task_stopped(attempt->task))
            return false;
    }
    return true;
}

/* What a placement is called in the formula. */
static Literal placement(const Attempt *attempt, int cell, int value) {
    return formula_literal(&attempt->formula,
                           export_placement(attempt->task->puzzle->value_count, cell, value));
}

/* A cell that has no value, or several, stays blank, which the validator rejects. */
static void read_grid(Attempt *attempt) {
    const Puzzle *puzzle = attempt->task->puzzle;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        Candidates chosen = 0;
        for (int value = 1; value <= puzzle->value_count; value++)
            if (attempt->solver.model[placement(attempt, cell, value)])
                chosen |= candidates_of(value);
        attempt->grid[cell] = candidates_single(chosen) ? (Value)candidates_lowest(chosen) : 0;
    }
}

static bool take_solution(Attempt *attempt) {
    Task *task = attempt->task;
    Grids *found = &attempt->runner->found;
    read_grid(attempt);
    if (!task_accept(task, task->puzzle, validate_grid(task->puzzle, attempt->grid)))
        return false;
    if (grids_contain(found, attempt->grid))
        return error_set(&task->error, CLUECORE_ERROR_FALSE_MODEL,
                         "the solver gave a false model: the same solution twice");
    return grids_add(found, attempt->grid) || error_no_memory(&task->error);
}

static void block_solution(Attempt *attempt) {
    const int cell_count = attempt->task->puzzle->cell_count;
    for (int cell = 0; cell < cell_count; cell++)
        attempt->clause[cell] = -placement(attempt, cell, attempt->grid[cell]);
    solver_add(&attempt->solver, attempt->clause, cell_count);
}

static void ask(Attempt *attempt) {
    Task *task = attempt->task;
    Runner *runner = attempt->runner;
    const Limits limits = {NO_STEP_LIMIT, task_poll, task};
    Answer answer = ANSWER_UNKNOWN;
    while (solver_solve(&attempt->solver, NULL, 0, &limits, &answer, &task->error)) {
        meter_sample(&runner->meter);
        if (answer != ANSWER_SAT || !take_solution(attempt) || runner->found.count == 2)
            break;
        block_solution(attempt);
    }
    runner->trial->exact = answer == ANSWER_UNSAT;
}

static void read_counters(const Attempt *attempt) {
    const Backend *backend = attempt->solver.backend;
    const Counters counters = solver_counters(&attempt->solver);
    double *figures = attempt->runner->trial->figures;
    if (backend->capabilities & COUNTS_LEARNED)
        figures[FIGURE_LEARNED] = (double)counters.learned;
    if (backend->capabilities & COUNTS_DECISIONS)
        figures[FIGURE_DECISIONS] = (double)counters.decisions;
    if (backend->capabilities & COUNTS_PROPAGATIONS)
        figures[FIGURE_PROPAGATIONS] = (double)counters.propagations;
    if (backend != &backend_external)
        figures[FIGURE_MEMORY] = meter_peak(&attempt->runner->meter);
}

static void run_stages(Attempt *attempt) {
    Meter *meter = &attempt->runner->meter;
    double *figures = attempt->runner->trial->figures;
    meter_lap(meter);
    const bool written = write_formula(attempt);
    figures[FIGURE_ENCODE] = meter_lap(meter);
    if (!written || !prepare(attempt))
        return;
    const bool loaded = load(attempt);
    figures[FIGURE_LOAD] = meter_lap(meter);
    if (!loaded)
        return;
    ask(attempt);
    figures[FIGURE_SOLVE] = meter_lap(meter);
    read_counters(attempt);
}

void runner_sat(Runner *runner) {
    Attempt attempt = {.sink = {store_clause}, .runner = runner, .task = &runner->task};
    const Puzzle *puzzle = runner->task.puzzle;
    const size_t cell_count = (size_t)puzzle->cell_count;
    Arena *arena = &attempt.arena;
    attempt.candidates = arena_new(arena, cell_count, sizeof *attempt.candidates);
    attempt.grid = arena_new(arena, cell_count, sizeof *attempt.grid);
    attempt.clause = arena_new(arena, cell_count, sizeof *attempt.clause);
    if (arena->failed)
        error_no_memory(&runner->task.error);
    else
        run_stages(&attempt);
    solver_close(&attempt.solver);
    formula_free(&attempt.formula);
    network_free(&attempt.network);
    arena_free(arena);
}
