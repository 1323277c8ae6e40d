/* A sequence line: each step along it changes the value by the same amount, which may be 0. */
#include "clues/common/lines.h"

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    (void)clue;
    for (int i = 2; i < line.count; i++)
        if (grid[line.cells[i - 2]] + grid[line.cells[i]] != 2 * grid[line.cells[i - 1]])
            return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

typedef struct {
    int length;
    int value_count;
} Extent;

/* The state is the first value, and from the second cell on the step and the value that is due. */
static State keep_step(const void *context, int position, State state, int value) {
    enum { BASE = 2 * MAX_VALUES };
    const Extent *extent = context;
    if (position == 0)
        return value;
    const State step = position == 1 ? value - state : state % BASE - MAX_VALUES;
    const State last = value + step * (extent->length - 1 - position);
    if ((position > 1 && value != state / BASE) || last < 1 || last > extent->value_count)
        return REJECT;
    return (value + step) * BASE + step + MAX_VALUES;
}

static void lower_line(Network *network, Span line) {
    if (line.count > 2)
        lower_automaton(network, line, keep_step,
                        &(Extent){line.count, network->puzzle->value_count});
}

static void lower(Network *network, const Clue *clue) {
    lines_lower(network, clue, lower_line);
}

const ClueKind clue_sequence = {
    .key = "sequence",
    .word = "sequence",
    .noun = "sequence line",
    .meaning = "values along it rise or fall by equal steps, or are all the same",
    .look = {.glyph = GLYPH_NARROW_LINE, .label = "seq", .colour = "#b8bec9", .width = 8},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .reading = READS_DIFFERENCES,
    .holds = holds,
    .lower = lower,
};
