/* A relation of the setter's own, between each cell of a line and the next. */
#include "clues/common/lines.h"
#include "clues/own/relation.h"

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    for (int i = 1; i < line.count; i++)
        if (!relation_allows(relation_of(clue), grid[line.cells[i - 1]], grid[line.cells[i]]))
            return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static void lower(Network *network, const Clue *clue) {
    lines_lower_steps(network, clue, relation_of(clue));
}

const ClueKind clue_pair = {
    .key = "pair",
    .word = "pair",
    .noun = "pair line",
    .meaning = "each value and the next are in the setter's relation",
    .look = {.glyph = GLYPH_POINTER, .label = "pair", .colour = "#8a5fb0", .width = 4},
    .shape = SHAPE_LINES,
    .compile = relation_compile,
    .example = "a + b != 5 and a <= 2b",
    .holds = holds,
    .lower = lower,
};
