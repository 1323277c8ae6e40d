#include "search/descent.h"

#include "base/tuning.h"
#include "network/implied.h"
#include "network/merged_sums.h"

#include <assert.h>

void descent_init(Descent *descent, Task *task, const Puzzle *puzzle) {
    /* The searches are too large to be zeroed for each easy puzzle. */
    descent->task = task;
    descent->puzzle = puzzle;
    descent->is_nine = nine_applies(puzzle);
    descent->has_tree = false;
}

void descent_free(Descent *descent) {
    if (!descent->has_tree)
        return;
    tree_free(&descent->tree);
    network_free(&descent->network);
}

void descent_adopt(Descent *descent, Network network) {
    assert(!descent->is_nine && !descent->has_tree);
    descent->has_tree = true;
    descent->network = network;
    descent->tree = (Tree){0};
    if (!descent->task->error)
        tree_init(&descent->tree, &descent->network, &descent->task->error);
}

static void prepare_tree(Descent *descent) {
    Task *task = descent->task;
    Network network;
    if (task_lower(task, descent->puzzle, &network) &&
        (!task->settings->implied_sums ||
         (network_add_merged_sums(&network, &task->error) &&
          network_add_implied_sums(&network, MAX_SEARCHED_IMPLIED_TERMS, &task->error))))
        task_charge_lowering(task, &network);
    descent_adopt(descent, network);
}

bool descent_start(Descent *descent, const Candidates *within) {
    Task *task = descent->task;
    if (descent->is_nine) {
        nine_search_start(&descent->nine, descent->puzzle, within);
        return true;
    }
    if (!descent->has_tree)
        prepare_tree(descent);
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
