/* Trusts nothing in a certificate but its puzzle. While the checks run, a failure of the kind
 * CLUECORE_ERROR_INPUT is a reason to reject. */
#include "base/memory.h"
#include "certificates/drat.h"
#include "certificates/equivalence.h"
#include "certificates/formula.h"
#include "certificates/statement.h"
#include "certificates/steps.h"
#include "report/json.h"

#include <cluecore/certificate.h>

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct cluecore_verification {
    Result *result;
    Text objection;
};

/* Rejects with `lead` and then `cause`, unless that is empty. Frees the text. */
static bool object_to(Task *task, const char *lead, Text *cause) {
    if (cause->failed)
        error_no_memory(&task->error);
    if (cause->length)
        error_set(&task->error, CLUECORE_ERROR_INPUT, "%s%s", lead, text_view(cause));
    text_free(cause);
    return !task->error;
}

static bool check_puzzle(Task *task, const Puzzle *wanted) {
    Text difference = {0};
    if (wanted)
        equivalence_compare(task->puzzle, wanted, &difference);
    return object_to(task, "the certificate is for another puzzle, one ", &difference);
}

static bool check_solutions(Task *task, const Result *claims, const Name *flaws) {
    const Value *const *solutions = claims->solutions;
    for (int i = 0; i < 2 && solutions[i]; i++) {
        const Fault fault = validate_grid(task->puzzle, solutions[i]);
        Text text = {0};
        if (flaws[i].text[0])
            text_add(&text, flaws[i].text);
        else if (fault.kind != FAULT_NONE)
            fault_describe(task->puzzle, &fault, &text);
        if (!object_to(task,
                       i ? "the other solution is wrong: " : "the solution is wrong: ", &text))
            return false;
    }
    return !solutions[0] || !solutions[1] ||
           memcmp(solutions[0], solutions[1], (size_t)task->puzzle->cell_count) != 0 ||
           error_set(&task->error, CLUECORE_ERROR_INPUT, "the two solutions are the same");
}

static void compare_clauses(Task *task, const Clauses *clauses, Steps *steps) {
    size_t at = 0;
    while (!task_stopped(task) && steps_next(steps, &task->error)) {
        bool same = at < clauses->length && !steps->is_deletion;
        for (int i = 0; same && i <= steps->count; i++)
            same = clauses->literals[at++] == (i < steps->count ? steps->literals[i] : 0);
        if (!same)
            error_set(&task->error, CLUECORE_ERROR_INPUT,
                      "this clause is not the one that the puzzle gives");
    }
    if (at < clauses->length && !task_stopped(task))
        error_set(&task->error, CLUECORE_ERROR_INPUT,
                  "the file ends before all of the puzzle's clauses");
}

/* The proof is checked against the rebuilt clauses. The file matters to other checkers. */
static bool check_formula(Task *task, const Clauses *clauses, FILE *formula) {
    Steps steps = {.stream = formula, .max_variable = INT_MAX};
    int variables = 0;
    int count = 0;
    if (steps_start_formula(&steps, &variables, &count, &task->error) &&
        (variables != clauses->max_variable || (uint64_t)count != clauses->count))
        error_set(&task->error, CLUECORE_ERROR_INPUT,
                  "found %d variables and %d clauses, but the puzzle gives %d and %" PRIu64,
                  variables, count, clauses->max_variable, clauses->count);
    compare_clauses(task, clauses, &steps);
    error_locate(&task->error, CLUECORE_FORMULA_FILE, steps.line, 0);
    steps_free(&steps);
    return !task_stopped(task);
}

static void check_refutation(Task *task, int version, const Value *blocked, FILE *formula,
                             FILE *proof) {
    Clauses clauses = {0};
    Database database = {0};
    if (version < certificate_version(task->puzzle))
        error_set(&task->error, CLUECORE_ERROR_INPUT,
                  "a certificate of version %d cannot hold this puzzle", version);
    else if (!formula || !proof)
        error_set(&task->error, CLUECORE_ERROR_INPUT, "%s is missing",
                  formula ? CLUECORE_PROOF_FILE : CLUECORE_FORMULA_FILE);
    else if (certificate_formula(task, version, blocked, &clauses) &&
             check_formula(task, &clauses, formula)) {
        for (size_t at = 0; at < clauses.length;) {
            Literal *clause = &clauses.literals[at];
            const int length = clause_length(clause);
            database_add(&database, clause, database_prepare(&database, clause, length));
            at += (size_t)length + 1;
        }
        drat_check(task, &database, proof, CLUECORE_PROOF_FILE);
    }
    database_free(&database);
    free(clauses.literals);
}

/* Turns a reason to reject into the objection, and takes back the claims. */
static void conclude(Task *task, cluecore_verification *verification) {
    Text *objection = &verification->objection;
    const cluecore_error *cause = task->error;
    if (cause && cluecore_error_kind(cause) == CLUECORE_ERROR_INPUT) {
        if (cluecore_error_line(cause))
            text_printf(objection, "%s:%" PRIu64 ": ", cluecore_error_source(cause),
                        cluecore_error_line(cause));
        else if (cluecore_error_source(cause))
            text_printf(objection, "%s: ", cluecore_error_source(cause));
        text_add(objection, cluecore_error_message(cause));
        cluecore_error_free(task->error);
        task->error = NULL;
    } else if (task->interrupted) {
        text_add(objection, "stopped before the proof was checked");
        verification->result->interrupted = true;
    }
    if (objection->failed)
        error_no_memory(&task->error);
    Result *result = verification->result;
    if (objection->length) {
        result->verdict = CLUECORE_UNKNOWN;
        result->solutions[0] = result->solutions[1] = NULL;
        result->count = 0;
        result->exact = false;
    }
}

static Result *read_claims(Task *task, const char *name, FILE *statement, StatementForm *form) {
    Result *claims = NULL;
    if (statement)
        claims = statement_read(statement, form, &task->error);
    else
        error_set(&task->error, CLUECORE_ERROR_IO,
                  "found no " CLUECORE_STATEMENT_FILE ", expected a folder from `cluecore prove`");
    if (!claims) {
        error_locate(&task->error, name, 0, 0);
        return NULL;
    }
    Puzzle *puzzle = claims->owned_puzzle;
    task->puzzle = puzzle;
    puzzle->source = task_require(task, arena_string(&puzzle->arena, name ? name : ""));
    puzzle->line = 1;
    if (claims->arena.failed)
        error_no_memory(&task->error);
    return claims;
}

cluecore_verification *cluecore_verify(const Puzzle *puzzle, const cluecore_options *options,
                                       const char *name, FILE *statement, FILE *formula,
                                       FILE *proof, cluecore_error **error) {
    Task task;
    task_init(&task, NULL, options);
    cluecore_verification *verification = task_require(&task, memory_new(1, sizeof *verification));
    StatementForm form = {0};
    Result *claims =
        verification ? verification->result = read_claims(&task, name, statement, &form) : NULL;
    if (claims && !task.error) {
        task_phase(&task, "checking the certificate");
        if (check_puzzle(&task, puzzle) && check_solutions(&task, claims, form.flaws) &&
            claims->verdict != CLUECORE_MULTIPLE)
            check_refutation(&task, form.version, claims->solutions[0], formula, proof);
        conclude(&task, verification);
    }
    if (task_end(&task, error))
        return verification;
    cluecore_verification_free(verification);
    return NULL;
}

void cluecore_verification_free(cluecore_verification *verification) {
    if (!verification)
        return;
    cluecore_result_free(verification->result);
    text_free(&verification->objection);
    free(verification);
}

bool cluecore_verification_accepted(const cluecore_verification *verification) {
    return verification->objection.length == 0;
}

const char *cluecore_verification_message(const cluecore_verification *verification) {
    return verification->objection.data;
}

const Result *cluecore_verification_result(const cluecore_verification *verification) {
    return verification->result;
}

char *cluecore_verification_json(const cluecore_verification *verification,
                                 cluecore_error **error) {
    const Result *result = verification->result;
    const Puzzle *puzzle = result->puzzle;
    const char *message = cluecore_verification_message(verification);
    json_t *object = json_record(puzzle, cluecore_verdict_name(result->verdict));
    int failures = json_object_set_new(object, "accepted", json_boolean(!message));
    if (message)
        failures |= json_object_set_new(object, "message", json_text(message));
    return json_finish(object, failures | statement_add_solutions(object, result), error);
}
