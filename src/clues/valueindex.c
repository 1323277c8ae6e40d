/* A value indexer: the first cell's value is found again along the line, as many cells beyond the
 * second as that cell says. */
#include "clues/common/lines.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return lines_fall_short(clue, 3) ? "has fewer than three cells" : NULL;
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)clue;
    const int distance = puzzle_number(puzzle, grid[line.cells[1]]);
    return distance >= 1 && distance + 1 < line.count &&
           grid[line.cells[distance + 1]] == grid[line.cells[0]];
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

typedef struct {
    Span line;
    Relation equal;
} Indexer;

static void lower_distance(Network *network, const void *context, int index) {
    const Indexer *indexer = context;
    const Cell *cells = indexer->line.cells;
    const int distance = puzzle_number(network->puzzle, index + 1);
    if (distance == 0 || distance > indexer->line.count - 2) {
        lower_contradiction(network, cells[1]);
    } else if (lower_charge(network, 2 * (size_t)network->puzzle->value_count)) {
        lower_domain(network, cells[1], candidates_of(index + 1));
        lower_pair(network, indexer->equal, cells[0], cells[1 + distance]);
    }
}

static void lower(Network *network, const Clue *clue) {
    const Relation equal = lower_relation(network, pair_differs_by, 0);
    for (int part = 0; part < clue->part_count; part++)
        lower_choice(network, network->puzzle->value_count, lower_distance,
                     &(Indexer){clue_part(clue, part), equal});
}

const ClueKind clue_valueindex = {
    .key = "valueindex",
    .word = "valueindex",
    .noun = "value indexer",
    .meaning = "the value on the dot recurs as far beyond the second cell as that cell says",
    .look = {.glyph = GLYPH_POINTER, .colour = "#727b8a", .width = 3},
    .shape = SHAPE_LINES,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
