/* Cells that are a king's move apart differ. */
#include "network/lower.h"

static bool forbids(const Puzzle *puzzle, int rows, int columns, int a, int b) {
    (void)puzzle;
    return rows <= 1 && columns <= 1 && a == b;
}

static void lower(Network *network) {
    static const Move moves[] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
    lower_moves(network, lower_relation(network, pair_avoids_difference, 0), moves, 4);
}

const RuleKind rule_antiking = {
    .word = "antiking",
    .phrase = "the anti-king rule",
    .meaning = "cells that touch at a corner differ",
    .cues = "king|no touch|touchless",
    .is_common = true,
    .reading = READS_IDENTITY,
    .reach = 1,
    .forbids = forbids,
    .lower = lower,
};
