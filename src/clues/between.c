/* A between line: the inner cells lie strictly between the two ends. */
#include "clues/common/lines.h"

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    (void)clue;
    const int first = grid[line.cells[0]];
    const int last = grid[line.cells[line.count - 1]];
    for (int i = 1; i < line.count - 1; i++)
        if ((grid[line.cells[i]] - first) * (last - grid[line.cells[i]]) <= 0)
            return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

/* Reads an end, an inner cell and the other end. The state is the latest value, negative once
 * the values are known to fall. */
static State keep_direction(const void *context, int position, State state, int value) {
    (void)context;
    if (position == 0)
        return value;
    if (position == 1 && value != state)
        return value > state ? value : -value;
    return position == 2 && (state > 0 ? value > state : value < -state) ? 0 : REJECT;
}

static void lower_line(Network *network, Span line) {
    for (int i = 1; i < line.count - 1; i++) {
        const Cell cells[] = {line.cells[0], line.cells[i], line.cells[line.count - 1]};
        lower_automaton(network, (Span){cells, 3}, keep_direction, NULL);
    }
}

static void lower(Network *network, const Clue *clue) {
    lines_lower(network, clue, lower_line);
}

const ClueKind clue_between = {
    .key = "betweenline",
    .word = "between",
    .noun = "between line",
    .meaning = "values lie between those in the circles",
    .look = {.glyph = GLYPH_RINGED_LINE, .colour = "#8a93a2", .width = 3},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .reading = READS_DIFFERENCES,
    .is_common = true,
    .holds = holds,
    .lower = lower,
};
