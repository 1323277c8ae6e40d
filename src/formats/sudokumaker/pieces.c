/* Restating a puzzle in the clues that Sudoku Maker has, with the same solutions. */
#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/mending/difference.h"
#include "formats/sudokumaker/write.h"

#include <stdlib.h>

static bool add_lines(Puzzle *pieces, const Clue *clue, cluecore_error **error) {
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        Clue piece = *clue;
        piece.cells = line.cells;
        piece.cell_count = line.count;
        piece.part_lengths = &line.count;
        piece.part_count = 1;
        if (!puzzle_add_clue(pieces, &piece, error))
            return false;
    }
    return true;
}

/* The editor lists sets of equal cells. A clone in which each cell leads to the next is one. */
static bool add_clones(Puzzle *pieces, const Clue *clue, cluecore_error **error) {
    static const int lengths[] = {1, 1};
    const Span original = clue_part(clue, 0);
    const Span copy = clue_part(clue, 1);
    if (memcmp(original.cells + 1, copy.cells, (size_t)(copy.count - 1) * sizeof(Cell)) == 0)
        return puzzle_add_clue(pieces, clue, error);
    for (int i = 0; i < original.count; i++) {
        Clue piece = *clue;
        piece.cells = (Cell[]){original.cells[i], copy.cells[i]};
        piece.cell_count = 2;
        piece.part_lengths = lengths;
        if (!puzzle_add_clue(pieces, &piece, error))
            return false;
    }
    return true;
}

static bool add_pieces(Puzzle *pieces, const Clue *clue, cluecore_error **error) {
    const MakerType *type = maker_type_for(clue);
    const MakerForm form = type ? type->form : FORM_GRID;
    if (form == FORM_LINES || form == FORM_JOINED_LINES)
        return add_lines(pieces, clue, error);
    if (form == FORM_CLONES)
        return add_clones(pieces, clue, error);
    Clue piece = *clue;
    Cell cells[MAX_CLUE_CELLS];
    piece.cells = memcpy(cells, clue->cells, (size_t)clue->cell_count * sizeof *cells);
    if (form == FORM_EDGES || form == FORM_CORNERS)
        cells_sort(cells, clue->cell_count);
    if (clue->kind == maker_kind(KIND_DIFFERENT) && clue->value != NO_VALUE)
        piece.kind = maker_kind(KIND_CAGE);
    if (clue->kind == maker_kind(KIND_GREATER)) {
        piece.kind = maker_kind(KIND_THERMOMETER);
        piece.part_lengths = &clue->cell_count;
        piece.part_count = 1;
        cells[0] = clue->cells[1];
        cells[1] = clue->cells[0];
    }
    return puzzle_add_clue(pieces, &piece, error);
}

static bool has_type(Rule rule) {
    for (size_t i = 0; maker_type_at(i); i++)
        if (maker_type_states(maker_type_at(i), rule))
            return true;
    return false;
}

static bool add_units(Puzzle *pieces, Rule rule, cluecore_error **error) {
    Cell cells[MAX_CELLS];
    Clue unit = {.kind = maker_kind(KIND_DIFFERENT), .value = NO_VALUE, .cells = cells};
    pieces->rules = rules_minus(pieces->rules, rules_of(rule));
    for (int i = 0; (unit.cell_count = rule_at(rule)->unit_cells(pieces, 0, i, cells)); i++)
        if (!puzzle_add_clue(pieces, &unit, error))
            return false;
    return true;
}

Puzzle *maker_pieces(const Puzzle *stated, const Puzzle *puzzle) {
    Difference difference = {0};
    bool *is_new = memory_new((size_t)puzzle->clue_count, sizeof *is_new);
    Puzzle *pieces = puzzle_copy_with(puzzle, NULL, 0, NULL);
    bool sound = is_new && pieces && difference_find(stated, puzzle, &difference, NULL);
    for (int i = difference.removed; sound && i < difference.count; i++)
        is_new[difference.clues[i] - puzzle->clues] = true;
    for (int i = 0; sound && i < puzzle->clue_count; i++)
        sound = (is_new[i] ? add_pieces : puzzle_add_clue)(pieces, &puzzle->clues[i], NULL);
    FOR_EACH_RULE (rule, puzzle->rules)
        if (sound && rule_at(rule)->unit_cells && !has_type(rule))
            sound = add_units(pieces, rule, NULL);
    free((void *)difference.clues);
    free(is_new);
    return puzzle_if(sound, pieces);
}
