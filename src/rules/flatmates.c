/* Dutch flatmates: each 5 has a 1 just above it or a 9 just below it. With other values those are
 * the middle one, rounded down, the lowest and the highest. */
#include "network/lower.h"

static int broken_at(const Puzzle *puzzle, const Value *grid) {
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        const int above = cell_offset(&puzzle->canvas, cell, -1, 0);
        const int below = cell_offset(&puzzle->canvas, cell, 1, 0);
        if (grid[cell] == (puzzle->value_count + 1) / 2 && (above == NO_CELL || grid[above] != 1) &&
            (below == NO_CELL || grid[below] != puzzle->value_count))
            return cell;
    }
    return NO_CELL;
}

typedef struct {
    int value_count;
    int length;
} Column;

enum { AFTER_LOWEST = 1, NEEDS_HIGHEST = 2 };

static State read_down(const void *context, int position, State state, int value) {
    const Column *column = context;
    const int higher = column->value_count - value;
    const bool is_alone = (higher == value - 1 || higher == value) && !(state & AFTER_LOWEST);
    if ((state & NEEDS_HIGHEST && higher) || (is_alone && position == column->length - 1))
        return REJECT;
    return (value == 1 ? AFTER_LOWEST : 0) | (is_alone ? NEEDS_HIGHEST : 0);
}

static void lower(Network *network) {
    const Canvas *canvas = &network->puzzle->canvas;
    for (int top = 0; top < canvas->cell_count; top++) {
        if (cell_offset(canvas, top, -1, 0) != NO_CELL)
            continue;
        Cell cells[MAX_SIDE];
        Column column = {.value_count = network->puzzle->value_count};
        for (int cell = top; cell != NO_CELL; cell = cell_offset(canvas, cell, 1, 0))
            cells[column.length++] = (Cell)cell;
        lower_automaton(network, (Span){cells, column.length}, read_down, &column);
    }
}

const RuleKind rule_flatmates = {
    .word = "flatmates",
    .phrase = "the flatmates rule",
    .meaning = "each middle value has the lowest just above it or the highest just below",
    .cues = "flatmate|flat mate",
    .reading = READS_DIFFERENCES,
    .broken_at = broken_at,
    .lower = lower,
};
