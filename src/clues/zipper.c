/* A zipper line: each two cells that are equally far from its middle have the same sum. A cell in
 * the very middle holds that sum. */
#include "clues/common/equal_sums.h"
#include "clues/common/lines.h"

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)clue;
    int expected = NO_VALUE;
    for (int i = 0, mirror = line.count - 1; i <= mirror; i++, mirror--) {
        const int sum = puzzle_number(puzzle, grid[line.cells[i]]) +
                        (i < mirror ? puzzle_number(puzzle, grid[line.cells[mirror]]) : 0);
        if (i > 0 && sum != expected)
            return false;
        expected = sum;
    }
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static void lower_line(Network *network, Span line) {
    Cell folded[MAX_CLUE_CELLS];
    Span parts[MAX_CLUE_CELLS / 2];
    for (int i = 0; i < line.count; i++) {
        folded[i] = line.cells[i % 2 ? line.count - 1 - i / 2 : i / 2];
        parts[i / 2] = (Span){folded + i - i % 2, 1 + i % 2};
    }
    equal_sums_lower(network, parts, (line.count + 1) / 2);
}

static void lower(Network *network, const Clue *clue) {
    lines_lower(network, clue, lower_line);
}

const ClueKind clue_zipper = {
    .key = "zipperline",
    .word = "zipper",
    .noun = "zipper line",
    .meaning = "cells equally far from the middle have one sum, which a middle cell holds",
    .look = {.glyph = GLYPH_NARROW_LINE, .colour = "#b9aef5", .width = 10, .has_middle_dot = true},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .holds = holds,
    .lower = lower,
};
