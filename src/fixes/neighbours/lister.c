#include "fixes/neighbours/lister.h"

#include <assert.h>
#include <string.h>

void lister_offer(const Lister *lister, Amendment amendment, Wording wording) {
    lister->take(lister->context,
                 &(Neighbour){.slip = lister->slip, .amendment = amendment, .wording = wording});
}

void lister_offer_edit(const Lister *lister, Edit edit) {
    const Amendment amendment = edit_amendment(&edit);
    lister->take(
        lister->context,
        &(Neighbour){.slip = lister->slip, .amendment = amendment, .is_edit = true, .op = edit.op});
}

/* An edge has room for one mark, and a cell or a place beside the grid for one of each kind. */
static bool share_a_place(const Clue *a, const Clue *b) {
    const ClueShape shape = a->kind->shape;
    if (shape == SHAPE_PAIR && b->kind->shape == SHAPE_PAIR)
        return span_find(clue_cells(a), b->cells[0]) >= 0 &&
               span_find(clue_cells(a), b->cells[1]) >= 0;
    return a->kind == b->kind &&
           (shape == SHAPE_CELL || shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL) &&
           a->cells[0] == b->cells[0] && a->row_step == b->row_step &&
           a->column_step == b->column_step;
}

void lister_offer_clue(const Lister *lister, int old, const Clue *clue, Wording wording) {
    const Puzzle *puzzle = lister->puzzle;
    const bool stays = old != NO_CLUE && share_a_place(clue, &puzzle->clues[old]);
    for (int i = 0; !stays && i < puzzle->clue_count; i++)
        if (share_a_place(clue, &puzzle->clues[i]))
            return;
    const Replacement replacement = {old, *clue};
    lister_offer(lister, (Amendment){.replacements = &replacement, .replacement_count = 1},
                 wording);
}

bool clue_can_be_drafted(const Clue *clue) {
    return !clue->member_count && clue->cell_count < MAX_DRAFT_CELLS - 1 &&
           clue->part_count <= MAX_DRAFT_PARTS;
}

void draft_init(Draft *draft, const Clue *clue) {
    assert(clue_can_be_drafted(clue));
    for (int i = 0; i < clue->cell_count; i++)
        draft->cells[i] = clue->cells[i];
    for (int part = 0; part < clue->part_count; part++)
        draft->part_lengths[part] = clue->part_lengths[part];
    draft->clue = *clue;
    draft->clue.cells = draft->cells;
    draft->clue.part_lengths = draft->part_lengths;
}

Cell *draft_part(Draft *draft, int part) {
    return part ? draft->cells + (clue_part(&draft->clue, part).cells - draft->cells)
                : draft->cells;
}

void draft_insert(Draft *draft, int part, int at, int cell) {
    assert(draft->clue.cell_count < MAX_DRAFT_CELLS);
    Cell *place = draft_part(draft, part) + at;
    const Cell *end = draft->cells + draft->clue.cell_count++;
    memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
    *place = (Cell)cell;
    if (draft->clue.part_count)
        draft->part_lengths[part]++;
}

void draft_erase(Draft *draft, int part, int at) {
    Cell *place = draft_part(draft, part) + at;
    const Cell *end = draft->cells + --draft->clue.cell_count;
    memmove(place, place + 1, (size_t)(end - place) * sizeof *place);
    if (draft->clue.part_count)
        draft->part_lengths[part]--;
}

void draft_set_ray(Draft *draft, const Puzzle *puzzle, int start, Position step) {
    const Canvas *canvas = &puzzle->canvas;
    Clue *clue = &draft->clue;
    const int longest = clue->kind->shape == SHAPE_DIAGONAL ? MAX_SIDE
                        : step.row                          ? canvas->grid_rows
                                                            : canvas->grid_columns;
    clue->row_step = (int8_t)step.row;
    clue->column_step = (int8_t)step.column;
    clue->cell_count = 0;
    for (int cell = start; cell != NO_CELL && clue->cell_count < longest;
         cell = cell_step(puzzle, cell, step))
        draft->cells[clue->cell_count++] = (Cell)cell;
}
