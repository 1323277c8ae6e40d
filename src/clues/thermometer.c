/* A thermometer: the values rise strictly from its bulb. */
#include "clues/common/lines.h"

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    (void)clue;
    for (int i = 1; i < line.count; i++)
        if (grid[line.cells[i]] <= grid[line.cells[i - 1]])
            return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static void lower(Network *network, const Clue *clue) {
    lines_lower_steps(network, clue, lower_relation(network, pair_rises_by, 1));
}

const ClueKind clue_thermometer = {
    .key = "thermometer",
    .word = "thermo",
    .noun = "thermometer",
    .meaning = "values rise from the bulb",
    .look = {.glyph = GLYPH_BROAD_LINE, .colour = "#c9cdd4", .width = 18, .has_bulb = true},
    .shape = SHAPE_LINES,
    .reading = READS_DIFFERENCES,
    .is_common = true,
    .holds = holds,
    .lower = lower,
};
