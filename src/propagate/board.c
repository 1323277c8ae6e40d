#include "propagate/board.h"

#include "base/tuning.h"

#include <assert.h>

bool board_init(Board *board, const Network *network, Strength strength, cluecore_error **error) {
    const size_t cells = (size_t)network->layout->cell_count;
    *board = (Board){.network = network, .layout = network->layout};
    Arena *arena = &board->arena;
    board->cells = arena_new(arena, cells, sizeof *board->cells);
    board->active = arena_new(arena, (size_t)network->constraint_count, sizeof *board->active);
    board->trail = arena_new(arena, cells * (size_t)board->layout->value_count, sizeof(Change));
    board->decided = arena_new(arena, cells, sizeof *board->decided);
    board->touched = arena_new(arena, cells, sizeof *board->touched);
    board->is_touched = arena_new(arena, cells, sizeof *board->is_touched);
    board->reviser = reviser_new(network, strength, arena);
    board->links = links_new(network, strength, arena);
    board->pending = set_new(arena, board->links.watcher_count);
    if (arena->failed)
        return error_no_memory(error);
    for (size_t cell = 0; cell < cells; cell++) {
        board->cells[cell] = layout_all_values(network->layout);
        board->work += LINK_WORK * (uint64_t)board->links.of_cell[cell].peer_count;
    }
    return true;
}

void board_free(Board *board) {
    arena_free(&board->arena);
}

static inline void touch(Board *board, int cell) {
    if (!board->is_touched[cell])
        board->touched[board->touched_count++] = (Cell)cell;
    board->is_touched[cell] = true;
}

static inline bool change_cell(Board *board, int cell, Candidates left) {
    assert(left != board->cells[cell] && !(left & ~board->cells[cell]));
    if (!left)
        return false;
    assert(board->decided_count < board->layout->cell_count);
    const CellLinks *links = &board->links.of_cell[cell];
    board->trail[board->trail_length++] = (Change){board->cells[cell], (Cell)cell};
    board->cells[cell] = left;
    board->decided[board->decided_count] = (Cell)cell;
    board->decided_count += !candidates_drop_lowest(left);
    if (links->arc_count)
        touch(board, cell);
    for (int i = 0; i < links->watcher_count; i++)
        board->pending.bits[links->watchers[i].word] |= links->watchers[i].bits;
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
    board->active[constraint] = true;
    if (activated->kind == CONSTRAINT_DOMAIN)
        return narrow(board, activated->cells[0], activated->allowed);
    if (board->links.watcher_of[constraint] >= 0)
        set_add(board->pending, board->links.watcher_of[constraint]);
    for (int i = 0; activated->kind == CONSTRAINT_RELATION && i < 2; i++)
        touch(board, activated->cells[i]);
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

static bool blame(Board *board, const Cell *cells, int count) {
    board->culprit = (Span){cells, count};
    return false;
}

static bool clear_peers(Board *board, int cell) {
    const CellLinks *links = &board->links.of_cell[cell];
    const Candidates value = board->cells[cell];
    assert(candidates_single(value));
    board->work += (uint64_t)links->peer_count;
    /* Which peers have the value is hard to predict, so they are picked out with no branch. */
    for (int first = 0; first < links->peer_count; first += 64) {
        const Cell *peers = links->peers + first;
        uint64_t holders = 0;
        for (int i = links->peer_count - first < 64 ? links->peer_count - first : 64; i-- > 0;)
            holders = 2 * holders + ((board->cells[peers[i]] & value) != 0);
        for (; holders; holders &= holders - 1) {
            const Cell *peer = &peers[__builtin_ctzll(holders)];
            if (!change_cell(board, *peer, board->cells[*peer] ^ value))
                return blame(board, peer, 1);
        }
    }
    return true;
}

static bool follow_arcs(Board *board, int cell) {
    const CellLinks *links = &board->links.of_cell[cell];
    const int count = candidates_count(board->cells[cell]);
    board->is_touched[cell] = false;
    for (const Arc *arc = links->arcs; arc < links->arcs + links->arc_count; arc++) {
        board->work++;
        if (count > arc->most || !board->active[arc->constraint])
            continue;
        const Candidates excluded = arc->differ ? UINT64_MAX : 0;
        Candidates allowed = 0;
        for (Candidates left = board->cells[cell]; left; left = candidates_drop_lowest(left))
            allowed |= arc->supports[__builtin_ctzll(left)] & ~(left & -left & excluded);
        board->work += ARC_VALUE_WORK * (uint64_t)count;
        if (!narrow(board, arc->other, allowed))
            return blame(board, board->network->constraints[arc->constraint].cells, 2);
    }
    return true;
}

static bool place_hidden_singles(Board *board, Span span) {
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
    if (span.count < board->layout->value_count)
        return candidates_count(once) >= span.count;
    const Candidates hidden = once & ~twice & ~placed;
    for (int i = 0; hidden && i < span.count; i++) {
        const Candidates here = board->cells[span.cells[i]] & hidden;
        if (here && (!candidates_single(here) || !narrow(board, span.cells[i], here)))
            return false;
    }
    return once == layout_all_values(board->layout);
}

/* A value that one of these cells must have leaves each cell that sees all its places. That is
 * never one of those places, so some are always left. */
static bool claim(Board *board, Span span, Candidates value) {
    const CellLinks *links = board->links.of_cell;
    for (int word = 0; word < links->sees.words; word++) {
        uint64_t rivals = UINT64_MAX;
        for (int i = 0; i < span.count; i++)
            rivals &= links[span.cells[i]].sees.bits[word] |
                      -(uint64_t) !(board->cells[span.cells[i]] & value);
        board->work += (uint64_t)span.count;
        assert(word < links->sees.words - 1 || rivals != UINT64_MAX);
        for (; rivals; rivals &= rivals - 1)
            if (!narrow(board, 64 * word + __builtin_ctzll(rivals), ~value))
                return false;
    }
    return true;
}

/* Then a diagram has nothing more to say. It is false only where one reads a cell twice. */
static bool has_all_kept(const Board *board, Span span) {
    Candidates lost = 0;
    for (int i = 0; i < span.count; i++)
        lost |= board->reviser.kept[i] ^ board->cells[span.cells[i]];
    return !lost;
}

static bool apply_constraint(Board *board, int watcher) {
    const int index = board->links.constraints[watcher - board->links.group_count];
    const Constraint *constraint = &board->network->constraints[index];
    const Span span = {constraint->cells, constraint->cell_count};
    Reviser *reviser = &board->reviser;
    if (!board->active[index])
        return true;
    reviser->work = revision_work(constraint);
    const bool can_be_met = revise(reviser, constraint, board->cells);
    board->work += reviser->work;
    if (!can_be_met)
        return blame(board, span.cells, span.count);
    for (int i = 0; i < span.count; i++)
        if (!narrow(board, span.cells[i], reviser->kept[i]))
            return blame(board, span.cells, span.count);
    if (constraint->kind == CONSTRAINT_DIAGRAM && has_all_kept(board, span))
        set_remove(board->pending, watcher);
    for (Candidates left = reviser->required; left; left = candidates_drop_lowest(left))
        if (!claim(board, span, left & -left))
            return blame(board, span.cells, span.count);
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
                return blame(board, span.cells, span.count);
    }
    return true;
}

/* The watchers take turns, so that each sees many changes at once. */
static inline int take_watcher(Board *board) {
    int watcher = set_next(board->pending, board->last_watcher + 1);
    if (watcher < 0)
        watcher = set_next(board->pending, 0);
    if (watcher >= 0)
        set_remove(board->pending, watcher);
    return board->last_watcher = watcher;
}

static bool propagate_singles(Board *board) {
    const Links *links = &board->links;
    board->last_watcher = -1;
    for (bool consistent = true; consistent;) {
        if (board->decided_count) {
            consistent = clear_peers(board, board->decided[--board->decided_count]);
            continue;
        }
        if (board->touched_count) {
            consistent = follow_arcs(board, board->touched[--board->touched_count]);
            continue;
        }
        const int watcher = take_watcher(board);
        if (watcher < 0)
            return true;
        if (watcher >= links->group_count)
            consistent = apply_constraint(board, watcher);
        else if (!place_hidden_singles(board, links->groups[watcher]))
            return blame(board, links->groups[watcher].cells, links->groups[watcher].count);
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

void board_undo(Board *board, int trail_length) {
    assert(trail_length <= board->trail_length);
    board->work += CHANGE_WORK * (uint64_t)(board->trail_length - trail_length);
    while (board->trail_length > trail_length) {
        const Change change = board->trail[--board->trail_length];
        board->cells[change.cell] = change.before;
    }
    board->decided_count = 0;
    while (board->touched_count)
        board->is_touched[board->touched[--board->touched_count]] = false;
    set_clear(board->pending);
}

bool candidates_to_grid(const Candidates *cells, int cell_count, Value *grid) {
    for (int cell = 0; cell < cell_count; cell++) {
        if (!candidates_single(cells[cell]))
            return false;
        grid[cell] = (Value)candidates_lowest(cells[cell]);
    }
    return true;
}
