/* Slips in copying the givens: of one, of two, or of whole rows and columns. */
#include "fixes/neighbours/lister.h"

static int given_value(const Lister *lister, int cell) {
    const int index = lister->given_at[cell];
    return index == NO_CLUE ? 0 : lister->puzzle->clues[index].value;
}

/* The values of the givens that a cell sees. `gone` is a cell that is being emptied. */
static Candidates values_seen(const Lister *lister, int cell, int gone) {
    const Layout *layout = lister->layout;
    Candidates seen = 0;
    for (int i = 0; i < layout->of_cell[cell].count; i++) {
        const Span peers = layout_unit_cells(layout, layout->of_cell[cell].units[i]);
        for (const Cell *peer = peers.cells; peer < peers.cells + peers.count; peer++)
            if (lister->given_at[*peer] != NO_CLUE && *peer != cell && *peer != gone)
                seen |= candidates_of(given_value(lister, *peer));
    }
    return seen;
}

static bool fits(const Lister *lister, const Clue *given, int to) {
    return !candidates_has(values_seen(lister, to, given->cells[0]), given->value);
}

void list_given_removal(const Lister *lister, int index) {
    if (clue_is_given(&lister->puzzle->clues[index]))
        lister_offer_edit(lister, edit_remove(index));
}

void list_given_values(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *given = &puzzle->clues[index];
    if (!clue_is_given(given))
        return;
    const Candidates open =
        puzzle_all_values(puzzle) & ~values_seen(lister, given->cells[0], NO_CELL);
    FOR_EACH_VALUE (value, candidates_remove(open, given->value))
        lister_offer_edit(lister, edit_change(puzzle, index, value));
}

void list_given_moves(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *given = &puzzle->clues[index];
    for (int i = 0; clue_is_given(given) && i < EDGE_STEPS; i++) {
        const int to = cell_step(puzzle, given->cells[0], cell_steps[i]);
        if (to != NO_CELL && lister->given_at[to] == NO_CLUE && fits(lister, given, to))
            lister_offer_edit(lister, edit_move(puzzle, index, to));
    }
}

void list_given_swaps(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *first = &puzzle->clues[index];
    if (!clue_is_given(first))
        return;
    const int right = cell_step(puzzle, first->cells[0], (Position){0, 1});
    const int below = cell_step(puzzle, first->cells[0], (Position){1, 0});
    for (int partner = 0; partner < puzzle->clue_count; partner++) {
        const Clue *second = &puzzle->clues[partner];
        const Cell to = second->cells[0];
        if ((to == right || to == below) && clue_is_given(second) &&
            second->value != first->value && fits(lister, first, to) &&
            fits(lister, second, first->cells[0]))
            lister_offer_edit(lister, edit_swap(puzzle, index, partner));
    }
}

void list_missing_givens(const Lister *lister) {
    for (int cell = 0; lister->addable && cell < lister->puzzle->cell_count; cell++) {
        if (lister->given_at[cell] != NO_CLUE || !lister->addable[cell])
            continue;
        const Candidates open = lister->addable[cell] & ~values_seen(lister, cell, NO_CELL);
        FOR_EACH_VALUE (value, open)
            lister_offer_edit(lister, edit_add(given_clue(cell, value)));
    }
}

/* The givens of some rows or columns, each in a new place. */
typedef struct {
    Replacement replacements[2 * MAX_SIDE];
    int count;
    Wording wording; /* has the first that moves */
} Moves;

/* Returns false if some given has no cell to go to. */
static bool move_line(const Lister *lister, bool is_row, int line, Position step, Moves *moves) {
    const Puzzle *puzzle = lister->puzzle;
    const Canvas *canvas = &puzzle->canvas;
    for (int i = 0; i < (is_row ? canvas->columns : canvas->rows); i++) {
        const int from = canvas_cell(canvas, is_row ? line : i, is_row ? i : line);
        if (from == NO_CELL || lister->given_at[from] == NO_CLUE)
            continue;
        const int to = cell_step(puzzle, from, step);
        if (to == NO_CELL)
            return false;
        if (!moves->count)
            moves->wording = (Wording){.from = from, .to = to};
        moves->replacements[moves->count++] =
            (Replacement){lister->given_at[from], given_clue(to, given_value(lister, from))};
    }
    return true;
}

/* One given alone is rather a move. */
static void offer_moves(const Lister *lister, Moves *moves, const char *pattern) {
    moves->wording.pattern = pattern;
    if (moves->count > 1)
        lister_offer(
            lister,
            (Amendment){.replacements = moves->replacements, .replacement_count = moves->count},
            moves->wording);
}

void list_shifted_lines(const Lister *lister) {
    const Canvas *canvas = &lister->puzzle->canvas;
    Moves moves;
    for (int i = 0; i < EDGE_STEPS; i++) {
        const bool is_row = cell_steps[i].column != 0;
        for (int line = 0; line < (is_row ? canvas->rows : canvas->columns); line++) {
            moves.count = 0;
            if (move_line(lister, is_row, line, cell_steps[i], &moves))
                offer_moves(lister, &moves,
                            is_row ? "shift the givens of row {from row} one cell {way}"
                                   : "shift the givens of column {from column} one cell {way}");
        }
    }
}

static void list_exchanges(const Lister *lister, bool is_row, int distance) {
    const Canvas *canvas = &lister->puzzle->canvas;
    const Position forth = {is_row ? distance : 0, is_row ? 0 : distance};
    const Position back = {-forth.row, -forth.column};
    Moves moves;
    for (int line = 0; line + distance < (is_row ? canvas->rows : canvas->columns); line++) {
        moves.count = 0;
        if (move_line(lister, is_row, line, forth, &moves) &&
            move_line(lister, is_row, line + distance, back, &moves))
            offer_moves(lister, &moves,
                        is_row ? "exchange the givens of rows {from row} and {to row}"
                               : "exchange the givens of columns {from column} and {to column}");
    }
}

void list_next_line_exchanges(const Lister *lister) {
    list_exchanges(lister, true, 1);
    list_exchanges(lister, false, 1);
}

void list_far_line_exchanges(const Lister *lister) {
    for (int distance = 2; distance < lister->puzzle->value_count; distance++) {
        list_exchanges(lister, true, distance);
        list_exchanges(lister, false, distance);
    }
}
