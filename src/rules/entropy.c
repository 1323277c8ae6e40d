/* Every square of four cells holds a low, a middle and a high value. */
#include "rules/squares.h"

/* Where the thirds cannot be equal, the outer two are. */
static int third_of(const Puzzle *puzzle, int value) {
    return CLASSES * (2 * value - 1) / (2 * puzzle->value_count);
}

static int broken_at(const Puzzle *puzzle, const Value *grid) {
    return squares_broken_at(puzzle, grid, third_of);
}

static void lower(Network *network) {
    squares_lower(network, (Candidates[]){lower_third(network, 0), lower_third(network, 1),
                                          lower_third(network, 2)});
}

const RuleKind rule_entropy = {
    .word = "entropy",
    .phrase = "the entropy rule",
    .meaning = "every 2x2 square has a low, a middle and a high value",
    .cues = "entropy",
    .reading = READS_DIFFERENCES,
    .broken_at = broken_at,
    .lower = lower,
};
