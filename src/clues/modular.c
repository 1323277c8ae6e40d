/* A modular line: any N cells in a row on it leave different remainders when divided by N. */
#include "clues/common/cycle.h"
#include "clues/common/lines.h"

static int usual_number(const Puzzle *puzzle) {
    (void)puzzle;
    return 3;
}

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return clue->value ? NULL : "has a modulus of 0, expected 1 or more";
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){2, puzzle->value_count};
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    for (int i = 0; i < line.count; i++)
        for (int later = i + 1; later < i + clue->value && later < line.count; later++)
            if ((grid[line.cells[i]] - grid[line.cells[later]]) % clue->value == 0)
                return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static bool are_congruent(int a, int b, int modulus) {
    return a % modulus == b % modulus;
}

static bool are_incongruent(int a, int b, int modulus) {
    return !are_congruent(a, b, modulus);
}

static void lower(Network *network, const Clue *clue) {
    cycle_lower(network, clue, clue->value, lower_relation(network, are_incongruent, clue->value),
                lower_relation(network, are_congruent, clue->value));
}

const ClueKind clue_modular = {
    .key = "modularline",
    .word = "modular",
    .noun = "modular line",
    .is_named_without_number = true,
    .meaning = "any three in a row differ modulo 3, or likewise for the number shown",
    .look = {.glyph = GLYPH_NARROW_LINE, .label = "mod", .colour = "#6fd3c7", .width = 12},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .value_use = VALUE_OPTIONAL,
    .reading = READS_DIFFERENCES,
    .usual_number = usual_number,
    .complete = complete,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
