/* A solver that the caller plugged in, through <cluecore/backend.h>. */
#include "backends/backend.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    cluecore_backend table;
    void *solver;
    bool lost_a_clause;
} Plugged;

bool cluecore_limits_interrupted(const cluecore_limits *limits) {
    return limits->interrupted && limits->interrupted(limits->context);
}

uint64_t cluecore_limits_steps(const cluecore_limits *limits) {
    return limits->steps;
}

bool cluecore_options_set_backend(cluecore_options *options, const cluecore_backend *backend,
                                  void *context, cluecore_error **error) {
    /* The members that an older program does not know of stay NULL. */
    cluecore_backend table = {0};
    if (backend)
        memcpy(&table, backend, backend->size < sizeof table ? backend->size : sizeof table);
    if (backend && !(table.create && table.release && table.add && table.solve && table.value))
        return error_set(error, CLUECORE_ERROR_USAGE,
                         "a backend needs its size, create, release, add, solve and value");
    options->backend = backend ? backend_plugged.name : NULL;
    options->plugged = table;
    options->plugged_context = context;
    return true;
}

static void *create(const SolverSetup *setup, cluecore_error **error) {
    Plugged *plugged = memory_new(1, sizeof *plugged);
    if (!plugged) {
        error_no_memory(error);
        return NULL;
    }
    plugged->table = setup->settings->plugged;
    plugged->solver = plugged->table.create(setup->settings->plugged_context, setup->seed);
    if (plugged->solver)
        return plugged;
    free(plugged);
    error_set(error, CLUECORE_ERROR_SOLVER, "the caller's solver could not be created");
    return NULL;
}

static void release(void *state) {
    Plugged *plugged = state;
    plugged->table.release(plugged->solver);
    free(plugged);
}

static void add(void *state, const Literal *literals, int count) {
    Plugged *plugged = state;
    if (!plugged->lost_a_clause)
        plugged->lost_a_clause = !plugged->table.add(plugged->solver, literals, (size_t)count);
}

static Answer solve(void *state, const Literal *assumptions, int count, const Limits *limits,
                    cluecore_error **error) {
    const Plugged *plugged = state;
    const cluecore_answer answer =
        plugged->lost_a_clause
            ? CLUECORE_ANSWER_FAILED
            : plugged->table.solve(plugged->solver, assumptions, (size_t)count, limits);
    if (answer == CLUECORE_ANSWER_SAT || answer == CLUECORE_ANSWER_UNSAT)
        return answer == CLUECORE_ANSWER_SAT ? ANSWER_SAT : ANSWER_UNSAT;
    if (answer != CLUECORE_ANSWER_UNKNOWN)
        error_set(error, CLUECORE_ERROR_SOLVER, "the caller's solver failed to %s",
                  plugged->lost_a_clause ? "take a clause" : "answer");
    return ANSWER_UNKNOWN;
}

static bool value(void *state, int variable) {
    const Plugged *plugged = state;
    return plugged->table.value(plugged->solver, variable);
}

static bool failed(void *state, Literal assumption) {
    const Plugged *plugged = state;
    return !plugged->table.failed || plugged->table.failed(plugged->solver, assumption);
}

static Counters counters(void *state) {
    const Plugged *plugged = state;
    return (Counters){.steps = plugged->table.steps ? plugged->table.steps(plugged->solver) : 0};
}

const Backend backend_plugged = {
    .name = "custom",
    .capabilities = CAN_ASSUME,
    .create = create,
    .release = release,
    .add = add,
    .solve = solve,
    .value = value,
    .failed = failed,
    .counters = counters,
};
