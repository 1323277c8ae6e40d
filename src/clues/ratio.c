/* A black Kropki dot: one cell is its number times the other. */
#include "network/lower.h"
#include "rules/table.h"

static int usual_number(const Puzzle *puzzle) {
    (void)puzzle;
    return 2;
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){2, puzzle_highest(puzzle)};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const int a = puzzle_number(puzzle, grid[clue->cells[0]]);
    const int b = puzzle_number(puzzle, grid[clue->cells[1]]);
    return a == b * clue->value || b == a * clue->value;
}

static bool is_multiple(int a, int b, int ratio) {
    return b ? a % b == 0 && a / b == ratio : a == 0;
}

static bool divide_to(int a, int b, int ratio) {
    return is_multiple(a, b, ratio) || is_multiple(b, a, ratio);
}

static void lower(Network *network, const Clue *clue) {
    lower_pair(network, lower_relation(network, divide_to, clue->value), clue->cells[0],
               clue->cells[1]);
}

const ClueKind clue_ratio = {
    .key = "ratio",
    .word = "ratio",
    .noun = "ratio dot",
    .usual_noun = "black dot",
    .meaning = "one value is twice the other, or as many times as shown",
    .look = {.glyph = GLYPH_BLACK_DOT},
    .shape = SHAPE_PAIR,
    .order = ORDER_ANY,
    .value_use = VALUE_OPTIONAL,
    .shapes_others = true,
    .negative_rule = &rule_negative_ratio,
    .also_exempts_from = &rule_nonconsecutive,
    .is_common = true,
    .usual_number = usual_number,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
