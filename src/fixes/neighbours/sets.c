/* Slips in outlining a set of cells, such as a cage. */
#include "fixes/neighbours/lister.h"

/* Where the order of the cells counts, so does their number. */
static bool is_outline(const Clue *clue) {
    return clue->kind->shape == SHAPE_SET && clue->kind->order == ORDER_ANY &&
           clue->kind->look.glyph != GLYPH_LISTED && clue_can_be_drafted(clue);
}

static bool borders(const Puzzle *puzzle, const Clue *clue, int cell) {
    bool touches = false;
    for (int i = 0; i < clue->cell_count; i++)
        touches = touches || cells_touch(puzzle, clue->cells[i], cell, EDGE_STEPS);
    return touches && span_find(clue_cells(clue), cell) < 0;
}

/* These two return whether the clue could still have its number. */

static bool is_in_range(const Puzzle *puzzle, const Clue *clue) {
    if (clue->value == NO_VALUE || !clue->kind->states_sum || !clue->kind->numbers_to_try)
        return true;
    const Range range = clue->kind->numbers_to_try(puzzle, clue);
    return clue->value >= range.lowest && clue->value <= range.highest;
}

/* Cells that were listed in order stay so. */
static bool draft_with(Draft *draft, const Puzzle *puzzle, const Clue *clue, int cell) {
    draft_init(draft, clue);
    int at = 0;
    while (at < clue->cell_count && clue->cells[at] < cell)
        at++;
    draft_insert(draft, 0, at, cell);
    return is_in_range(puzzle, &draft->clue);
}

static bool draft_without(Draft *draft, const Puzzle *puzzle, const Clue *clue, int at) {
    draft_init(draft, clue);
    draft_erase(draft, 0, at);
    return draft->clue.cell_count > 0 && is_in_range(puzzle, &draft->clue);
}

/* Takes a pair of matching cells out of a clone. */
static void list_smaller_clones(const Lister *lister, int index) {
    const Clue *clue = &lister->puzzle->clues[index];
    const int half = clue->cell_count / 2;
    for (int at = 0; half > 1 && at < half; at++) {
        Draft draft;
        draft_init(&draft, clue);
        draft_erase(&draft, 0, at);
        draft_erase(&draft, 1, at);
        lister_offer_clue(lister, index, &draft.clue,
                          (Wording){"leave {from} and {to} out of {old}", clue->cells[at],
                                    clue->cells[half + at]});
    }
}

static void list_larger_clones(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    const int half = clue->cell_count / 2;
    for (int i = 0; i < half * EDGE_STEPS; i++) {
        const int from = cell_step(puzzle, clue->cells[i % half], cell_steps[i / half]);
        const int to = cell_step(puzzle, clue->cells[half + i % half], cell_steps[i / half]);
        if (from == NO_CELL || to == NO_CELL || span_find(clue_cells(clue), from) >= 0 ||
            span_find(clue_cells(clue), to) >= 0)
            continue;
        Draft draft;
        draft_init(&draft, clue);
        draft_insert(&draft, 0, half, from);
        draft_insert(&draft, 1, half, to);
        lister_offer_clue(lister, index, &draft.clue,
                          (Wording){"add {from} and {to} to {old}", from, to});
    }
}

void list_smaller_sets(const Lister *lister, int index) {
    const Clue *clue = &lister->puzzle->clues[index];
    if (clue->kind->shape == SHAPE_CLONE && clue_can_be_drafted(clue))
        list_smaller_clones(lister, index);
    Draft draft;
    for (int at = 0; is_outline(clue) && at < clue->cell_count; at++)
        if (draft_without(&draft, lister->puzzle, clue, at))
            lister_offer_clue(
                lister, index, &draft.clue,
                (Wording){.pattern = "leave {from} out of {old}", .from = clue->cells[at]});
}

void list_larger_sets(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    if (clue->kind->shape == SHAPE_CLONE && clue_can_be_drafted(clue))
        list_larger_clones(lister, index);
    Draft draft;
    for (int cell = 0; is_outline(clue) && cell < puzzle->canvas.cell_count; cell++)
        if (borders(puzzle, clue, cell) && draft_with(&draft, puzzle, clue, cell))
            lister_offer_clue(lister, index, &draft.clue,
                              (Wording){.pattern = "add {to} to {old}", .to = cell});
}

void list_moved_walls(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    Draft smaller;
    Draft larger;
    for (int at = 0; is_outline(clue) && at < clue->cell_count; at++) {
        const Cell cell = clue->cells[at];
        if (!draft_without(&smaller, puzzle, clue, at))
            continue;
        for (int partner = 0; partner < puzzle->clue_count; partner++) {
            const Clue *other = &puzzle->clues[partner];
            if (other->kind != clue->kind || !is_outline(other) || !borders(puzzle, other, cell) ||
                !draft_with(&larger, puzzle, other, cell))
                continue;
            const Replacement both[] = {{index, smaller.clue}, {partner, larger.clue}};
            lister_offer(lister, (Amendment){.replacements = both, .replacement_count = 2},
                         (Wording){.pattern = "move {from} from {old} to {other}", .from = cell});
        }
    }
}
