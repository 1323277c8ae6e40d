/* A lockout line: its two ends differ, by its number or more, and each inner cell lies below both
 * or above both. */
#include "clues/common/lines.h"

#include <stdlib.h>

static int usual_number(const Puzzle *puzzle) {
    return puzzle->value_count / 2;
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){1, puzzle->value_count - 1};
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    const int first = grid[line.cells[0]];
    const int last = grid[line.cells[line.count - 1]];
    for (int i = 1; i < line.count - 1; i++)
        if ((grid[line.cells[i]] - first) * (grid[line.cells[i]] - last) <= 0)
            return false;
    return first != last && abs(first - last) >= clue->value;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

/* Reads both ends and an inner cell. The state is one end, and then the lower and the higher. */
static State lock_out(const void *least, int position, State state, int value) {
    enum { BASE = MAX_VALUES + 1 };
    if (position == 0)
        return value;
    if (position == 2)
        return value < state / BASE || value > state % BASE ? 0 : REJECT;
    if (!pair_lies_apart((int)state, value, *(const int *)least))
        return REJECT;
    return state < value ? state * BASE + value : (State)value * BASE + state;
}

static void lower(Network *network, const Clue *clue) {
    const int least = clue->value ? clue->value : 1;
    const Relation apart = lower_relation(network, pair_lies_apart, least);
    const Diagram outside = lower_unroll(network, 3, lock_out, &least);
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        const Cell last = line.cells[line.count - 1];
        if (line.count < 3)
            lower_pair(network, apart, line.cells[0], last);
        for (int i = 1; i < line.count - 1; i++)
            lower_diagram(network, outside,
                          (Span){(Cell[]){line.cells[0], last, line.cells[i]}, 3});
    }
}

const ClueKind clue_lockout = {
    .key = "lockout",
    .word = "lockout",
    .noun = "lockout line",
    .is_named_without_number = true,
    .meaning = "values lie outside those in the diamonds, which differ by half the size or the "
               "number shown, or more",
    .look = {.glyph = GLYPH_RINGED_LINE, .colour = "#5b7fd6", .width = 3, .ends = ENDS_DIAMONDS},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .value_use = VALUE_OPTIONAL,
    .reading = READS_DIFFERENCES,
    .usual_number = usual_number,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
