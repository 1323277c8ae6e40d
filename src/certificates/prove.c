/* The usual search finds the verdict. A second run, on the certificate's formula, then proves it.
 */
#include "backends/solver.h"
#include "certificates/formula.h"
#include "certificates/statement.h"
#include "export/comments.h"
#include "puzzle/names.h"
#include "search/solve.h"

#include <cluecore/certificate.h>

#include <errno.h>
#include <stdlib.h>

static void refute(Task *task, const Backend *backend, const Clauses *clauses, FILE *proof) {
    const SolverSetup setup = {
        .settings = task->settings, .plain = true, .seed = task->settings->seed, .proof = proof};
    Solver solver;
    Answer answer = ANSWER_UNKNOWN;
    bool go_on = solver_open(&solver, backend, &setup, &task->error);
    for (size_t at = 0; go_on && at < clauses->length;) {
        const int length = clause_length(&clauses->literals[at]);
        solver_add(&solver, &clauses->literals[at], length);
        at += (size_t)length + 1;
        go_on = solver.clause_count % 4096 || !task_stopped(task);
    }
    if (go_on)
        solver_solve(&solver, NULL, 0, &(Limits){NO_STEP_LIMIT, task_poll, task}, &answer,
                     &task->error);
    solver_close(&solver);
    if (answer == ANSWER_UNSAT)
        clause_print(proof, NULL, 0);
    else if (!task_stopped(task))
        error_set(&task->error, CLUECORE_ERROR_SOLVER,
                  "the solver did not confirm the verdict on the certificate's formula");
}

/* The formula is that of the puzzle as the statement holds it, where the givens come first. */
static void write_proof(Task *task, const Backend *backend, const Value *solution, FILE *formula,
                        FILE *proof) {
    task_phase(task, "writing the proof");
    const Puzzle *original = task->puzzle;
    Puzzle *restated = statement_restate(original, &task->error);
    Clauses clauses = {0};
    task->puzzle = restated;
    const int version = certificate_version(original);
    if (restated && certificate_formula(task, version, solution, &clauses)) {
        const Export export = {.task = task, .stream = formula, .blocked = solution};
        comments_write(&export, "c", name_printf("certificate, version %d", version).text);
        clauses_print(formula, &clauses);
        refute(task, backend, &clauses, proof);
    }
    task->puzzle = original;
    free(clauses.literals);
    cluecore_puzzle_free(restated);
}

static void flush(Task *task, FILE *stream, const char *action) {
    if (fflush(stream) != 0 || ferror(stream))
        error_from_system(&task->error, action, errno);
}

static void certify(Task *task, Result *result, const Backend *backend, FILE *statement,
                    FILE *formula, FILE *proof) {
    solve_into(task, 2, result);
    if (result->arena.failed)
        return;
    const bool needs_proof = result->verdict != CLUECORE_MULTIPLE;
    if (needs_proof && !task_stopped(task))
        write_proof(task, backend, result->solutions[0], formula, proof);
    if (task_stopped(task)) {
        result->verdict = CLUECORE_UNKNOWN;
        result->exact = false;
        return;
    }
    statement_write(result, needs_proof ? backend->signature() : NULL, statement, &task->error);
    flush(task, formula, "cannot write " CLUECORE_FORMULA_FILE);
    flush(task, proof, "cannot write " CLUECORE_PROOF_FILE);
    flush(task, statement, "cannot write " CLUECORE_STATEMENT_FILE);
}

Result *cluecore_prove(const Puzzle *puzzle, const cluecore_options *options, FILE *statement,
                       FILE *formula, FILE *proof, cluecore_error **error) {
    Task task;
    puzzle = task_begin(&task, puzzle, options);
    const Backend *backend = backend_choose(task.settings, "cadical");
    Result *result = NULL;
    if (backend->capabilities & CAN_PROVE)
        result = result_new(puzzle, QUESTION_VERDICT, &task.error);
    else
        error_set(&task.error, CLUECORE_ERROR_USAGE,
                  "only a built-in solver can write a proof, not the backend '%s'", backend->name);
    if (result)
        certify(&task, result, backend, statement, formula, proof);
    return task_finish(&task, result, error);
}
