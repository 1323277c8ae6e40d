/* Same values: all its parts hold the same values, equally often and in any order. */
#include "network/lower_counts.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    for (int part = 1; part < clue->part_count; part++)
        if (clue->part_lengths[part] != clue->part_lengths[0])
            return "has parts of different sizes";
    return clue->part_count > 1 ? NULL : "has one part, expected several with / between them";
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    for (int part = 1; part < clue->part_count; part++) {
        const Span span = clue_part(clue, part);
        int unmatched[MAX_VALUES + 1] = {0};
        for (int i = 0; i < span.count; i++)
            unmatched[grid[clue->cells[i]]]++;
        for (int i = 0; i < span.count; i++)
            if (unmatched[grid[span.cells[i]]]-- == 0)
                return false;
    }
    return true;
}

static void lower(Network *network, const Clue *clue) {
    if (clue->part_lengths[0] > 1) {
        lower_same_values(network, clue_cells(clue), clue->part_lengths[0]);
        return;
    }
    const Relation equal = lower_relation(network, pair_differs_by, 0);
    for (int i = 1; i < clue->cell_count; i++)
        lower_pair(network, equal, clue->cells[0], clue->cells[i]);
}

const ClueKind clue_samevalues = {
    .key = "samevalues",
    .word = "samevalues",
    .noun = "set of same values",
    .meaning = "the parts with one letter hold the same values, in any order",
    .look = {.glyph = GLYPH_SETS, .label = "="},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .reading = READS_IDENTITY,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
