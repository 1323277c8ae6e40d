#include "search/random_walk.h"

#include "base/tuning.h"

#include <math.h>

bool random_walk_open(RandomWalk *walk, Task *task) {
    *walk = (RandomWalk){.task = task};
    Board *board = &walk->board;
    if (!task_lower_for_search(task, task->puzzle, &walk->network) ||
        !board_init(board, &walk->network, STRENGTH_PLAIN, &task->error))
        return false;
    const size_t cell_count = (size_t)task->puzzle->cell_count;
    walk->chosen = task_new(task, &board->arena, cell_count, sizeof *walk->chosen);
    walk->grid = task_new(task, &board->arena, cell_count, sizeof *walk->grid);
    walk->has_root = board_start(board, NULL) && board_propagate(board, DEDUCE_SINGLES);
    walk->root = board->trail_length;
    return !task->error;
}

void random_walk_close(RandomWalk *walk) {
    board_free(&walk->board);
    network_free(&walk->network);
}

/* The first undecided cell with the fewest candidates, or -1. */
static int narrowest_cell(Board *board) {
    int narrowest = -1;
    int fewest = MAX_VALUES + 1;
    for (int cell = 0; cell < board->layout->cell_count && fewest > 2; cell++) {
        const Candidates open = board->cells[cell];
        board->work++;
        if (!candidates_single(open) && candidates_count(open) < fewest) {
            fewest = candidates_count(open);
            narrowest = cell;
        }
    }
    return narrowest;
}

static bool choose(RandomWalk *walk, int cell, Random *random) {
    Candidates open = walk->board.cells[cell];
    const int count = candidates_count(open);
    for (int skipped = random_below(random, count); skipped > 0; skipped--)
        open = candidates_drop_lowest(open);
    walk->log10_weight += log10(count);
    walk->chosen[walk->depth++] = (Cell)cell;
    walk->grid[cell] = (Value)candidates_lowest(open);
    return board_narrow(&walk->board, cell, candidates_of(walk->grid[cell])) &&
           board_propagate(&walk->board, DEDUCE_SINGLES);
}

bool random_walk_take(RandomWalk *walk, Random *random) {
    Task *task = walk->task;
    Board *board = &walk->board;
    walk->depth = 0;
    walk->log10_weight = 0;
    if (!walk->has_root)
        return false;
    board_undo(board, walk->root);
    int cell = narrowest_cell(board);
    while (cell >= 0 && choose(walk, cell, random))
        cell = narrowest_cell(board);
    task->effort += BOARD_WORK_EFFORT * board->work;
    board->work = 0;
    return cell < 0 && candidates_to_grid(board->cells, task->puzzle->cell_count, walk->grid) &&
           task_accept(task, task->puzzle, validate_grid(task->puzzle, walk->grid));
}
