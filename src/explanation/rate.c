#include "base/memory.h"
#include "base/tuning.h"
#include "explanation/explanation.h"
#include "search/reference.h"

#include <stdlib.h>

static void backtrack(Task *task, Rating *rating) {
    /* The counts are to compare puzzles, so no option for the solver may change them. */
    const Settings *given = task->settings;
    Settings plain = *given;
    plain.presolve = PRESOLVE_NONE;
    plain.implied_sums = true;
    task->settings = &plain;
    task_phase(task, "measuring plain backtracking");
    task_allow(task, BUDGET_BACKTRACKING);
    rating->backtracking_complete =
        search_by_engine(task, &engine_backtrack, (Query){.limit = 2}, NULL, &rating->backtracking)
            .exact;
    task->settings = given;
}

Rating *cluecore_rate(const Puzzle *puzzle, const cluecore_options *options,
                      cluecore_error **error) {
    Task task;
    task_begin(&task, puzzle, options);
    Rating *rating = task_require(&task, memory_new(1, sizeof *rating));
    Explanation *explanation = rating ? explanation_find(&task, FOR_RATING) : NULL;
    if (explanation && explanation->complete)
        backtrack(&task, rating);
    if (!explanation_finish(&task, explanation, error) || !rating) {
        free(rating);
        return NULL;
    }
    rating->explanation = explanation;
    return rating;
}

void cluecore_rating_free(Rating *rating) {
    if (rating)
        cluecore_explanation_free(rating->explanation);
    free(rating);
}
