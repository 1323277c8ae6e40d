/* A white Kropki dot: the two cells differ by its number. */
#include "network/lower.h"
#include "rules/table.h"

static int usual_number(const Puzzle *puzzle) {
    (void)puzzle;
    return 1;
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){1, puzzle->value_count - 1};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const int a = puzzle_number(puzzle, grid[clue->cells[0]]);
    const int b = puzzle_number(puzzle, grid[clue->cells[1]]);
    return a == b + clue->value || b == a + clue->value;
}

static void lower(Network *network, const Clue *clue) {
    lower_pair(network, lower_relation(network, pair_differs_by, clue->value), clue->cells[0],
               clue->cells[1]);
}

const ClueKind clue_difference = {
    .key = "difference",
    .word = "difference",
    .noun = "difference dot",
    .usual_noun = "white dot",
    .meaning = "the values differ by 1, or by the number shown",
    .look = {.glyph = GLYPH_WHITE_DOT},
    .shape = SHAPE_PAIR,
    .order = ORDER_ANY,
    .value_use = VALUE_OPTIONAL,
    .reading = READS_DIFFERENCES,
    .shapes_others = true,
    .negative_rule = &rule_nonconsecutive,
    .also_exempts_from = &rule_negative_ratio,
    .is_common = true,
    .usual_number = usual_number,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
