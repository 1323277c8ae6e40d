#include "propagate/board.h"

#include "base/tuning.h"

#include <assert.h>
#include <string.h>

static void list_watchers(Board *board) {
    const Network *network = board->network;
    int *starts = board->watch_starts;
    int total = 0;
    /* A domain is applied once and for all, so it watches nothing. */
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        for (int j = 0; constraint->kind != CONSTRAINT_DOMAIN && j < constraint->cell_count; j++)
            starts[constraint->cells[j]]++;
    }
    for (int cell = 0; cell <= board->layout->cell_count; cell++)
        starts[cell] = total += starts[cell];
    board->watchers = arena_new(&board->arena, (size_t)total, sizeof *board->watchers);
    for (int i = 0; board->watchers && i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        for (int j = 0; constraint->kind != CONSTRAINT_DOMAIN && j < constraint->cell_count; j++)
            board->watchers[--starts[constraint->cells[j]]] = i;
    }
}

bool board_init(Board *board, const Network *network, cluecore_error **error) {
    const size_t cells = (size_t)network->layout->cell_count;
    const size_t constraints = (size_t)network->constraint_count;
    *board = (Board){.network = network, .layout = network->layout};
    Arena *arena = &board->arena;
    board->cells = arena_new(arena, cells, sizeof *board->cells);
    board->decided = arena_new(arena, cells, sizeof *board->decided);
    board->watch_starts = arena_new(arena, cells + 1, sizeof *board->watch_starts);
    board->active = arena_new(arena, constraints, sizeof *board->active);
    board->pending = arena_new(arena, constraints, sizeof *board->pending);
    board->is_pending = arena_new(arena, constraints, sizeof *board->is_pending);
    board->dirty_units = set_new(arena, network->layout->unit_count);
    board->reviser = reviser_new(network, arena);
    if (!arena->failed)
        list_watchers(board);
    if (arena->failed)
        return error_no_memory(error);
    for (size_t cell = 0; cell < cells; cell++)
        board->cells[cell] = layout_all_values(network->layout);
    return true;
}

void board_free(Board *board) {
    arena_free(&board->arena);
}

static void schedule(Board *board, int constraint) {
    if (!board->active[constraint] || board->is_pending[constraint])
        return;
    assert(board->pending_count < board->network->constraint_count);
    const int end = board->pending_first + board->pending_count++;
    board->pending[end % board->network->constraint_count] = constraint;
    board->is_pending[constraint] = true;
}

static int take_pending(Board *board) {
    const int constraint = board->pending[board->pending_first];
    board->pending_first = (board->pending_first + 1) % board->network->constraint_count;
    board->pending_count--;
    board->is_pending[constraint] = false;
    return constraint;
}

static bool change_cell(Board *board, int cell, Candidates left) {
    assert(left != board->cells[cell] && !(left & ~board->cells[cell]));
    if (!left)
        return false;
    assert(board->decided_count < board->layout->cell_count);
    board->cells[cell] = left;
    if (candidates_single(left))
        board->decided[board->decided_count++] = (Cell)cell;
    const CellUnits *of_cell = &board->layout->of_cell[cell];
    for (int i = 0; i < of_cell->count; i++)
        set_add(board->dirty_units, of_cell->units[i]);
    for (int i = board->watch_starts[cell]; i < board->watch_starts[cell + 1]; i++)
        schedule(board, board->watchers[i]);
    return true;
}

static inline bool narrow(Board *board, int cell, Candidates allowed) {
    const Candidates left = board->cells[cell] & allowed;
    return left == board->cells[cell] || change_cell(board, cell, left);
}

bool board_narrow(Board *board, int cell, Candidates allowed) {
    return narrow(board, cell, allowed);
}

bool board_activate(Board *board, int constraint) {
    const Constraint *activated = &board->network->constraints[constraint];
    if (activated->kind == CONSTRAINT_DOMAIN)
        return narrow(board, activated->cells[0], activated->allowed);
    board->active[constraint] = true;
    schedule(board, constraint);
    return true;
}

bool board_start(Board *board, const Candidates *within) {
    for (int cell = 0; within && cell < board->layout->cell_count; cell++)
        if (!narrow(board, cell, within[cell]))
            return false;
    for (int i = 0; i < board->network->constraint_count; i++)
        if (!board_activate(board, i))
            return false;
    return true;
}

static bool clear_peers(Board *board, int cell) {
    const Layout *layout = board->layout;
    const Candidates others = ~board->cells[cell];
    const CellUnits *of_cell = &layout->of_cell[cell];
    assert(candidates_single(board->cells[cell]));
    for (int i = 0; i < of_cell->count; i++) {
        const Span peers = layout_unit_cells(layout, of_cell->units[i]);
        board->work += (uint64_t)peers.count;
        for (int j = 0; j < peers.count; j++)
            if (peers.cells[j] != cell && !narrow(board, peers.cells[j], others))
                return false;
    }
    return true;
}

static bool place_hidden_singles(Board *board, int unit) {
    const Span span = layout_unit_cells(board->layout, unit);
    Candidates once = 0;
    Candidates twice = 0;
    Candidates placed = 0;
    board->work += (uint64_t)span.count;
    for (int i = 0; i < span.count; i++) {
        const Candidates open = board->cells[span.cells[i]];
        twice |= once & open;
        once |= open;
        placed |= candidates_drop_lowest(open) ? 0 : open;
    }
    if (!board->layout->units[unit].is_full)
        return candidates_count(once) >= span.count;
    const Candidates hidden = once & ~twice & ~placed;
    for (int i = 0; hidden && i < span.count; i++) {
        const Candidates here = board->cells[span.cells[i]] & hidden;
        if (here && (!candidates_single(here) || !narrow(board, span.cells[i], here)))
            return false;
    }
    return once == layout_all_values(board->layout);
}

static int take_dirty_unit(Board *board) {
    const int unit = set_next(board->dirty_units, 0);
    if (unit >= 0)
        set_remove(board->dirty_units, unit);
    return unit;
}

static bool apply_constraint(Board *board, int index) {
    const Constraint *constraint = &board->network->constraints[index];
    const int count = constraint->cell_count;
    board->work += (uint64_t)(constraint->kind == CONSTRAINT_DIAGRAM
                                  ? DIAGRAM_NODE_WORK * constraint->diagram.layer_starts[count]
                                  : count * board->layout->value_count);
    if (!revise(&board->reviser, constraint, board->cells))
        return false;
    for (int i = 0; i < count; i++)
        if (!narrow(board, constraint->cells[i], board->reviser.kept[i]))
            return false;
    return true;
}

/* A value that a full unit has only where the two cross leaves the rest of the other. */
static bool apply_crossing(Board *board, const Crossing *crossing, bool *progress) {
    const Layout *layout = board->layout;
    const Candidates outside[2] = {layout_outside(layout, crossing, 0, board->cells),
                                   layout_outside(layout, crossing, 1, board->cells)};
    board->work += CROSSING_WORK * (uint64_t)layout->value_count;
    for (int side = 0; side < 2; side++) {
        if (!(outside[side] & ~outside[1 - side]) ||
            !layout->units[crossing->units[1 - side]].is_full)
            continue;
        const Span span = layout_unit_cells(layout, crossing->units[side]);
        *progress = true;
        for (int i = 0; i < span.count; i++)
            if (!(crossing->places[side] >> i & 1) &&
                !narrow(board, span.cells[i], outside[1 - side]))
                return false;
    }
    return true;
}

static bool propagate_singles(Board *board) {
    for (bool consistent = true; consistent;) {
        if (board->decided_count) {
            consistent = clear_peers(board, board->decided[--board->decided_count]);
            continue;
        }
        const int unit = take_dirty_unit(board);
        if (unit >= 0)
            consistent = place_hidden_singles(board, unit);
        else if (board->pending_count)
            consistent = apply_constraint(board, take_pending(board));
        else
            return true;
    }
    return false;
}

bool board_propagate(Board *board, Deduction deduction) {
    const Layout *layout = board->layout;
    for (bool progress = true; progress;) {
        if (!propagate_singles(board))
            return false;
        progress = false;
        for (int i = 0; deduction == DEDUCE_BOX_LINE && i < layout->crossing_count; i++)
            if (!apply_crossing(board, &layout->crossings[i], &progress))
                return false;
    }
    return true;
}

void board_save(const Board *board, Candidates *copy) {
    assert(!board->decided_count && !board->pending_count && set_next(board->dirty_units, 0) < 0);
    memcpy(copy, board->cells, (size_t)board->layout->cell_count * sizeof *copy);
}

void board_restore(Board *board, const Candidates *copy) {
    memcpy(board->cells, copy, (size_t)board->layout->cell_count * sizeof *copy);
    board->work += (uint64_t)board->layout->cell_count / CELLS_PER_COPY_WORK;
    board->decided_count = 0;
    set_clear(board->dirty_units);
    while (board->pending_count)
        take_pending(board);
}

bool candidates_to_grid(const Candidates *cells, int cell_count, Value *grid) {
    for (int cell = 0; cell < cell_count; cell++) {
        if (!candidates_single(cells[cell]))
            return false;
        grid[cell] = (Value)candidates_lowest(cells[cell]);
    }
    return true;
}
