#include "search/descent.h"

#include "base/tuning.h"

void descent_init(Descent *descent, Task *task, const Puzzle *puzzle) {
    /* The searches are too large to be zeroed for each easy puzzle. */
    descent->task = task;
    descent->puzzle = puzzle;
    descent->is_nine = nine_applies(puzzle);
    descent->has_tree = false;
    descent->network.puzzle = NULL;
}

void descent_free(Descent *descent) {
    if (descent->has_tree)
        tree_free(&descent->tree);
    if (descent->network.puzzle)
        network_free(&descent->network);
}

const Network *descent_network(Descent *descent) {
    if (!descent->network.puzzle)
        task_lower_for_search(descent->task, descent->puzzle, &descent->network);
    return descent->task->error ? NULL : &descent->network;
}

bool descent_start(Descent *descent, const Candidates *within) {
    Task *task = descent->task;
    if (descent->is_nine) {
        nine_search_start(&descent->nine, descent->puzzle, within);
        return true;
    }
    if (!descent->has_tree && descent_network(descent)) {
        descent->has_tree = true;
        tree_init(&descent->tree, &descent->network, &task->error);
    }
    if (!task->error)
        tree_start(&descent->tree, within, &task->effort);
    return !task->error;
}

SearchEvent descent_next(Descent *descent, uint64_t until, Value *grid) {
    Task *task = descent->task;
    until = until < task->effort_limit ? until : task->effort_limit;
    for (;;) {
        const uint64_t poll = task->effort + EFFORT_BETWEEN_POLLS;
        const uint64_t limit = poll < until ? poll : until;
        const SearchEvent event = descent->is_nine
                                      ? nine_search_next(&descent->nine, &task->effort, limit, grid)
                                      : tree_next(&descent->tree, &task->effort, limit, grid);
        if (event != SEARCH_PAUSED || task->effort >= until || task_stopped(task))
            return event;
    }
}

bool descent_remainder(const Descent *descent, int index, Candidates *cells) {
    return descent->is_nine ? nine_search_remainder(&descent->nine, index, cells)
                            : tree_remainder(&descent->tree, index, cells);
}

double descent_progress(const Descent *descent) {
    return descent->is_nine ? 0 : descent->tree.progress;
}
