#include "comparison/runner.h"

#include "search/reference.h"

#include <math.h>
#include <string.h>

/* Solvers and engines poll often, so this is also where their memory can be seen. */
static bool poll_caller(void *context) {
    Runner *runner = context;
    const Settings *callers = runner->callers;
    meter_sample_if_due(&runner->meter);
    runner->cancelled |= callers->cancelled && callers->cancelled(callers->cancel_context);
    return runner->cancelled;
}

static void runner_begin(Runner *runner, const Puzzle *puzzle, const Settings *settings) {
    runner->callers = settings;
    runner->settings = *settings;
    runner->settings.cancelled = poll_caller;
    runner->settings.cancel_context = runner;
    runner->found.cell_count = puzzle->cell_count;
    task_init(&runner->task, puzzle, &runner->settings);
}

/* Hands any failure that is the configuration's own to `problem`. */
static bool runner_end(Runner *runner, Grids *known, cluecore_error **problem,
                       cluecore_error **error) {
    cluecore_error *cause = NULL;
    task_end(&runner->task, &cause);
    bool has_memory = !cause || cluecore_error_kind(cause) != CLUECORE_ERROR_MEMORY;
    for (int i = 0; i < runner->found.count && known->count < 2; i++) {
        const Value *grid = grids_at(&runner->found, i);
        has_memory = has_memory && (grids_contain(known, grid) || grids_add(known, grid));
    }
    grids_free(&runner->found);
    if (cause)
        error_pass(has_memory && !runner->cancelled ? problem : NULL, cause);
    if (!has_memory)
        return error_no_memory(error);
    return !runner->cancelled ||
           error_set(error, CLUECORE_ERROR_INTERRUPTED, "the comparison was cancelled");
}

static bool keep_solution(void *context, const Value *grid) {
    Runner *runner = context;
    meter_sample(&runner->meter);
    return grids_add(&runner->found, grid) || error_no_memory(&runner->task.error);
}

static void runner_engine(Runner *runner, const Engine *engine) {
    double *figures = runner->trial->figures;
    EngineCounts counts;
    meter_watch(&runner->meter);
    meter_lap(&runner->meter);
    const Query query = {.limit = 2, .visit = keep_solution, .context = runner};
    const Tally tally = search_by_engine(&runner->task, engine, query, runner->shuffle, &counts);
    const double time = meter_lap(&runner->meter);
    runner->trial->exact = tally.exact;
    if (runner->task.error)
        return;
    figures[FIGURE_SOLVE] = time;
    figures[FIGURE_MEMORY] = meter_peak(&runner->meter);
    figures[FIGURE_PROPAGATED] = tally.exact && counts.nodes == 1;
    figures[FIGURE_NODES] = (double)counts.nodes;
    figures[FIGURE_CONTRADICTIONS] = (double)counts.contradictions;
    figures[FIGURE_DEPTH] = counts.depth;
}

static cluecore_run_ending ending_of(const cluecore_error *problem) {
    const cluecore_error_code kind = cluecore_error_kind(problem);
    if (kind == CLUECORE_ERROR_USAGE || kind == CLUECORE_ERROR_TOO_LARGE)
        return CLUECORE_RUN_REFUSED;
    return kind == CLUECORE_ERROR_FALSE_MODEL ? CLUECORE_RUN_WRONG : CLUECORE_RUN_FAILED;
}

bool trial_run(Trial *trial, const Puzzle *puzzle, const Settings *settings, Random *shuffle,
               Grids *known, cluecore_error **error) {
    *trial = (Trial){0};
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        trial->figures[figure] = NAN;
    Runner runner = {.trial = trial, .shuffle = shuffle};
    runner_begin(&runner, puzzle, settings);
    task_phase(&runner.task, "running one configuration");
    const Engine *engine = engine_find(settings->engine);
    if (engine)
        runner_engine(&runner, engine);
    else
        runner_sat(&runner);

    trial->solutions = runner.found.count;
    const bool has_verdict = trial->exact || trial->solutions == 2;
    if (!has_verdict && !runner.task.interrupted)
        error_set(&runner.task.error, CLUECORE_ERROR_SOLVER, "the solver gave up with no answer");
    if (!runner_end(&runner, known, &trial->problem, error))
        return false;
    for (Figure stage = FIGURE_ENCODE; stage <= FIGURE_SOLVE; stage++)
        trial->time += isnan(trial->figures[stage]) ? 0 : trial->figures[stage];
    /* An answer that came between two polls, but after the limit, is late all the same. */
    const bool late = settings->timeout > 0 && trial->time >= 1e6 * settings->timeout;
    if (trial->problem)
        trial->ending = ending_of(trial->problem);
    else if (!has_verdict || late)
        trial->ending = CLUECORE_RUN_TIMEOUT;
    return true;
}

bool trial_referee(const Puzzle *puzzle, const Settings *settings, Grids *known,
                   cluecore_error **error) {
    Settings defaults = *settings_or_default(NULL);
    defaults.timeout = settings->timeout;
    defaults.max_clauses = settings->max_clauses;
    defaults.cancelled = settings->cancelled;
    defaults.cancel_context = settings->cancel_context;
    Runner runner = {0};
    runner_begin(&runner, puzzle, &defaults);
    search_collect(&runner.task, puzzle, 2, &runner.found);
    return runner_end(&runner, known, NULL, error);
}
