/* Between lines: the inner cells lie strictly between the two ends. */
#include "network/lower.h"

static bool between_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        const int first = grid[line.cells[0]];
        const int last = grid[line.cells[line.count - 1]];
        for (int i = 1; i < line.count - 1; i++)
            if ((grid[line.cells[i]] - first) * (last - grid[line.cells[i]]) <= 0)
                return false;
    }
    return true;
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

static void between_lower(Network *network, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int i = 1; i < line.count - 1; i++) {
            const Cell cells[] = {line.cells[0], line.cells[i], line.cells[line.count - 1]};
            lower_automaton(network, (Span){cells, 3}, keep_direction, NULL);
        }
    }
}

const ClueKind clue_between = {
    .key = "betweenline",
    .word = "between",
    .noun = "between line",
    .shape = SHAPE_LINES,
    .holds = between_holds,
    .lower = between_lower,
};
