#include "base/memory.h"
#include "explanation/explanation.h"
#include "explanation/path.h"
#include "explanation/rating.h"
#include "search/solve.h"

#include <stdlib.h>

static void note_start(Explanation *explanation, const Trail *trail) {
    Arena *arena = &explanation->result->arena;
    const size_t count = (size_t)trail->layout->cell_count;
    Value *filled = arena_new(arena, count, sizeof *filled);
    for (size_t cell = 0; filled && cell < count; cell++)
        filled[cell] =
            trail->placed_by[cell] < 0 ? 0 : (Value)candidates_lowest(trail->cells[cell]);
    explanation->filled = filled;
    explanation->start = arena_copy(arena, trail->cells, count, sizeof(Candidates));
    explanation->uncertainty = tell_uncertainty(trail);
}

static bool is_harder(const Told *a, const Told *b) {
    const cluecore_band band = a->technique->band;
    return band != b->technique->band ? band > b->technique->band : a->cost > b->cost;
}

/* No step is reported unless the checked solution survives it. */
static void check_against_solution(Task *task, const Told *told, const Value *solution) {
    for (int i = 0; i < told->removed.count; i++)
        if (candidates_has(told->removed.items[i].values, solution[told->removed.items[i].cell]))
            error_set(&task->error, CLUECORE_ERROR_SOLVER, "a step contradicts the solution: %s",
                      told->text);
}

static void add_step(Task *task, Explanation *explanation, Path *path, const Step *step) {
    Arena *arena = &explanation->result->arena;
    const Told told = tell_step(&path->chain.trail, step, arena);
    Told *steps = arena->failed ? NULL
                                : memory_reserve(explanation->steps, &explanation->step_capacity,
                                                 (size_t)explanation->step_count + 1, sizeof told);
    if (!steps) {
        error_no_memory(&task->error);
        return;
    }
    check_against_solution(task, &told, path->solution);
    if (path->other)
        check_against_solution(task, &told, path->other);
    if (explanation->step_count && is_harder(&told, &steps[explanation->hardest]))
        explanation->hardest = explanation->step_count;
    steps[explanation->step_count++] = told;
    explanation->steps = steps;
    explanation->score += told.cost;
}

static void follow(Task *task, Explanation *explanation, Path *path) {
    Trail *trail = &path->chain.trail;
    trail_start(trail);
    note_start(explanation, trail);
    while (!trail_is_solved(trail) && !task->error &&
           !(explanation->is_hint && explanation->step_count)) {
        const Step step = path_next(path);
        if (path->chain.proofs.failed)
            error_no_memory(&task->error);
        if (task_stopped(task) || !step.technique) {
            explanation->is_exhausted = !chain_stopped(&path->chain);
            break;
        }
        add_step(task, explanation, path, &step);
    }
    explanation->complete = trail_is_solved(trail);
    if (path->other)
        explanation->end = arena_copy(&explanation->result->arena, trail->cells,
                                      (size_t)trail->layout->cell_count, sizeof(Candidates));
}

Explanation *explanation_find(Task *task, Purpose purpose) {
    Explanation *explanation = task_require(task, memory_new(1, sizeof *explanation));
    Result *result = explanation ? result_new(task->puzzle, QUESTION_VERDICT, &task->error) : NULL;
    if (!result) {
        free(explanation);
        return NULL;
    }
    *explanation = (Explanation){.result = result, .is_hint = purpose == FOR_HINT};
    solve_into(task, 2, result);
    const bool is_open = result->verdict == CLUECORE_MULTIPLE && purpose != FOR_RATING;
    if ((result->verdict != CLUECORE_UNIQUE && !is_open) || result->arena.failed)
        return explanation;
    task_phase(task, "solving step by step");
    Network network;
    Path path = {.solution = result->solutions[0],
                 .other = is_open ? result->solutions[1] : NULL,
                 .effort = task->settings->effort};
    if (rating_lower(task, task->puzzle, &network) && rating_chain(task, &network, &path.chain))
        follow(task, explanation, &path);
    chain_free(&path.chain);
    network_free(&network);
    return explanation;
}

bool explanation_finish(Task *task, Explanation *explanation, cluecore_error **error) {
    if (!explanation)
        return task_end(task, error);
    explanation->result = task_finish(task, explanation->result, error);
    if (explanation->result)
        return true;
    cluecore_explanation_free(explanation);
    return false;
}

static Explanation *explain(const Puzzle *puzzle, const cluecore_options *options, bool is_hint,
                            cluecore_error **error) {
    Task task;
    task_begin(&task, puzzle, options);
    Explanation *explanation = explanation_find(&task, is_hint ? FOR_HINT : FOR_PATH);
    return explanation_finish(&task, explanation, error) ? explanation : NULL;
}

Explanation *cluecore_explain(const Puzzle *puzzle, const cluecore_options *options,
                              cluecore_error **error) {
    return explain(puzzle, options, false, error);
}

Explanation *cluecore_hint(const Puzzle *puzzle, const cluecore_options *options,
                           cluecore_error **error) {
    return explain(puzzle, options, true, error);
}

void cluecore_explanation_free(Explanation *explanation) {
    if (!explanation)
        return;
    cluecore_result_free(explanation->result);
    free(explanation->steps);
    free(explanation);
}
