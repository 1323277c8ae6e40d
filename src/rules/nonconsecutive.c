/* Edge neighbours do not differ by 1, unless a dot stands between them. */
#include "network/lower.h"
#include "rules/table.h"

static bool forbids(const Puzzle *puzzle, int rows, int columns, int a, int b) {
    (void)puzzle;
    return rows + columns == 1 && (a == b + 1 || b == a + 1);
}

static void lower(Network *network) {
    lower_edges(network, &rule_nonconsecutive, lower_relation(network, pair_avoids_difference, 1));
}

const RuleKind rule_nonconsecutive = {
    .word = "nonconsecutive",
    .phrase = "the non-consecutive rule",
    .meaning = "neighbours without a dot are not consecutive",
    .cues = "not be consecutive|cannot be consecutive|not contain consecutive",
    .is_common = true,
    .reading = READS_DIFFERENCES,
    .reach = 1,
    .is_negative = true,
    .forbids = forbids,
    .lower = lower,
};
