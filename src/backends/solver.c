#include "backends/solver.h"

#include "base/memory.h"

#include <stdlib.h>

static void note_variables(Solver *solver, const Literal *literals, int count) {
    for (int i = 0; i < count; i++)
        if (abs(literals[i]) > solver->max_variable)
            solver->max_variable = abs(literals[i]);
}

void solver_add(Solver *solver, const Literal *literals, int count) {
    note_variables(solver, literals, count);
    solver->clause_count++;
    solver->backend->add(solver->state, literals, count);
}

static bool take_clause(Sink *sink, const Literal *literals, int count) {
    solver_add((Solver *)sink, literals, count);
    return true;
}

bool solver_open(Solver *solver, const Backend *backend, const SolverSetup *setup,
                 cluecore_error **error) {
    *solver = (Solver){.sink = {take_clause}, .backend = backend};
    solver->state = backend->create(setup, error);
    return solver->state != NULL;
}

void solver_close(Solver *solver) {
    if (solver->state)
        solver->backend->release(solver->state);
    free(solver->model);
    free(solver->failed);
    *solver = (Solver){0};
}

static bool reserve_flags(bool **flags, size_t *capacity, int count) {
    bool *moved = memory_reserve(*flags, capacity, (size_t)count, sizeof *moved);
    if (moved)
        *flags = moved;
    return moved != NULL;
}

bool solver_solve(Solver *solver, const Literal *assumptions, int count, const Limits *limits,
                  Answer *answer, cluecore_error **error) {
    const Backend *backend = solver->backend;
    *answer = ANSWER_UNKNOWN;
    if (!reserve_flags(&solver->model, &solver->model_capacity, solver->model_size + 1) ||
        !reserve_flags(&solver->failed, &solver->failed_capacity, count))
        return error_no_memory(error);
    /* PicoSAT polls only within a long call, so a loop of short ones would never stop. */
    if (cluecore_limits_interrupted(limits))
        return true;

    note_variables(solver, assumptions, count);
    cluecore_error *cause = NULL;
    *answer = backend->solve(solver->state, assumptions, count, limits, &cause);
    if (cause)
        return error_pass(error, cause);
    for (int variable = 1; *answer == ANSWER_SAT && variable <= solver->model_size; variable++)
        solver->model[variable] =
            variable <= solver->max_variable && backend->value(solver->state, variable);
    for (int i = 0; *answer == ANSWER_UNSAT && i < count; i++)
        solver->failed[i] =
            !(backend->capabilities & CAN_ASSUME) || backend->failed(solver->state, assumptions[i]);
    if (!backend->exhausted || !backend->exhausted(solver->state))
        return true;
    *answer = ANSWER_UNKNOWN;
    return error_no_memory(error);
}

Counters solver_counters(const Solver *solver) {
    return solver->backend->counters(solver->state);
}
