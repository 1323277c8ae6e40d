/* Counting circles: each number in them is in just that many of them. */
#include "network/lower_counts.h"

/* It shapes the formulas of version 2 certificates, so it is not in tuning.h. */
enum { MOST_SETS = 32 };

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    int counts[MAX_VALUES + 1] = {0};
    for (int i = 0; i < clue->cell_count; i++)
        counts[grid[clue->cells[i]]]++;
    for (int value = 1; value <= puzzle->value_count; value++)
        if (counts[value] && counts[value] != puzzle_number(puzzle, value))
            return false;
    return true;
}

/* The numbers that occur add up to the count of circles, so few sets of them are possible. */
typedef struct {
    const Puzzle *puzzle;
    DistinctRuns runs;
    int cell_count;
    Candidates sets[MOST_SETS + 1];
    int set_count;
    Diagram occurrences[MAX_VALUES + 1];
    int value; /* that the automaton is counting */
    bool may_be_absent;
} Circles;

/* Adds values up to `highest` whose numbers make `sum`. */
static void find_sets(Network *network, Circles *circles, Candidates chosen, int highest, int sum) {
    if (sum == 0)
        circles->sets[circles->set_count++] = chosen;
    for (int value = highest; sum > 0 && value > 0 && circles->set_count <= MOST_SETS; value--) {
        const int number = puzzle_number(circles->puzzle, value);
        if (value * (circles->puzzle->lowest + number) / 2 < sum || !lower_charge(network, 1))
            return;
        if (number > 0 && number <= sum && number <= circles->runs.run_count)
            find_sets(network, circles, chosen | candidates_of(value), value - 1, sum - number);
    }
}

/* The state is twice the count, plus 1 if this run of cells has had the value. */
static State count_value(const void *context, int position, State state, int value) {
    const Circles *circles = context;
    const int number = puzzle_number(circles->puzzle, circles->value);
    state -= circles->runs.starts_run[position] ? state % 2 : 0;
    if (value == circles->value && state % 2)
        return REJECT;
    state += value == circles->value ? 3 : 0;
    const bool is_done = state / 2 == number || (state == 0 && circles->may_be_absent);
    return state / 2 > number || (position == circles->cell_count - 1 && !is_done) ? REJECT : state;
}

static void lower_set(Network *network, const void *context, int index) {
    const Circles *circles = context;
    const Span span = {circles->runs.cells, circles->cell_count};
    for (int i = 0; i < span.count; i++)
        lower_domain(network, span.cells[i], circles->sets[index]);
    FOR_EACH_VALUE (value, circles->sets[index])
        lower_diagram(network, circles->occurrences[value], span);
}

static void lower(Network *network, const Clue *clue) {
    Circles circles = {.puzzle = network->puzzle, .cell_count = clue->cell_count};
    distinct_runs_find(network->layout, clue_cells(clue), &circles.runs);
    find_sets(network, &circles, 0, network->puzzle->value_count, clue->cell_count);
    if (circles.set_count == 0) {
        lower_contradiction(network, clue->cells[0]);
        return;
    }
    const Span span = {circles.runs.cells, clue->cell_count};
    circles.may_be_absent = circles.set_count > MOST_SETS;
    for (circles.value = 1; circles.value <= network->puzzle->value_count; circles.value++)
        if (circles.may_be_absent)
            lower_automaton(network, span, count_value, &circles);
        else
            circles.occurrences[circles.value] =
                lower_unroll(network, span.count, count_value, &circles);
    if (!circles.may_be_absent)
        lower_choice(network, circles.set_count, lower_set, &circles);
}

const ClueKind clue_circles = {
    .key = "circles",
    .word = "circles",
    .noun = "set of counting circles",
    .meaning = "a value in a circle is in just that many circles",
    .look = {.glyph = GLYPH_RINGS},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .holds = holds,
    .lower = lower,
};
