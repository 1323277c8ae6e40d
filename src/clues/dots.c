/* Marks between two cells: Kropki dots, X and V. */
#include "network/lower.h"

#include <stdlib.h>

static const char *dot_complete(int size, Clue *clue) {
    (void)size;
    if (clue->value == NO_VALUE)
        clue->value = clue->kind == &clue_ratio ? 2 : 1;
    return NULL;
}

static const char *xv_complete(int size, Clue *clue) {
    (void)size;
    return clue->value == 5 || clue->value == 10 ? NULL : "is neither an X (10) nor a V (5)";
}

static Range dot_numbers(int size, const Clue *clue) {
    if (clue->kind == &clue_xv)
        return clue->value == 5 ? (Range){10, 10} : (Range){5, 5};
    return clue->kind == &clue_ratio ? (Range){2, size} : (Range){1, size - 1};
}

static bool dot_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    const int a = grid[clue->cells[0]];
    const int b = grid[clue->cells[1]];
    if (clue->kind == &clue_difference)
        return a == b + clue->value || b == a + clue->value;
    if (clue->kind == &clue_ratio)
        return a == b * clue->value || b == a * clue->value;
    return a + b == clue->value;
}

static bool differ_by(int a, int b, int difference) {
    return abs(a - b) == difference;
}

static bool divide_to(int a, int b, int ratio) {
    return (a % b == 0 && a / b == ratio) || (b % a == 0 && b / a == ratio);
}

static bool add_to(int a, int b, int sum) {
    return a + b == sum;
}

static void dot_lower(Network *network, const Clue *clue) {
    PairTest *test = add_to;
    if (clue->kind != &clue_xv)
        test = clue->kind == &clue_ratio ? divide_to : differ_by;
    lower_pair(network, lower_relation(network, test, clue->value), clue->cells[0], clue->cells[1]);
}

const ClueKind clue_difference = {
    .key = "difference",
    .word = "difference",
    .noun = "difference dot",
    .shape = SHAPE_PAIR,
    .value_use = VALUE_OPTIONAL,
    .shapes_others = true,
    .complete = dot_complete,
    .numbers_to_try = dot_numbers,
    .holds = dot_holds,
    .lower = dot_lower,
};

const ClueKind clue_ratio = {
    .key = "ratio",
    .word = "ratio",
    .noun = "ratio dot",
    .shape = SHAPE_PAIR,
    .value_use = VALUE_OPTIONAL,
    .shapes_others = true,
    .complete = dot_complete,
    .numbers_to_try = dot_numbers,
    .holds = dot_holds,
    .lower = dot_lower,
};

const ClueKind clue_xv = {
    .key = "xv",
    .word = "xv",
    .noun = "XV mark",
    .shape = SHAPE_PAIR,
    .value_use = VALUE_REQUIRED,
    .shapes_others = true,
    .complete = xv_complete,
    .numbers_to_try = dot_numbers,
    .holds = dot_holds,
    .lower = dot_lower,
};
