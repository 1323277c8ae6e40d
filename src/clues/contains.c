/* Each listed value is in its cells at least as often as it is listed. Others are free. */
#include "clues/common/listed.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return listed_hold(clue, grid, false);
}

static void lower(Network *network, const Clue *clue) {
    listed_lower(network, clue, false);
}

const ClueKind clue_contains = {
    .key = "contains",
    .word = "contains",
    .noun = "list of required values",
    .meaning = "these values are among its cells",
    .look = {.glyph = GLYPH_CAGE, .label = "has"},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .list = LIST_VALUES,
    .reading = READS_IDENTITY,
    .complete = listed_complete,
    .holds = holds,
    .lower = lower,
};
