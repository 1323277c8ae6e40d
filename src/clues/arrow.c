/* An arrow: each line, less its first cell, sums to the bulb read as a decimal number. */
#include "network/lower.h"

/* No line is long enough to reach a number of more digits. */
enum { MAX_BULB = 6 };

static Span shaft(const Clue *clue, int part) {
    const Span line = clue_part(clue, part);
    return (Span){line.cells + 1, line.count - 1};
}

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return clue->part_lengths[0] > MAX_BULB ? "has a bulb of more than 6 cells" : NULL;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    int number = 0;
    for (int i = 0; i < clue->part_lengths[0]; i++)
        number = number * 10 + puzzle_number(puzzle, grid[clue->cells[i]]);
    for (int part = 1; part < clue->part_count; part++)
        if (span_sum(puzzle, shaft(clue, part), grid) != number)
            return false;
    return true;
}

static void lower(Network *network, const Clue *clue) {
    const Span bulb = clue_part(clue, 0);
    Cell cells[MAX_CLUE_CELLS];
    int weights[MAX_CLUE_CELLS];
    for (int part = 1; part < clue->part_count; part++) {
        const Span line = shaft(clue, part);
        int count = 0;
        for (; count < line.count; count++) {
            cells[count] = line.cells[count];
            weights[count] = 1;
        }
        for (int i = bulb.count - 1, weight = -1; i >= 0; i--, weight *= 10) {
            cells[count] = bulb.cells[i];
            weights[count++] = weight;
        }
        lower_sum(network, (Span){cells, count}, weights, 0);
    }
}

/* The circle and the tip have changed ends. */
static void neighbours(const Puzzle *puzzle, const Clue *clue, NeighbourSink sink) {
    (void)puzzle;
    if (clue->part_count != 2 || clue->part_lengths[0] != 1 || clue->cells[0] != clue->cells[1])
        return;
    Cell cells[MAX_CLUE_CELLS];
    for (int i = 1; i < clue->cell_count; i++)
        cells[i] = clue->cells[clue->cell_count - i];
    cells[0] = clue->cells[clue->cell_count - 1];
    Clue reversed = *clue;
    reversed.cells = cells;
    sink.take(sink.context, &reversed, "reverse {old}");
}

const ClueKind clue_arrow = {
    .key = "arrow",
    .word = "arrow",
    .noun = "arrow",
    .meaning = "values along it sum to the circle",
    .look = {.glyph = GLYPH_ARROW, .colour = "#727b8a", .width = 3},
    .shape = SHAPE_ARROW,
    .is_common = true,
    .neighbours = neighbours,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
