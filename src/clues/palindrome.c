/* A palindrome: the line reads the same from either end. */
#include "clues/common/lines.h"

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    (void)clue;
    for (int i = 0; i < line.count; i++)
        if (grid[line.cells[i]] != grid[line.cells[line.count - 1 - i]])
            return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static void lower_line(Network *network, Span line) {
    const Relation equal = lower_relation(network, pair_differs_by, 0);
    for (int front = 0, back = line.count - 1; front < back; front++, back--)
        lower_pair(network, equal, line.cells[front], line.cells[back]);
}

static void lower(Network *network, const Clue *clue) {
    lines_lower(network, clue, lower_line);
}

const ClueKind clue_palindrome = {
    .key = "palindrome",
    .word = "palindrome",
    .noun = "palindrome",
    .meaning = "reads the same from either end",
    .look = {.glyph = GLYPH_NARROW_LINE,
             .colour = "#b9bec7",
             .width = 11,
             .stripe_width = 4,
             .stripe_dashes = "0 10"},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .reading = READS_IDENTITY,
    .is_common = true,
    .holds = holds,
    .lower = lower,
};
