/* The right clue, one place over. */
#include "fixes/neighbours/lister.h"

/* Turns a pair about one of its cells. */
void list_next_edges(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    if (clue->kind->shape != SHAPE_PAIR || !clue_can_be_drafted(clue))
        return;
    const int step_count =
        cells_touch(puzzle, clue->cells[0], clue->cells[1], EDGE_STEPS) ? EDGE_STEPS : KING_STEPS;
    for (int moved = 0; moved < 2; moved++) {
        for (int i = 0; i < step_count; i++) {
            const int to = cell_step(puzzle, clue->cells[!moved], cell_steps[i]);
            if (to == NO_CELL || to == clue->cells[moved])
                continue;
            Draft draft;
            draft_init(&draft, clue);
            draft.cells[moved] = (Cell)to;
            lister_offer_clue(
                lister, index, &draft.clue,
                (Wording){"move {old} to between {from} and {to}", draft.cells[0], draft.cells[1]});
        }
    }
}

static void offer_ray(const Lister *lister, int index, int start, Position step) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    const bool is_diagonal = clue->kind->shape == SHAPE_DIAGONAL;
    if (start == NO_CELL ||
        (is_diagonal && cell_step(puzzle, start, (Position){-step.row, -step.column}) != NO_CELL))
        return;
    Draft draft;
    draft_init(&draft, clue);
    draft_set_ray(&draft, puzzle, start, step);
    const Cell last = draft.cells[draft.clue.cell_count - 1];
    lister_offer_clue(lister, index, &draft.clue,
                      (Wording){is_diagonal ? "move {old} to the diagonal from {from} to {to}"
                                : step.row  ? "move {old} to column {from column}"
                                            : "move {old} to row {from row}",
                                start, last});
}

/* A diagonal's number may also have been given the other of its two arrows. */
void list_next_rays(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    const ClueShape shape = clue->kind->shape;
    if ((shape != SHAPE_OUTSIDE && shape != SHAPE_DIAGONAL) || !clue_can_be_drafted(clue))
        return;
    const Position step = {clue->row_step, clue->column_step};
    const Cell start = clue->cells[0];
    for (int i = 0; i < EDGE_STEPS; i++)
        if (shape == SHAPE_DIAGONAL || !cell_steps[i].row != !step.row)
            offer_ray(lister, index, cell_step(puzzle, start, cell_steps[i]), step);
    if (shape == SHAPE_DIAGONAL) {
        offer_ray(lister, index, cell_step(puzzle, start, (Position){-2 * step.row, 0}),
                  (Position){-step.row, step.column});
        offer_ray(lister, index, cell_step(puzzle, start, (Position){0, -2 * step.column}),
                  (Position){step.row, -step.column});
    }
}

/* Shifts those of some cells that are on the grid, if they all have room. */
static void offer_shift(const Lister *lister, int index, Range places, Position step,
                        const char *pattern) {
    const Puzzle *puzzle = lister->puzzle;
    Draft draft;
    draft_init(&draft, &puzzle->clues[index]);
    Wording wording = {.pattern = pattern, .from = NO_CELL};
    for (int i = places.highest; i >= places.lowest; i--) {
        if (draft.cells[i] >= puzzle->canvas.cell_count)
            continue;
        wording.from = draft.cells[i];
        wording.to = cell_step(puzzle, wording.from, step);
        if (wording.to == NO_CELL)
            return;
        draft.cells[i] = (Cell)wording.to;
    }
    if (wording.from != NO_CELL)
        lister_offer_clue(lister, index, &draft.clue, wording);
}

/* Givens and rays have slips of their own. */
void list_shifts(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    const ClueShape shape = clue->kind->shape;
    if (clue_is_given(clue) || shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL ||
        !clue_can_be_drafted(clue))
        return;
    const int last = clue->cell_count - 1;
    for (int i = 0; i < EDGE_STEPS; i++) {
        offer_shift(lister, index, (Range){0, last}, cell_steps[i], "shift {old} one cell {way}");
        for (int part = 0; shape == SHAPE_CLONE && part < 2; part++)
            offer_shift(lister, index, part ? (Range){last / 2 + 1, last} : (Range){0, last / 2},
                        cell_steps[i], "shift the part of {old} that has {from} one cell {way}");
    }
}
