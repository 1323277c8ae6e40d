/* A region sum line: each stretch of it within one region has the same sum. */
#include "clues/common/lines.h"
#include "puzzle/regions.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)clue;
    return regions_overlap(puzzle) ? "needs boxes that do not overlap in part" : NULL;
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)clue;
    int expected = NO_VALUE;
    int sum = 0;
    for (int i = 0; i < line.count; i++) {
        sum += puzzle_number(puzzle, grid[line.cells[i]]);
        if (i + 1 < line.count &&
            puzzle->regions[line.cells[i + 1]] == puzzle->regions[line.cells[i]])
            continue;
        if (expected != NO_VALUE && sum != expected)
            return false;
        expected = sum;
        sum = 0;
    }
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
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

static void lower(Network *network, const Clue *clue) {
    lines_lower(network, clue, lower_line);
}

const ClueKind clue_region_sum = {
    .key = "regionsumline",
    .word = "regionsum",
    .noun = "region sum line",
    .meaning = "has the same sum in each region that it passes",
    .look = {.glyph = GLYPH_NARROW_LINE, .colour = "#7cc4f5", .width = 12, .stripe_width = 3},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .is_common = true,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
