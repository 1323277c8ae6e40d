/* Equal sums: all its parts add up to the same. */
#include "clues/common/equal_sums.h"

#include <string.h>

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return clue->part_count > 1 ? NULL : "has one part, expected several with / between them";
}

/* Two parts meet one cell too early or too late. */
static void neighbours(const Puzzle *puzzle, const Clue *clue, NeighbourSink sink) {
    (void)puzzle;
    int lengths[MAX_CLUE_CELLS];
    Clue other = *clue;
    other.part_lengths =
        memcpy(lengths, clue->part_lengths, (size_t)clue->part_count * sizeof(int));
    for (int part = 1; part < clue->part_count; part++) {
        for (int moved = -1; moved <= 1; moved += 2) {
            lengths[part - 1] += moved;
            lengths[part] -= moved;
            if (lengths[part - 1] && lengths[part])
                sink.take(sink.context, &other, "move a cell of {old} to the part beside it");
            lengths[part - 1] -= moved;
            lengths[part] += moved;
        }
    }
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const int first = span_sum(puzzle, clue_part(clue, 0), grid);
    for (int part = 1; part < clue->part_count; part++)
        if (span_sum(puzzle, clue_part(clue, part), grid) != first)
            return false;
    return true;
}

static void lower(Network *network, const Clue *clue) {
    Span *parts = arena_new(&network->arena, (size_t)clue->part_count, sizeof *parts);
    if (!parts)
        return;
    for (int part = 0; part < clue->part_count; part++)
        parts[part] = clue_part(clue, part);
    equal_sums_lower(network, parts, clue->part_count);
}

const ClueKind clue_equalsum = {
    .key = "equalsum",
    .word = "equalsum",
    .noun = "set of equal sums",
    .meaning = "the parts with one letter have the same sum",
    .look = {.glyph = GLYPH_SETS, .label = "+"},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .neighbours = neighbours,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
