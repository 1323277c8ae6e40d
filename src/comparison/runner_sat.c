/* The blocking-clause loop once more, since a comparison needs it taken apart: the formula is kept
 * whole so that it can be shuffled, and each stage has its own time. */
#include "backends/solver.h"
#include "base/clock.h"
#include "base/memory.h"
#include "comparison/formula.h"
#include "comparison/propagate.h"
#include "comparison/runner.h"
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
    Strategy strategy;
    Formula formula;
    Solver solver;
    Candidates *candidates;
    bool *model;
    Value *grid;
    Literal *clause;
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
    attempt->strategy = strategy_for_search(task->settings, &attempt->network,
                                            presolve ? attempt->candidates : NULL);
    return encode(&attempt->network, &attempt->strategy.recipe, &attempt->sink, &formula->variables,
                  &task->error) &&
           !task->error && !task->interrupted;
}

/* Propagation decides a puzzle if it sets every placement, or ends in a conflict. */
static void describe_formula(Attempt *attempt) {
    const Formula *formula = &attempt->formula;
    double *figures = attempt->runner->trial->figures;
    figures[FIGURE_VARIABLES] = formula->variables.count;
    figures[FIGURE_CLAUSES] = (double)formula->clauses.count;
    figures[FIGURE_LITERALS] = (double)(formula->clauses.length - formula->clauses.count);
    if (attempt->runner->shuffle)
        return;
    int8_t *values = memory_new((size_t)formula->variables.count + 1, sizeof *values);
    const Propagation outcome =
        values ? propagate(&formula->clauses, values) : PROPAGATION_NO_MEMORY;
    bool decided = outcome == PROPAGATION_SETTLED;
    for (int variable = 1; decided && variable <= formula->variables.placement_count; variable++)
        decided = values[variable] != 0;
    figures[FIGURE_PROPAGATED] = decided || outcome == PROPAGATION_CONFLICT;
    if (outcome == PROPAGATION_NO_MEMORY)
        error_no_memory(&attempt->task->error);
    free(values);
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
    if (!solver_open(solver, attempt->strategy.backend, &setup, &attempt->task->error))
        return false;
    solver->model_size = attempt->formula.variables.placement_count;
    for (size_t at = 0; at < clauses->length;) {
        const int length = clause_length(&clauses->literals[at]);
        solver_add(solver, &clauses->literals[at], length);
        at += (size_t)length + 1;
        if (solver->clause_count % CLAUSES_BETWEEN_POLLS == 0 && task_stopped(attempt->task))
            return false;
    }
    return true;
}

static bool take_solution(Attempt *attempt) {
    Task *task = attempt->task;
    const Formula *formula = &attempt->formula;
    Grids *found = &attempt->runner->found;
    for (int variable = 1; variable <= formula->variables.placement_count; variable++)
        attempt->model[variable] = attempt->solver.model[formula_literal(formula, variable)];
    variables_decode(&formula->variables, attempt->model, attempt->grid);
    if (!task_accept(task, task->puzzle, validate_grid(task->puzzle, attempt->grid)))
        return false;
    if (grids_contain(found, attempt->grid))
        return error_set(&task->error, CLUECORE_ERROR_FALSE_MODEL,
                         "the solver gave a false model: the same solution twice");
    return grids_add(found, attempt->grid) || error_no_memory(&task->error);
}

static void block_solution(Attempt *attempt) {
    const Formula *formula = &attempt->formula;
    const int length =
        variables_blocking_clause(&formula->variables, attempt->grid, attempt->clause);
    for (int i = 0; i < length; i++)
        attempt->clause[i] = formula_literal(formula, attempt->clause[i]);
    solver_add(&attempt->solver, attempt->clause, length);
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
    attempt.model =
        arena_new(arena, cell_count * (size_t)puzzle->value_count + 1, sizeof *attempt.model);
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
