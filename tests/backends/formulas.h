/* Small formulas whose answers are known. */
#ifndef BACKENDS_FORMULAS_H
#define BACKENDS_FORMULAS_H

#include "backends/solver.h"

/* Opens a solver that keeps the values of all variables up to `model_size`. */
void open_solver(Solver *solver, const Backend *backend, SolverSetup setup, int model_size);

/* Solves with no limit, and requires that nothing fails. */
Answer answer_of(Solver *solver, const Literal *assumptions, int count);

/* One pigeon more than `holes`: unsatisfiable, and hard from about nine holes on. */
void add_pigeons(Sink *sink, int holes);

#endif
