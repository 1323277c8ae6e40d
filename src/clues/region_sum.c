/* Region sum lines: each stretch of a line within one region has the same sum. */
#include "network/lower.h"

static bool line_holds(const Puzzle *puzzle, Span line, const Value *grid) {
    int expected = 0;
    int sum = 0;
    for (int i = 0; i < line.count; i++) {
        sum += grid[line.cells[i]];
        if (i + 1 < line.count &&
            puzzle->regions[line.cells[i + 1]] == puzzle->regions[line.cells[i]])
            continue;
        if (expected && sum != expected)
            return false;
        expected = sum;
        sum = 0;
    }
    return true;
}

static bool region_sum_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    for (int part = 0; part < clue->part_count; part++)
        if (!line_holds(puzzle, clue_part(clue, part), grid))
            return false;
    return true;
}

static int stretch_end(const Puzzle *puzzle, Span line, int start) {
    int end = start;
    while (end < line.count &&
           puzzle->regions[line.cells[end]] == puzzle->regions[line.cells[start]])
        end++;
    return end;
}

/* Equates each stretch with the next. */
static void lower_line(Network *network, Span line) {
    int weights[MAX_CLUE_CELLS];
    int start = 0;
    int middle = stretch_end(network->puzzle, line, 0);
    while (middle < line.count) {
        const int end = stretch_end(network->puzzle, line, middle);
        for (int i = start; i < end; i++)
            weights[i - start] = i < middle ? 1 : -1;
        lower_sum(network, (Span){line.cells + start, end - start}, weights, 0);
        start = middle;
        middle = end;
    }
}

static void region_sum_lower(Network *network, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++)
        lower_line(network, clue_part(clue, part));
}

const ClueKind clue_region_sum = {
    .key = "regionsumline",
    .word = "regionsum",
    .noun = "region sum line",
    .shape = SHAPE_LINES,
    .holds = region_sum_holds,
    .lower = region_sum_lower,
};
