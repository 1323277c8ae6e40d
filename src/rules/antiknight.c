/* Cells that are a knight's move apart differ. */
#include "network/lower.h"

static bool forbids(const Puzzle *puzzle, int rows, int columns, int a, int b) {
    (void)puzzle;
    return rows * columns == 2 && a == b;
}

static void lower(Network *network) {
    static const Move moves[] = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
    lower_moves(network, lower_relation(network, pair_avoids_difference, 0), moves, 4);
}

const RuleKind rule_antiknight = {
    .word = "antiknight",
    .phrase = "the anti-knight rule",
    .meaning = "cells a knight's move apart differ",
    .cues = "knight",
    .is_common = true,
    .reading = READS_IDENTITY,
    .reach = 2,
    .forbids = forbids,
    .lower = lower,
};
