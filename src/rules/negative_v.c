/* Edge neighbours do not add up to 5, unless an X or a V stands between them. */
#include "network/lower.h"
#include "rules/table.h"

static bool forbids(const Puzzle *puzzle, int rows, int columns, int a, int b) {
    (void)puzzle;
    return rows + columns == 1 && a + b == 5;
}

static bool avoids_sum(int a, int b, int sum) {
    return a + b != sum;
}

static void lower(Network *network) {
    lower_edges(network, &rule_negative_v, lower_relation(network, avoids_sum, 5));
}

const RuleKind rule_negative_v = {
    .word = "negative-v",
    .phrase = "the negative V rule",
    .meaning = "every V is given",
    .reach = 1,
    .is_negative = true,
    .part_of = &rule_negative_xv,
    .forbids = forbids,
    .lower = lower,
};
