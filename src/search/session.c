#include "search/session.h"

#include "base/memory.h"
#include "base/tuning.h"
#include "encodings/sums/sums.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static bool take_clause(Sink *sink, const Literal *literals, int count) {
    Session *session = (Session *)sink;
    solver_add(&session->solver, literals, count);
    return session->solver.clause_count % CLAUSES_BETWEEN_POLLS || !task_stopped(session->task);
}

/* A loose bound, to spare small formulas the exact count. */
static bool surely_fits(const Network *network, uint64_t max_clauses) {
    const Layout *layout = network->layout;
    const uint64_t values = (uint64_t)layout->value_count;
    uint64_t groups = (uint64_t)layout->cell_count + 2 * values * (uint64_t)layout->unit_count;
    uint64_t clauses = 8 * network->transitions;
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        if (constraint->kind >= CONSTRAINT_CHOICE)
            return false;
        if (constraint->kind == CONSTRAINT_SUM)
            clauses += sums_most_clauses(constraint, layout->value_count);
        const bool has_sets = constraint->kind == CONSTRAINT_SETS;
        groups += has_sets || constraint->kind == CONSTRAINT_DISTINCT ? values : 0;
        clauses +=
            values * (uint64_t)(constraint->cell_count + (has_sets ? constraint->sets.count : 0));
    }
    return clauses + groups * values * (values + 8) <= max_clauses;
}

void session_price_conflicts(Session *session) {
    if (session->solver.backend->capabilities & COUNTS_LEARNED)
        session->step_effort =
            CONFLICT_EFFORT + CONFLICT_EFFORT_PER_VARIABLE * (uint64_t)session->solver.max_variable;
}

bool session_open(Session *session, Task *task, const Network *network, const Strategy *strategy) {
    *session = (Session){.sink = {take_clause}, .task = task};
    const size_t cell_count = (size_t)network->layout->cell_count;
    const uint64_t max_clauses = task->settings->max_clauses;
    FormulaSize size;
    session->grid = task_require(task, memory_new(cell_count, sizeof *session->grid));
    session->clause = task_require(task, memory_new(cell_count, sizeof *session->clause));
    /* Measuring a formula refuses one that is too large far sooner than building it would. */
    if (task_stopped(task) ||
        (!surely_fits(network, max_clauses) &&
         !encode_measure(network, &strategy->recipe, max_clauses, &size, &task->error)) ||
        !solver_open(&session->solver, strategy->backend, &strategy->setup, &task->error) ||
        !encode(network, &strategy->recipe, &session->sink, &session->variables, &task->error))
        return false;
    task_note(task, "a formula of %d variables and %" PRIu64 " clauses, for %s",
              session->solver.max_variable, session->solver.clause_count, strategy->backend->name);
    session->solver.model_size = session->variables.placement_count;
    session->step_effort =
        STEP_EFFORT + (uint64_t)(STEP_EFFORT_PER_ROOT * sqrt((double)session->solver.clause_count));
    if (task->effort_limit != NO_EFFORT_LIMIT)
        session_price_conflicts(session);
    task->effort += OPEN_EFFORT + CLAUSE_EFFORT * session->solver.clause_count;
    return !task_stopped(task);
}

void session_close(Session *session) {
    solver_close(&session->solver);
    variables_free(&session->variables);
    free(session->grid);
    free(session->clause);
    *session = (Session){0};
}

Answer session_solve(Session *session, const Literal *assumptions, int count, uint64_t steps) {
    Task *task = session->task;
    if (task_stopped(task))
        return ANSWER_UNKNOWN;
    /* Assumptions lengthen the learned clauses, and are made again after each restart. */
    const uint64_t step_effort =
        session->step_effort * (uint64_t)(1 + count / ASSUMPTIONS_PER_STEP);
    const uint64_t affordable = (task->effort_limit - task->effort) / step_effort + 1;
    const Limits limits = {affordable < steps ? affordable : steps, task_poll, task};
    const uint64_t before = solver_counters(&session->solver).steps;
    Answer answer = ANSWER_UNKNOWN;
    solver_solve(&session->solver, assumptions, count, &limits, &answer, &task->error);

    task->effort += CALL_EFFORT_PER_CLAUSE * session->solver.clause_count +
                    step_effort * (solver_counters(&session->solver).steps - before);
    if (answer == ANSWER_UNKNOWN && affordable < steps && !task_stopped(task)) {
        /* With no limit of ours to blame, the solver has reached one of its own. */
        if (task->effort_limit == NO_EFFORT_LIMIT)
            task->interrupted = true;
        else
            task->effort = task->effort_limit;
    }
    if (answer == ANSWER_SAT)
        variables_decode(&session->variables, session->solver.model, session->grid);
    return answer;
}

void session_block(Session *session, const Value *grid) {
    const int length = variables_blocking_clause(&session->variables, grid, session->clause);
    solver_add(&session->solver, session->clause, length);
}
