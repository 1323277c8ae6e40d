/* Edge neighbours do not add up to 10, unless an X or a V stands between them. */
#include "network/lower.h"
#include "rules/table.h"

static bool forbids(const Puzzle *puzzle, int rows, int columns, int a, int b) {
    (void)puzzle;
    return rows + columns == 1 && a + b == 10;
}

static bool avoids_sum(int a, int b, int sum) {
    return a + b != sum;
}

static void lower(Network *network) {
    lower_edges(network, &rule_negative_x, lower_relation(network, avoids_sum, 10));
}

const RuleKind rule_negative_x = {
    .word = "negative-x",
    .phrase = "the negative X rule",
    .meaning = "every X is given",
    .reach = 1,
    .is_negative = true,
    .part_of = &rule_negative_xv,
    .forbids = forbids,
    .lower = lower,
};
