#include "search/solve.h"

#include "search/reference.h"

static const char finding_verdict[] = "finding the verdict";

/* A region with more cells than there are values needs no search, and has no encoding. */
static const Tally none = {.exact = true};

static Tally search_as_set(Task *task, const char *phase, Query query) {
    task_question(task, phase);
    if (task->puzzle->has_uneven_regions)
        return none;
    const Engine *engine = engine_find(task->settings->engine);
    return engine ? search_by_engine(task, engine, query, NULL, NULL)
                  : search(task, task->puzzle, query);
}

static void conclude(Result *result, Tally tally, uint64_t limit) {
    result->count = tally.count;
    result->exact = tally.exact;
    result->verdict = limit == 1 && tally.count == 1 ? CLUECORE_SOLVABLE : tally_verdict(tally);
    if (result->verdict == CLUECORE_IMPOSSIBLE) {
        Value givens[MAX_CELLS];
        puzzle_givens(result->puzzle, givens);
        result->clash = validate_clashes(result->puzzle, givens);
        /* A completed grid that obeys the rules can still break a clue. */
        const Fault fault = validate_grid(result->puzzle, givens);
        if (fault.kind == FAULT_CLUE)
            result->clash = fault;
    }
}

static bool keep(void *result, const Value *grid) {
    result_keep_solution(result, grid);
    return true;
}

void solve_into(Task *task, uint64_t limit, Result *result) {
    const Query query = {.limit = limit, .visit = keep, .context = result};
    task_question(task, finding_verdict);
    conclude(result, task->puzzle->has_uneven_regions ? none : search(task, task->puzzle, query),
             limit);
}

static Result *solve(const Puzzle *puzzle, const cluecore_options *options, uint64_t limit,
                     cluecore_error **error) {
    Task task;
    puzzle = task_begin(&task, puzzle, options);
    Result *result = result_new(puzzle, QUESTION_VERDICT, &task.error);
    if (result)
        conclude(result, search_as_set(&task, finding_verdict, (Query){limit, keep, result}),
                 limit);
    return task_finish(&task, result, error);
}

Result *cluecore_solve(const Puzzle *puzzle, const cluecore_options *options,
                       cluecore_error **error) {
    return solve(puzzle, options, 1, error);
}

Result *cluecore_check(const Puzzle *puzzle, const cluecore_options *options,
                       cluecore_error **error) {
    return solve(puzzle, options, 2, error);
}

Result *cluecore_count(const Puzzle *puzzle, const cluecore_options *options,
                       cluecore_visitor *visit, void *context, cluecore_error **error) {
    Task task;
    puzzle = task_begin(&task, puzzle, options);
    const uint64_t limit = task.settings->limit ? task.settings->limit : DEFAULT_COUNT_LIMIT;
    const Query query = {.limit = limit, .visit = visit, .context = context};
    Result *result = result_new(puzzle, QUESTION_COUNT, &task.error);
    if (result)
        conclude(result, search_as_set(&task, "counting the solutions", query), limit);
    return task_finish(&task, result, error);
}
