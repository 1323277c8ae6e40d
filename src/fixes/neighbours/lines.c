/* Slips in drawing a line. An arrow's lines stay fixed to its bulb. */
#include "fixes/neighbours/lister.h"

/* The first part that is a line, which is past the last if there is none. */
static int first_line(const Clue *clue) {
    if (!clue_can_be_drafted(clue))
        return clue->part_count;
    return clue->kind->shape == SHAPE_LINES   ? 0
           : clue->kind->shape == SHAPE_ARROW ? 1
                                              : clue->part_count;
}

static bool has_free_start(const Clue *clue) {
    return clue->kind->shape == SHAPE_LINES;
}

static void offer_insertion(const Lister *lister, int index, int part, int at, Wording wording) {
    Draft draft;
    draft_init(&draft, &lister->puzzle->clues[index]);
    draft_insert(&draft, part, at, wording.to);
    lister_offer_clue(lister, index, &draft.clue, wording);
}

static void offer_erasure(const Lister *lister, int index, int part, int at, const char *pattern) {
    Draft draft;
    draft_init(&draft, &lister->puzzle->clues[index]);
    const Wording wording = {.pattern = pattern, .from = draft_part(&draft, part)[at]};
    draft_erase(&draft, part, at);
    lister_offer_clue(lister, index, &draft.clue, wording);
}

/* A line meets itself only to close a loop. */
static void extend(const Lister *lister, int index, int part, bool at_start) {
    const Clue *clue = &lister->puzzle->clues[index];
    const Span line = clue_part(clue, part);
    const Cell end = line.cells[at_start ? 0 : line.count - 1];
    const bool may_close = !at_start && line.count > 2 && clue->kind->order != ORDER_FIXED;
    for (int i = 0; i < KING_STEPS; i++) {
        const int to = cell_step(lister->puzzle, end, cell_steps[i]);
        if (to != NO_CELL && (span_find(line, to) < 0 || (may_close && to == line.cells[0])))
            offer_insertion(lister, index, part, at_start ? 0 : line.count,
                            (Wording){at_start ? "start {old} one cell earlier, at {to}"
                                               : "extend {old} from {from} to {to}",
                                      end, to});
    }
}

void list_longer_lines(const Lister *lister, int index) {
    const Clue *clue = &lister->puzzle->clues[index];
    for (int part = first_line(clue); part < clue->part_count; part++) {
        extend(lister, index, part, false);
        if (has_free_start(clue))
            extend(lister, index, part, true);
    }
}

void list_shorter_lines(const Lister *lister, int index) {
    const Clue *clue = &lister->puzzle->clues[index];
    for (int part = first_line(clue); part < clue->part_count; part++) {
        const int length = clue->part_lengths[part];
        if (length > 2)
            offer_erasure(lister, index, part, length - 1, "end {old} before {from}");
        if (length > 2 && has_free_start(clue))
            offer_erasure(lister, index, part, 0, "start {old} one cell later");
    }
}

/* Offers each other cell that joins two places of a line. Either may lie just past an end. */
static void list_bridges(const Lister *lister, int index, int part, int before, int after) {
    const Puzzle *puzzle = lister->puzzle;
    const Span line = clue_part(&puzzle->clues[index], part);
    const Cell anchor = line.cells[before < 0 ? after : before];
    for (int i = 0; i < KING_STEPS; i++) {
        const int to = cell_step(puzzle, anchor, cell_steps[i]);
        if (to == NO_CELL || span_find(line, to) >= 0 ||
            (after < line.count && !cells_touch(puzzle, to, line.cells[after], KING_STEPS)))
            continue;
        if (after == before + 1) {
            offer_insertion(lister, index, part, after,
                            (Wording){"lead {old} through {to} after {from}", anchor, to});
        } else if (cells_touch(puzzle, to, line.cells[before + 1], KING_STEPS) ||
                   (before >= 0 && after < line.count)) {
            Draft draft;
            draft_init(&draft, &puzzle->clues[index]);
            draft_part(&draft, part)[before + 1] = (Cell)to;
            lister_offer_clue(lister, index, &draft.clue,
                              (Wording){"lead {old} through {to} in place of {from}",
                                        line.cells[before + 1], to});
        }
    }
}

/* A cell is replaced, a corner is cut, or a cut corner is put back. */
void list_reroutings(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    for (int part = first_line(clue); part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int at = has_free_start(clue) ? 0 : 1; line.count > 1 && at < line.count; at++) {
            list_bridges(lister, index, part, at - 1, at + 1);
            if (at > 0 && !cells_touch(puzzle, line.cells[at - 1], line.cells[at], EDGE_STEPS))
                list_bridges(lister, index, part, at - 1, at);
            if (at > 0 && at + 1 < line.count &&
                cells_touch(puzzle, line.cells[at - 1], line.cells[at + 1], KING_STEPS))
                offer_erasure(lister, index, part, at, "lead {old} past {from}");
        }
    }
}

static void reverse(Cell *cells, int count) {
    for (int i = 0; i < count / 2; i++) {
        const Cell cell = cells[i];
        cells[i] = cells[count - 1 - i];
        cells[count - 1 - i] = cell;
    }
}

void list_reversals(const Lister *lister, int index) {
    const Clue *clue = &lister->puzzle->clues[index];
    const ClueShape shape = clue->kind->shape;
    if (clue->kind->order != ORDER_FIXED || !clue_can_be_drafted(clue))
        return;
    Draft draft;
    if (shape == SHAPE_PAIR || shape == SHAPE_OUTSIDE) {
        draft_init(&draft, clue);
        reverse(draft.cells, clue->cell_count);
        draft.clue.row_step = (int8_t)-clue->row_step;
        draft.clue.column_step = (int8_t)-clue->column_step;
        lister_offer_clue(lister, index, &draft.clue,
                          (Wording){.pattern = shape == SHAPE_PAIR
                                                   ? "reverse {old}"
                                                   : "move {old} to the opposite side"});
    }
    for (int part = 0; shape == SHAPE_LINES && part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        draft_init(&draft, clue);
        reverse(draft_part(&draft, part), line.count);
        lister_offer_clue(
            lister, index, &draft.clue,
            (Wording){clue->part_count == 1 ? "reverse {old}" : "reverse {old} from {from} to {to}",
                      line.cells[0], line.cells[line.count - 1]});
    }
}
