/* A nabner line: no two of its cells are equal or consecutive, however far apart. A cell that it
 * visits twice counts once. */
#include "clues/common/lines.h"
#include "clues/common/subsets.h"

#include <stdlib.h>

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    (void)clue;
    for (int i = 0; i < line.count; i++)
        for (int before = 0; before < i; before++)
            if (line.cells[i] != line.cells[before] &&
                abs(grid[line.cells[i]] - grid[line.cells[before]]) < 2)
                return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static bool has_gaps(const Puzzle *puzzle, const Clue *clue, Candidates values) {
    (void)puzzle;
    (void)clue;
    return !(values & values >> 1);
}

static void lower_pairs(Network *network, Span span) {
    const int values = network->puzzle->value_count;
    if (!lower_charge(network, (size_t)values * (size_t)(values + span.count * span.count)))
        return;
    const Relation apart = lower_relation(network, pair_lies_apart, 2);
    for (int i = 0; i < span.count; i++)
        for (int before = 0; before < i; before++)
            lower_pair(network, apart, span.cells[before], span.cells[i]);
}

static void lower_line(Network *network, Span line) {
    Cell cells[MAX_CLUE_CELLS];
    const Span span = line_without_repeats(line, cells);
    if (2 * span.count - 1 > network->puzzle->value_count)
        lower_contradiction(network, cells[0]);
    else if (network->puzzle->value_count <= MOST_VALUES_FOR_SUBSETS)
        subsets_lower(network, NULL, span, has_gaps);
    else
        lower_pairs(network, span);
}

static void lower(Network *network, const Clue *clue) {
    lines_lower(network, clue, lower_line);
}

const ClueKind clue_nabner = {
    .key = "nabner",
    .word = "nabner",
    .noun = "nabner line",
    .meaning = "no two values on it are equal or consecutive",
    .look = {.glyph = GLYPH_BROAD_LINE,
             .colour = "#f0d675",
             .width = 18,
             .stripe_width = 3,
             .stripe_dashes = "1 8"},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .reading = READS_DIFFERENCES,
    .holds = holds,
    .lower = lower,
};
