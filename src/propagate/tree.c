#include "propagate/tree.h"

#include "base/tuning.h"

#include <assert.h>
#include <string.h>

bool tree_init(Tree *tree, const Network *network, cluecore_error **error) {
    const size_t cell_count = (size_t)network->layout->cell_count;
    *tree = (Tree){0};
    if (!board_init(&tree->board, network, STRENGTH_FULL, error))
        return false;
    tree->branches = arena_new(&tree->board.arena, cell_count, sizeof *tree->branches);
    tree->activity = arena_new(&tree->board.arena, cell_count, sizeof *tree->activity);
    return !tree->board.arena.failed || error_no_memory(error);
}

void tree_free(Tree *tree) {
    board_free(&tree->board);
}

static void charge(Tree *tree, uint64_t *work) {
    *work += BOARD_WORK_EFFORT * tree->board.work;
    tree->board.work = 0;
}

void tree_start(Tree *tree, const Candidates *within, uint64_t *work) {
    const Network *network = tree->board.network;
    board_undo(&tree->board, 0);
    tree->depth = 0;
    memset(tree->value_activity, 0, sizeof tree->value_activity);
    tree->bump = 1;
    tree->share = 1;
    tree->progress = 0;
    tree->is_exhausted = false;
    tree->is_consistent = board_start(&tree->board, within);
    charge(tree, work);
    for (int cell = 0; cell < network->layout->cell_count; cell++)
        tree->activity[cell] = 1;
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        for (int j = 0; constraint->kind != CONSTRAINT_DOMAIN && j < constraint->cell_count; j++)
            tree->activity[constraint->cells[j]] += 1 / (float)constraint->cell_count;
    }
}

/* The value that has been in the most contradictions, and how far it is ahead of the mean. */
static Candidates busiest_value(const Tree *tree, float *lead) {
    const int value_count = tree->board.layout->value_count;
    int busiest = 0;
    float total = 0;
    for (int i = 0; i < value_count; i++) {
        total += tree->value_activity[i];
        busiest = tree->value_activity[i] > tree->value_activity[busiest] ? i : busiest;
    }
    *lead = tree->value_activity[busiest] - total / (float)value_count;
    return candidates_of(busiest + 1);
}

/* The open cell with the most activity for each candidate that it must lose, or NO_CELL. */
static int choose_cell(Tree *tree) {
    const Board *board = &tree->board;
    float lead = 0;
    const Candidates busiest = busiest_value(tree, &lead);
    const float bonus[2] = {0, lead > 0 ? lead * (VALUE_ACTIVITY_PERCENT / 100.0F) : 0};
    int best = NO_CELL;
    float best_score = -1;
    for (int cell = 0; cell < board->layout->cell_count; cell++) {
        const Candidates others = candidates_drop_lowest(board->cells[cell]);
        const float activity = tree->activity[cell] + bonus[(board->cells[cell] & busiest) != 0];
        if (activity <= best_score || !others)
            continue;
        const float score = activity / (float)candidates_count(others);
        if (score > best_score) {
            best = cell;
            best_score = score;
        }
    }
    tree->board.work += (uint64_t)board->layout->cell_count;
    return best;
}

/* A bump that grows stands in for the decay of all that came before. */
static void note_contradiction(Tree *tree) {
    const float largest_bump = 1e20F;
    const Span culprit = tree->board.culprit;
    for (int i = 0; i < culprit.count; i++)
        tree->activity[culprit.cells[i]] += tree->bump / (float)culprit.count;
    if (tree->depth) {
        const Placement last = tree->branches[tree->depth - 1].placement;
        tree->activity[last.cell] += tree->bump;
        tree->value_activity[last.value - 1] += tree->bump;
    }
    tree->bump *= 1 + 1.0F / ACTIVITY_LIFETIME;
    if (tree->bump < largest_bump)
        return;
    for (int cell = 0; cell < tree->board.layout->cell_count; cell++)
        tree->activity[cell] = (tree->activity[cell] + 1) / tree->bump;
    for (int i = 0; i < MAX_VALUES; i++)
        tree->value_activity[i] = (tree->value_activity[i] + 1) / tree->bump;
    tree->bump = 1;
}

static void descend(Tree *tree, int cell) {
    const Candidates open = tree->board.cells[cell];
    const Placement placement = {(Cell)cell, (Value)candidates_lowest(open)};
    const double share = tree->share / candidates_count(open);
    assert(tree->depth < tree->board.layout->cell_count);
    tree->branches[tree->depth++] =
        (Branch){placement, tree->board.trail_length, tree->share - share};
    tree->share = share;
    board_narrow(&tree->board, cell, candidates_of(placement.value));
}

static void backtrack(Tree *tree) {
    tree->progress += tree->share;
    tree->is_exhausted = tree->depth == 0;
    if (tree->is_exhausted)
        return;
    const Branch *branch = &tree->branches[--tree->depth];
    board_undo(&tree->board, branch->trail_length);
    board_narrow(&tree->board, branch->placement.cell, ~candidates_of(branch->placement.value));
    tree->share = branch->rest;
}

/* Returns whether the node is a solution. */
static bool visit(Tree *tree, Value *grid) {
    Board *board = &tree->board;
    board->culprit = (Span){0};
    if (!tree->is_consistent ||
        !board_propagate(board, tree->depth ? DEDUCE_SINGLES : DEDUCE_BOX_LINE)) {
        note_contradiction(tree);
        backtrack(tree);
        return false;
    }
    const int cell = choose_cell(tree);
    if (cell != NO_CELL) {
        descend(tree, cell);
        return false;
    }
    candidates_to_grid(board->cells, board->layout->cell_count, grid);
    backtrack(tree);
    return true;
}

SearchEvent tree_next(Tree *tree, uint64_t *work, uint64_t work_limit, Value *grid) {
    while (!tree->is_exhausted && *work < work_limit) {
        const bool found = visit(tree, grid);
        charge(tree, work);
        if (found)
            return SEARCH_FOUND;
    }
    return tree->is_exhausted ? SEARCH_EXHAUSTED : SEARCH_PAUSED;
}

bool tree_remainder(const Tree *tree, int index, Candidates *cells) {
    const Board *board = &tree->board;
    if (tree->is_exhausted || !tree->is_consistent || index > tree->depth)
        return false;
    memcpy(cells, board->cells, (size_t)board->layout->cell_count * sizeof *cells);
    if (index == 0)
        return true;
    const Branch *branch = &tree->branches[tree->depth - index];
    for (int i = board->trail_length - 1; i >= branch->trail_length; i--)
        cells[board->trail[i].cell] = board->trail[i].before;
    cells[branch->placement.cell] &= ~candidates_of(branch->placement.value);
    return true;
}
