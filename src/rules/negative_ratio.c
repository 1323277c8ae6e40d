/* Edge neighbours with no dot avoid every ratio that the puzzle's dots use, or 2 if they use none.
 */
#include "network/lower.h"
#include "puzzle/geometry.h"
#include "rules/table.h"

enum { USUAL_RATIO = 2 };

static bool forbids(const Puzzle *puzzle, int rows, int columns, int a, int b) {
    if (rows + columns != 1)
        return false;
    const int low = a < b ? a : b;
    const int high = a + b - low;
    bool any_dot = false;
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *dot = &puzzle->clues[i];
        if (dot->kind->negative_rule != &rule_negative_ratio)
            continue;
        if (low * dot->value == high || high * dot->value == low)
            return true;
        any_dot = true;
    }
    return !any_dot && low * USUAL_RATIO == high;
}

static bool avoids_ratio(int a, int b, int ratio) {
    return a != b * ratio && b != a * ratio;
}

/* Every ratio past the highest number forbids the same: nothing but two zeros. */
static void lower(Network *network) {
    const Puzzle *puzzle = network->puzzle;
    const int last = puzzle_highest(puzzle) + 1;
    bool used[MAX_NUMBER + 2] = {false};
    bool any = false;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind->negative_rule == &rule_negative_ratio)
            any = used[puzzle->clues[i].value < last ? puzzle->clues[i].value : last] = true;
    used[USUAL_RATIO] |= !any;
    for (int ratio = 0; ratio <= last; ratio++)
        if (used[ratio])
            lower_edges(network, &rule_negative_ratio,
                        lower_relation(network, avoids_ratio, ratio));
}

const RuleKind rule_negative_ratio = {
    .word = "negative-ratio",
    .phrase = "the negative ratio rule",
    .meaning = "every black dot is given",
    .cues = "all dots|all black dots|all possible dots|negative constraint",
    .reach = 1,
    .is_negative = true,
    .follows_values = true,
    .forbids = forbids,
    .lower = lower,
};
