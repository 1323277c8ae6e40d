/* At least one of some clues holds. */
#include "network/lower.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    for (int i = 0; i < clue->member_count; i++)
        if (clue->members[i].kind->holds(puzzle, &clue->members[i], grid))
            return true;
    return false;
}

static void lower_member(Network *network, const void *members, int index) {
    const Clue *member = (const Clue *)members + index;
    member->kind->lower(network, member);
}

static void lower(Network *network, const Clue *clue) {
    lower_choice(network, clue->member_count, lower_member, clue->members);
}

const ClueKind clue_or = {
    .key = "or",
    .word = "or",
    .noun = "choice of clues",
    .meaning = "at least one of its clues holds",
    .look = {.glyph = GLYPH_ALTERNATIVES},
    .shape = SHAPE_MEMBERS,
    .holds = holds,
    .lower = lower,
};
