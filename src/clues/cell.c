/* Clues that restrict one cell: a given, pencil marks, and parity. */
#include "network/lower.h"

static const char *given_complete(int size, Clue *clue) {
    return clue->value < 1 || clue->value > size ? "has a value that the grid does not have" : NULL;
}

static Range given_numbers(int size, const Clue *clue) {
    (void)clue;
    return (Range){1, size};
}

static bool given_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return grid[clue->cells[0]] == clue->value;
}

static void given_lower(Network *network, const Clue *clue) {
    lower_domain(network, clue->cells, candidates_of(clue->value));
}

const ClueKind clue_given = {
    .key = "given",
    .word = "given",
    .noun = "given",
    .shape = SHAPE_CELL,
    .value_use = VALUE_REQUIRED,
    .complete = given_complete,
    .numbers_to_try = given_numbers,
    .holds = given_holds,
    .lower = given_lower,
};

static const char *marks_complete(int size, Clue *clue) {
    return clue->allowed & ~candidates_up_to(size) ? "hold a value that the grid lacks" : NULL;
}

static bool marks_hold(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return candidates_has(clue->allowed, grid[clue->cells[0]]);
}

static void marks_lower(Network *network, const Clue *clue) {
    lower_domain(network, clue->cells, clue->allowed);
}

const ClueKind clue_candidates = {
    .key = "candidates",
    .word = "candidates",
    .noun = "candidates",
    .shape = SHAPE_CELL,
    .complete = marks_complete,
    .holds = marks_hold,
    .lower = marks_lower,
};

static bool parity_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return grid[clue->cells[0]] % 2 == (clue->kind == &clue_odd);
}

static void parity_lower(Network *network, const Clue *clue) {
    const Candidates odd = UINT64_C(0x5555555555555555);
    lower_domain(network, clue->cells, clue->kind == &clue_odd ? odd : ~odd);
}

const ClueKind clue_odd = {
    .key = "odd",
    .word = "odd",
    .noun = "odd mark",
    .shape = SHAPE_CELL,
    .holds = parity_holds,
    .lower = parity_lower,
};

const ClueKind clue_even = {
    .key = "even",
    .word = "even",
    .noun = "even mark",
    .shape = SHAPE_CELL,
    .holds = parity_holds,
    .lower = parity_lower,
};
