/* Every square of four cells holds a number of each remainder modulo 3. */
#include "rules/squares.h"

static int remainder_of(const Puzzle *puzzle, int value) {
    return puzzle_number(puzzle, value) % CLASSES;
}

static int broken_at(const Puzzle *puzzle, const Value *grid) {
    return squares_broken_at(puzzle, grid, remainder_of);
}

static void lower(Network *network) {
    Candidates classes[CLASSES];
    for (int i = 0; i < CLASSES; i++)
        classes[i] = lower_congruent(network, i, CLASSES);
    squares_lower(network, classes);
}

const RuleKind rule_globalmod = {
    .word = "globalmod",
    .phrase = "the modulo 3 rule",
    .meaning = "every 2x2 square has each remainder modulo 3",
    .cues = "global mod",
    .reading = READS_DIFFERENCES,
    .broken_at = broken_at,
    .lower = lower,
};
