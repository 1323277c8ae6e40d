#include "formulas.h"

#include "support/support.h"

void open_solver(Solver *solver, const Backend *backend, SolverSetup setup, int model_size) {
    ck_assert(solver_open(solver, backend, &setup, NULL));
    solver->model_size = model_size;
}

Answer answer_of(Solver *solver, const Literal *assumptions, int count) {
    Answer answer = ANSWER_UNKNOWN;
    cluecore_error *error = NULL;
    solver_solve(solver, assumptions, count, &(Limits){.steps = NO_STEP_LIMIT}, &answer, &error);
    expect_no_error(error);
    return answer;
}

void add_pigeons(Sink *sink, int holes) {
    for (int pigeon = 0; pigeon <= holes; pigeon++) {
        Literal somewhere[MAX_VALUES];
        for (int hole = 0; hole < holes; hole++) {
            somewhere[hole] = pigeon * holes + hole + 1;
            for (int other = 0; other < pigeon; other++)
                sink->add(sink, (Literal[]){-somewhere[hole], -(other * holes + hole + 1)}, 2);
        }
        sink->add(sink, somewhere, holes);
    }
}
