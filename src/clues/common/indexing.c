#include "clues/common/indexing.h"

const char *indexer_complete(const Puzzle *puzzle, Clue *clue) {
    if (clue->cells[0] >= puzzle->canvas.cell_count)
        return "is on a variable, expected a cell of the grid";
    return puzzle->canvas.grid_count > 1 ? "needs a single grid" : NULL;
}

/* A test has one parameter, so this packs two numbers into it. */
enum { PLACES = MAX_SIDE + 1 };

static bool holds_if_indexed(int index, int held, int wanted) {
    return index != wanted % PLACES || held == wanted / PLACES;
}

static bool holds_just_if_indexed(int index, int held, int wanted) {
    return (index == wanted % PLACES) == (held == wanted / PLACES);
}

void indexing_lower(Network *network, Cell index, Span cells, int number, bool cells_differ) {
    const Puzzle *puzzle = network->puzzle;
    const size_t table = (size_t)puzzle->value_count * (size_t)puzzle->value_count;
    PairTest *test = cells_differ ? holds_just_if_indexed : holds_if_indexed;
    for (int place = 1; place <= cells.count && lower_charge(network, table / 2); place++)
        lower_pair(network, lower_relation(network, test, number * PLACES + place), index,
                   cells.cells[place - 1]);
    const Candidates places = candidates_up_to(puzzle_value(puzzle, cells.count)) &
                              ~candidates_up_to(puzzle_value(puzzle, 0));
    if (places != puzzle_all_values(puzzle))
        lower_domain(network, index, places);
}
