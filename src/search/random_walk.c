#include "search/random_walk.h"

#include <math.h>

bool probe_open(Probe *probe, Task *task) {
    *probe = (Probe){.task = task};
    Board *board = &probe->board;
    if (!task_lower_for_search(task, task->puzzle, &probe->network) ||
        !board_init(board, &probe->network, &task->error))
        return false;
    const size_t cell_count = (size_t)task->puzzle->cell_count;
    Candidates *root = task_new(task, &board->arena, cell_count, sizeof *root);
    probe->chosen = task_new(task, &board->arena, cell_count, sizeof *probe->chosen);
    probe->grid = task_new(task, &board->arena, cell_count, sizeof *probe->grid);
    if (!task->error && board_start(board, NULL) && board_propagate(board, DEDUCE_SINGLES)) {
        board_save(board, root);
        probe->root = root;
    }
    return !task->error;
}

void probe_close(Probe *probe) {
    board_free(&probe->board);
    network_free(&probe->network);
}

/* The first undecided cell with the fewest candidates, or -1. */
static int narrowest_cell(Board *board) {
    int narrowest = -1;
    int fewest = MAX_SIZE + 1;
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

static bool choose(Probe *probe, int cell, Random *random) {
    Candidates open = probe->board.cells[cell];
    const int count = candidates_count(open);
    for (int skipped = random_below(random, count); skipped > 0; skipped--)
        open = candidates_drop_lowest(open);
    probe->log10_weight += log10(count);
    probe->chosen[probe->depth++] = (Cell)cell;
    probe->grid[cell] = (Value)candidates_lowest(open);
    return board_narrow(&probe->board, cell, candidates_of(probe->grid[cell])) &&
           board_propagate(&probe->board, DEDUCE_SINGLES);
}

bool probe_walk(Probe *probe, Random *random) {
    Task *task = probe->task;
    Board *board = &probe->board;
    probe->depth = 0;
    probe->log10_weight = 0;
    if (!probe->root)
        return false;
    board_restore(board, probe->root);
    int cell = narrowest_cell(board);
    while (cell >= 0 && choose(probe, cell, random))
        cell = narrowest_cell(board);
    task->effort += 2 * board->work;
    board->work = 0;
    return cell < 0 && candidates_to_grid(board->cells, task->puzzle->cell_count, probe->grid) &&
           task_accept(task, task->puzzle, validate_grid(task->puzzle, probe->grid));
}
