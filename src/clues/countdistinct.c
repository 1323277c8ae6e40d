/* A distinct count: its first cell says how many different values the others hold. That cell is
 * counted too if it is listed again. */
#include "network/lower.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    if (clue->part_count > 1)
        return "has several parts, expected one list of cells";
    return clue->cell_count > 1 ? NULL : "has no cells to count";
}

/* The ring is in the wrong one of its cells. */
static void neighbours(const Puzzle *puzzle, const Clue *clue, NeighbourSink sink) {
    (void)puzzle;
    Cell cells[MAX_CLUE_CELLS];
    Clue other = *clue;
    other.cells = cells;
    const Cell first = clue->cells[0];
    const bool counts_itself = span_has((Span){clue->cells + 1, clue->cell_count - 1}, first);
    for (int ring = 1; ring < clue->cell_count; ring++) {
        for (int i = 0; i < clue->cell_count; i++)
            cells[i] = clue->cells[i];
        cells[0] = clue->cells[ring];
        if (!counts_itself)
            cells[ring] = first;
        if (cells[0] != first)
            sink.take(sink.context, &other, "put the ring of {old} in another of its cells");
    }
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    bool occurs[MAX_VALUES + 1] = {false};
    int count = 0;
    for (int i = 1; i < clue->cell_count; i++) {
        count += !occurs[grid[clue->cells[i]]];
        occurs[grid[clue->cells[i]]] = true;
    }
    return count == puzzle_number(puzzle, grid[clue->cells[0]]);
}

/* Reads the first cell last. The state has a bit for each value that has not been seen: the other
 * way round, value 64 alone would be REJECT. */
static State collect(const void *context, int position, State state, int value) {
    const ClueInPuzzle *of = context;
    const Candidates seen = position ? ~(Candidates)state : 0;
    if (position < of->clue->cell_count - 1)
        return (State) ~(seen | candidates_of(value));
    return candidates_count(seen) == puzzle_number(of->puzzle, value) ? 0 : REJECT;
}

static void lower(Network *network, const Clue *clue) {
    Cell cells[MAX_CLUE_CELLS];
    for (int i = 0; i < clue->cell_count; i++)
        cells[i] = clue->cells[(i + 1) % clue->cell_count];
    lower_automaton(network, (Span){cells, clue->cell_count}, collect,
                    &(ClueInPuzzle){network->puzzle, clue});
}

const ClueKind clue_countdistinct = {
    .key = "countdistinct",
    .word = "countdistinct",
    .noun = "distinct count",
    .meaning = "the ringed cell counts the different values in the others",
    .look = {.glyph = GLYPH_COUNTER, .colour = "#2f7f6f"},
    .shape = SHAPE_LINES,
    .neighbours = neighbours,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
