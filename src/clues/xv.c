/* A Roman numeral between two cells that add up to it. */
#include "network/lower.h"
#include "rules/table.h"

static const NumberName numerals[] = {{10, "X", "an"}, {5, "V", "a"}, {0}};

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return clue->value == 5 || clue->value == 10 ? NULL : "is neither an X (10) nor a V (5)";
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)puzzle;
    return clue->value == 5 ? (Range){10, 10} : (Range){5, 5};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return span_sum(puzzle, clue_cells(clue), grid) == clue->value;
}

static bool add_to(int a, int b, int sum) {
    return a + b == sum;
}

static void lower(Network *network, const Clue *clue) {
    lower_pair(network, lower_relation(network, add_to, clue->value), clue->cells[0],
               clue->cells[1]);
}

const ClueKind clue_xv = {
    .key = "xv",
    .word = "xv",
    .noun = "XV mark",
    .number_names = numerals,
    .meaning = "the values sum to 10 at an X, and to 5 at a V",
    .look = {.glyph = GLYPH_LETTER},
    .shape = SHAPE_PAIR,
    .order = ORDER_ANY,
    .value_use = VALUE_REQUIRED,
    .states_sum = true,
    .shapes_others = true,
    .negative_rule = &rule_negative_xv,
    .is_common = true,
    .complete = complete,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
