/* All of some clues hold. They make one alternative of an `or`, or one thing to name and blame. */
#include "network/lower.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    for (int i = 0; i < clue->member_count; i++)
        if (!clue->members[i].kind->holds(puzzle, &clue->members[i], grid))
            return false;
    return true;
}

static void lower(Network *network, const Clue *clue) {
    for (int i = 0; i < clue->member_count && network->transitions <= MAX_TRANSITIONS; i++)
        clue->members[i].kind->lower(network, &clue->members[i]);
}

const ClueKind clue_and = {
    .key = "and",
    .word = "and",
    .noun = "group of clues",
    .meaning = "all of its clues hold",
    .look = {.glyph = GLYPH_MEMBERS},
    .shape = SHAPE_MEMBERS,
    .holds = holds,
    .lower = lower,
};
