/* Each listed value is in its cells just as often as it is listed. Others are free. */
#include "clues/common/listed.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return listed_hold(clue, grid, true);
}

static void lower(Network *network, const Clue *clue) {
    listed_lower(network, clue, true);
}

const ClueKind clue_exactly = {
    .key = "exactly",
    .word = "exactly",
    .noun = "list of exact values",
    .meaning = "each of these values is in its cells just as often as it is listed",
    .look = {.glyph = GLYPH_CAGE, .label = "just"},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .list = LIST_VALUES,
    .reading = READS_IDENTITY,
    .complete = listed_complete,
    .holds = holds,
    .lower = lower,
};
