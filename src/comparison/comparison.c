/* Every configuration runs on one puzzle before any runs on the next. So a machine that slows down
 * does so for all alike, and a comparison that is cut short is still fair. */
#include "comparison/contender.h"

#include "base/memory.h"
#include "comparison/runner.h"
#include "comparison/trial.h"
#include "comparison/write_runs.h"
#include "encodings/recipe.h"
#include "engines/engine.h"
#include "search/task.h"

#include <math.h>
#include <stdlib.h>

Comparison *cluecore_comparison_new(const cluecore_options *options, int repeats,
                                    cluecore_error **error) {
    if (repeats < 1 || repeats > CLUECORE_MAX_REPEATS) {
        error_set(error, CLUECORE_ERROR_USAGE, "there are %d repeats, expected 1 to %d", repeats,
                  CLUECORE_MAX_REPEATS);
        return NULL;
    }
    Comparison *comparison = memory_new(1, sizeof *comparison);
    if (!comparison) {
        error_no_memory(error);
        return NULL;
    }
    Settings *settings = &comparison->settings;
    *settings = *settings_or_default(options);
    if (settings->presolve == PRESOLVE_DEFAULT)
        settings->presolve = PRESOLVE_NONE;
    comparison->limit = settings->timeout > 0 ? 1e6 * settings->timeout : INFINITY;
    comparison->repeats = (size_t)repeats;
    return comparison;
}

void cluecore_comparison_free(Comparison *comparison) {
    if (!comparison)
        return;
    for (size_t i = 0; i < comparison->count; i++) {
        free(comparison->contenders[i].times);
        cluecore_error_free(comparison->contenders[i].problem);
    }
    free(comparison->contenders);
    arena_free(&comparison->arena);
    free(comparison);
}

static const char *or_auto(const char *name) {
    return name ? name : "auto";
}

bool cluecore_comparison_add(Comparison *comparison, const char *engine, const char *backend,
                             const char *amo, const char *model, cluecore_error **error) {
    if (comparison->puzzle_count)
        return error_set(error, CLUECORE_ERROR_USAGE,
                         "a configuration cannot join a comparison that has begun");
    Contender contender = {.settings = comparison->settings};
    Settings *settings = &contender.settings;
    if ((engine && !cluecore_options_set(settings, "engine", engine, error)) ||
        (backend && !cluecore_options_set(settings, "backend", backend, error)) ||
        (amo && !cluecore_options_set(settings, "amo", amo, error)) ||
        (model && !cluecore_options_set(settings, "model", model, error)))
        return false;
    contender.engine = settings->engine ? settings->engine : engine_sat_name;
    if (!engine_find(settings->engine)) {
        contender.backend =
            backend ? arena_string(&comparison->arena, backend) : or_auto(settings->backend);
        settings->amo_is_auto = !settings->amo;
        const Recipe recipe = recipe_of(settings);
        contender.amo = arena_string(&comparison->arena, amo_label(&recipe));
        contender.model = or_auto(settings->model);
        contender.sums = or_auto(settings->sums);
        if (!contender.backend || !contender.amo)
            return error_no_memory(error);
    }
    Contender *contenders = memory_reserve(comparison->contenders, &comparison->capacity,
                                           comparison->count + 1, sizeof *contenders);
    if (!contenders)
        return error_no_memory(error);
    contenders[comparison->count++] = contender;
    comparison->contenders = contenders;
    return true;
}

bool cluecore_comparison_set_sums(Comparison *comparison, const char *sums,
                                  cluecore_error **error) {
    return cluecore_options_set(&comparison->settings, "sums", sums, error);
}

bool cluecore_comparison_set_amo(Comparison *comparison, const char *name, cluecore_amo *amo,
                                 void *context, cluecore_error **error) {
    return cluecore_options_set_amo(&comparison->settings, name, amo, context, error);
}

void cluecore_comparison_set_runs(Comparison *comparison, FILE *stream) {
    comparison->runs = stream;
    comparison->runs_have_header = false;
}

void cluecore_comparison_set_progress(Comparison *comparison, void (*ran)(void *context),
                                      void *context) {
    comparison->ran = ran;
    comparison->ran_context = context;
}

uint64_t cluecore_comparison_count(const Comparison *comparison, size_t index,
                                   cluecore_run_ending ending) {
    const bool exists = index < comparison->count && (size_t)ending < ENDING_COUNT;
    return exists ? comparison->contenders[index].endings[ending] : 0;
}

static bool reserve_times(Comparison *comparison, cluecore_error **error) {
    for (size_t i = 0; i < comparison->count; i++) {
        Contender *contender = &comparison->contenders[i];
        double *times =
            memory_reserve(contender->times, &contender->time_capacity,
                           (comparison->puzzle_count + 1) * comparison->repeats, sizeof *times);
        if (!times)
            return error_no_memory(error);
        contender->times = times;
    }
    return true;
}

/* `trials` holds each contender's repeats together. */
static bool run_trials(const Comparison *comparison, const Puzzle *puzzle, Trial *trials,
                       Grids *known, cluecore_error **error) {
    Random seeds = {comparison->settings.seed};
    seeds.state = random_next(&seeds) + comparison->puzzle_count;
    for (size_t repeat = 0; repeat < comparison->repeats; repeat++) {
        const uint64_t seed = random_next(&seeds);
        for (size_t i = 0; i < comparison->count; i++) {
            if (!trial_run(&trials[i * comparison->repeats + repeat], puzzle,
                           &comparison->contenders[i].settings, repeat ? &(Random){seed} : NULL,
                           known, error))
                return false;
            if (comparison->ran)
                comparison->ran(comparison->ran_context);
        }
    }
    return true;
}

/* There is no vote. A claim that there are no more solutions is wrong if anyone has found another
 * that passed the validator. The referee is for when all make the same mistake. */
static bool judge(const Comparison *comparison, const Puzzle *puzzle, Trial *trials, Grids *known,
                  cluecore_error **error) {
    const size_t count = comparison->count * comparison->repeats;
    bool claimed = false;
    for (size_t i = 0; i < count; i++)
        claimed |= trials[i].exact;
    if (claimed && known->count < 2 && !trial_referee(puzzle, &comparison->settings, known, error))
        return false;
    for (Trial *trial = trials; trial < trials + count; trial++) {
        if (!trial->exact || trial->solutions >= known->count)
            continue;
        trial->ending = CLUECORE_RUN_WRONG;
        error_set(&trial->problem, CLUECORE_ERROR_SOLVER, "answered %s, but %s",
                  trial->solutions ? "unique" : "impossible",
                  trial->solutions ? "there is another solution" : "there is a solution");
    }
    for (Trial *trial = trials; trial < trials + count; trial++) {
        if (!trial->problem)
            continue;
        error_locate(&trial->problem, puzzle->source, puzzle->line, 0);
        if (cluecore_error_kind(trial->problem) == CLUECORE_ERROR_MEMORY)
            return error_no_memory(error);
    }
    return true;
}

static void add_figures(Contender *contender, const Trial *trial) {
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const double value = trial->figures[figure];
        double *total = &contender->totals[figure];
        if (isnan(value))
            continue;
        *total = figure_kinds[figure].is_peak ? fmax(*total, value) : *total + value;
        contender->measured[figure]++;
    }
}

static void record(const Comparison *comparison, Contender *contender, Trial *trials) {
    double *times = &contender->times[comparison->puzzle_count * comparison->repeats];
    cluecore_run_ending worst = CLUECORE_RUN_SOLVED;
    for (size_t repeat = 0; repeat < comparison->repeats; repeat++) {
        Trial *trial = &trials[repeat];
        worst = trial->ending > worst ? trial->ending : worst;
        times[repeat] = trial->ending == CLUECORE_RUN_SOLVED ? trial->time : comparison->limit;
        if (!trial->problem) {
            add_figures(contender, trial);
            continue;
        }
        times[repeat] = INFINITY;
        if (trial->ending > contender->problem_ending) {
            cluecore_error_free(contender->problem);
            contender->problem = trial->problem;
            contender->problem_ending = trial->ending;
            trial->problem = NULL;
        }
    }
    contender->endings[worst]++;
}

static bool run_puzzle(Comparison *comparison, const Puzzle *puzzle, cluecore_error **error) {
    const size_t count = comparison->count * comparison->repeats;
    Trial *trials = memory_new(count, sizeof *trials);
    if (!trials)
        return error_no_memory(error);
    Grids known = {.cell_count = puzzle->cell_count};
    const bool ran = reserve_times(comparison, error) &&
                     run_trials(comparison, puzzle, trials, &known, error) &&
                     judge(comparison, puzzle, trials, &known, error) &&
                     (!comparison->runs || write_runs(comparison, puzzle, trials, error));
    for (size_t i = 0; ran && i < comparison->count; i++)
        record(comparison, &comparison->contenders[i], &trials[i * comparison->repeats]);
    comparison->puzzle_count += ran;
    for (size_t i = 0; i < count; i++)
        cluecore_error_free(trials[i].problem);
    free(trials);
    grids_free(&known);
    return ran;
}

bool cluecore_comparison_run(Comparison *comparison, const Puzzle *puzzle, cluecore_error **error) {
    cluecore_error *cause = NULL;
    Puzzle *copy = puzzle_with_options(puzzle, &comparison->settings, &cause);
    const bool ran =
        cause ? error_pass(error, cause) : run_puzzle(comparison, copy ? copy : puzzle, error);
    cluecore_puzzle_free(copy);
    return ran;
}
