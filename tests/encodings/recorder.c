#include "encodings/recorder.h"

#include "comparison/propagate.h"

#include <stdlib.h>

static bool keep(Sink *sink, const Literal *literals, int count) {
    return clauses_add(&((Recorder *)sink)->clauses, literals, count);
}

Recorder recorder_new(void) {
    return (Recorder){.sink = {keep}};
}

void recorder_free(Recorder *recorder) {
    solver_close(&recorder->solver);
    variables_free(&recorder->variables);
    free(recorder->clauses.literals);
}

static void load(Recorder *recorder) {
    const SolverSetup setup = {.settings = settings_or_default(NULL), .plain = true};
    ck_assert(solver_open(&recorder->solver, backend_at(recorder->backend), &setup, NULL));
    const Clauses *clauses = &recorder->clauses;
    for (size_t at = 0; at < clauses->length;) {
        const int length = clause_length(&clauses->literals[at]);
        solver_add(&recorder->solver, &clauses->literals[at], length);
        at += (size_t)length + 1;
    }
}

bool recorder_satisfiable(Recorder *recorder, const Literal *assumptions, int count) {
    if (!recorder->solver.backend)
        load(recorder);
    Answer answer = ANSWER_UNKNOWN;
    solver_solve(&recorder->solver, assumptions, count, &(Limits){.steps = NO_STEP_LIMIT}, &answer,
                 NULL);
    if (answer == ANSWER_UNKNOWN)
        ck_abort_msg("the solver gave no answer");
    return answer == ANSWER_SAT;
}

int8_t *recorder_propagate(Recorder *recorder, const Literal *assumptions, int count) {
    UnitPropagator units;
    bool settled = units_init(&units, &recorder->clauses, recorder->variables.count);
    ck_assert(!recorder->clauses.failed && !units.arena.failed);
    for (int i = 0; settled && i < count; i++)
        settled = units_assume(&units, assumptions[i]);
    int8_t *values =
        settled ? memory_copy(units.values, (size_t)units.variable_count + 1, sizeof *values)
                : NULL;
    units_free(&units);
    return values;
}
