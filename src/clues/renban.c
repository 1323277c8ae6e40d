/* A renban line: distinct consecutive values in any order. A cell that the line visits twice, as
 * where a loop closes, counts once. */
#include "clues/common/lines.h"

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    (void)clue;
    int cell_of[MAX_VALUES + 1];
    Candidates values = 0;
    for (int i = 0; i < line.count; i++) {
        const int value = grid[line.cells[i]];
        if (candidates_has(values, value) && cell_of[value] != line.cells[i])
            return false;
        cell_of[value] = line.cells[i];
        values |= candidates_of(value);
    }
    const int lowest = candidates_lowest(values);
    return values == (candidates_up_to(lowest + candidates_count(values) - 1) &
                      ~candidates_up_to(lowest - 1));
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static void lower_line(Network *network, Span line) {
    Cell cells[MAX_CLUE_CELLS];
    const int count = line_without_repeats(line, cells).count;
    Candidates runs[MAX_VALUES];
    int run_count = 0;
    for (; run_count + count <= network->puzzle->value_count && run_count < MAX_VALUES; run_count++)
        runs[run_count] = candidates_up_to(count) << run_count;
    lower_sets(network, (Span){cells, count}, runs, run_count);
}

static void lower(Network *network, const Clue *clue) {
    lines_lower(network, clue, lower_line);
}

const ClueKind clue_renban = {
    .key = "renban",
    .word = "renban",
    .noun = "renban line",
    .meaning = "consecutive values in any order",
    .look = {.glyph = GLYPH_BROAD_LINE, .colour = "#e5b8f2", .width = 18},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .reading = READS_DIFFERENCES,
    .is_common = true,
    .holds = holds,
    .lower = lower,
};
