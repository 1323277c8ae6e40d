/* Two cells that hold the number X are never X steps apart, counting steps across edges. */
#include "network/lower.h"

#include <stdlib.h>

static bool forbids(const Puzzle *puzzle, int rows, int columns, int a, int b) {
    (void)puzzle;
    return a == b && a == rows + columns;
}

static bool are_not_both(int a, int b, int number) {
    return a != number || b != number;
}

static void lower(Network *network) {
    const Puzzle *puzzle = network->puzzle;
    for (int steps = puzzle->lowest; steps <= puzzle_highest(puzzle); steps++) {
        const Relation relation = lower_relation(network, are_not_both, steps);
        for (int columns = 1 - steps; columns <= steps; columns++) {
            const Move move = {steps - abs(columns), columns};
            if (move.rows < puzzle->canvas.rows && abs(columns) < puzzle->canvas.columns &&
                lower_charge(network,
                             (size_t)puzzle->canvas.cell_count * (size_t)puzzle->value_count / 4))
                lower_moves(network, relation, &move, 1);
        }
    }
}

const RuleKind rule_antitaxicab = {
    .word = "antitaxicab",
    .phrase = "the anti-taxicab rule",
    .meaning = "two cells that hold X are never X steps apart",
    .cues = "taxi",
    .reach = MAX_SIDE,
    .forbids = forbids,
    .lower = lower,
};
