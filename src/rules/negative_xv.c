/* Edge neighbours add up to neither 10 nor 5, unless an X or a V stands between them. */
#include "network/lower.h"
#include "rules/table.h"

static bool forbids(const Puzzle *puzzle, int rows, int columns, int a, int b) {
    (void)puzzle;
    return rows + columns == 1 && (a + b == 5 || a + b == 10);
}

static bool avoids_sums(int a, int b, int unused) {
    (void)unused;
    return a + b != 5 && a + b != 10;
}

static void lower(Network *network) {
    lower_edges(network, &rule_negative_xv, lower_relation(network, avoids_sums, 0));
}

const RuleKind rule_negative_xv = {
    .word = "negative-xv",
    .phrase = "the negative XV rule",
    .meaning = "every X and V is given",
    .cues = "all x|all possible x|negative constraint",
    .reach = 1,
    .is_negative = true,
    .forbids = forbids,
    .lower = lower,
};
