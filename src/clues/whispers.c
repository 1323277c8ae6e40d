/* A whispers line: neighbours on it differ by its number or more. */
#include "clues/common/lines.h"

#include <stdlib.h>

static int usual_number(const Puzzle *puzzle) {
    return (puzzle->value_count + 1) / 2;
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){1, puzzle->value_count - 1};
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    for (int i = 1; i < line.count; i++)
        if (abs(grid[line.cells[i]] - grid[line.cells[i - 1]]) < clue->value)
            return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static void lower(Network *network, const Clue *clue) {
    lines_lower_steps(network, clue, lower_relation(network, pair_lies_apart, clue->value));
}

const ClueKind clue_whispers = {
    .key = "whispers",
    .word = "whispers",
    .noun = "whispers line",
    .is_named_without_number = true,
    .meaning = "neighbours differ by half the size or more, or by the number shown",
    .look = {.glyph = GLYPH_NARROW_LINE, .colour = "#7fd98f", .width = 10},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .value_use = VALUE_OPTIONAL,
    .reading = READS_DIFFERENCES,
    .is_common = true,
    .usual_number = usual_number,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
