/* A double arrow: its inner cells have the same sum as its two ends. */
#include "clues/common/equal_sums.h"
#include "clues/common/lines.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return lines_fall_short(clue, 3) ? "has no cell between its circles" : NULL;
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)clue;
    const Span inner = {line.cells + 1, line.count - 2};
    return span_sum(puzzle, line, grid) == 2 * span_sum(puzzle, inner, grid);
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static void lower_line(Network *network, Span line) {
    const Cell ends[] = {line.cells[0], line.cells[line.count - 1]};
    equal_sums_lower(network, (Span[]){{ends, 2}, {line.cells + 1, line.count - 2}}, 2);
}

static void lower(Network *network, const Clue *clue) {
    lines_lower(network, clue, lower_line);
}

const ClueKind clue_doublearrow = {
    .key = "doublearrow",
    .word = "doublearrow",
    .noun = "double arrow",
    .meaning = "values along it have the same sum as the two circles",
    .look = {.glyph = GLYPH_RINGED_LINE, .colour = "#b0605a", .width = 3, .ends = ENDS_ARROWS},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
