/* A lunchbox: its cells differ, and those that are listed between its lowest and its highest value
 * add up to its number. */
#include "network/lower.h"

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    const int cells =
        clue->cell_count < puzzle->value_count ? clue->cell_count : puzzle->value_count;
    return (Range){0, cells > 2
                          ? puzzle_distinct_sums(puzzle, cells - 1).highest - puzzle_highest(puzzle)
                          : 0};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    Candidates seen = 0;
    int lowest = 0;
    int highest = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        seen |= candidates_of(grid[clue->cells[i]]);
        lowest = grid[clue->cells[i]] < grid[clue->cells[lowest]] ? i : lowest;
        highest = grid[clue->cells[i]] > grid[clue->cells[highest]] ? i : highest;
    }
    const int first = lowest < highest ? lowest : highest;
    const Span filling = {clue->cells + first + 1, lowest + highest - 2 * first - 1};
    return candidates_count(seen) == clue->cell_count && lowest != highest &&
           span_sum(puzzle, filling, grid) == clue->value;
}

/* Reads the two crusts and then the other cells, which must fit between them. The state is one
 * crust, and then the lower and the higher. */
static State stay_inside(const void *context, int position, State state, int value) {
    enum { BASE = MAX_VALUES + 1 };
    const Clue *clue = context;
    if (position == 0)
        return value;
    if (position > 1)
        return value > state / BASE && value < state % BASE ? state : REJECT;
    const State low = state < value ? state : value;
    const State high = state + value - low;
    return high - low + 1 < clue->cell_count ? REJECT : low * BASE + high;
}

typedef struct {
    const Clue *clue;
    Diagram crusts;
} Lunchbox;

/* Each alternative is a place for each crust. */
static void lower_places(Network *network, const void *context, int index) {
    const Clue *clue = ((const Lunchbox *)context)->clue;
    int first = index;
    int last = 1;
    while (first >= last)
        first -= last++;
    const Span filling = {clue->cells + first + 1, last - first - 1};
    const Range sums = puzzle_distinct_sums(network->puzzle, filling.count);
    if (clue->value < sums.lowest + filling.count || clue->value > sums.highest - filling.count) {
        lower_contradiction(network, clue->cells[0]);
        return;
    }
    Cell cells[MAX_VALUES] = {clue->cells[first], clue->cells[last]};
    for (int i = 0, count = 2; i < clue->cell_count; i++)
        if (i != first && i != last)
            cells[count++] = clue->cells[i];
    lower_diagram(network, ((const Lunchbox *)context)->crusts, (Span){cells, clue->cell_count});
    if (filling.count)
        lower_distinct_sum(network, filling, clue->value);
}

static void lower(Network *network, const Clue *clue) {
    const int count = clue->cell_count;
    if (count == 1 || count > network->puzzle->value_count) {
        lower_contradiction(network, clue->cells[0]);
        return;
    }
    lower_distinct(network, clue_cells(clue));
    lower_choice(network, count * (count - 1) / 2, lower_places,
                 &(Lunchbox){clue, lower_unroll(network, count, stay_inside, clue)});
}

const ClueKind clue_lunchbox = {
    .key = "lunchbox",
    .word = "lunchbox",
    .noun = "lunchbox",
    .meaning = "different values, with this sum between the lowest and the highest",
    .look = {.glyph = GLYPH_SHADED, .label = "lunch"},
    .shape = SHAPE_SET,
    .order = ORDER_REVERSIBLE,
    .value_use = VALUE_REQUIRED,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
