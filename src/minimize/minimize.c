#include "base/random.h"
#include "minimize/draft.h"
#include "search/solve.h"

Draft *cluecore_minimize(const Puzzle *puzzle, const char *symmetry,
                         const cluecore_options *options, cluecore_error **error) {
    Task task;
    puzzle = task_begin(&task, puzzle, options);
    Random random = {task.settings->seed};
    Reduction reduction = {.puzzle = puzzle, .seed = random_next(&random)};
    Draft *draft = symmetries_named(symmetry, puzzle, &reduction.symmetries, &task.error)
                       ? draft_new(&task)
                       : NULL;
    if (draft) {
        solve_into(&task, 2, draft->result);
        reduction.solution = draft->result->solutions[0];
        if (draft->result->verdict == CLUECORE_UNIQUE && reduction.solution)
            draft_reduce(draft, &task, &reduction);
    }
    return draft_finish(draft, &task, error);
}
