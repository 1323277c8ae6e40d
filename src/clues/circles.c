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
    Span cells;
    int most; /* times that a value can occur */
    Candidates sets[MOST_SETS + 1];
    int set_count;
    Diagram occurrences[MAX_VALUES + 1];
} Circles;

/* Adds values up to `highest` whose numbers make `sum`. */
static void find_sets(Network *network, Circles *circles, Candidates chosen, int highest, int sum) {
    if (sum == 0)
        circles->sets[circles->set_count++] = chosen;
    for (int value = highest; sum > 0 && value > 0 && circles->set_count <= MOST_SETS; value--) {
        const int number = puzzle_number(network->puzzle, value);
        if (value * (network->puzzle->lowest + number) / 2 < sum || !lower_charge(network, 1))
            return;
        if (number > 0 && number <= sum && number <= circles->most)
            find_sets(network, circles, chosen | candidates_of(value), value - 1, sum - number);
    }
}

static void lower_set(Network *network, const void *context, int index) {
    const Circles *circles = context;
    for (int i = 0; i < circles->cells.count; i++)
        lower_domain(network, circles->cells.cells[i], circles->sets[index]);
    FOR_EACH_VALUE (value, circles->sets[index])
        lower_diagram(network, circles->occurrences[value], circles->cells);
}

typedef struct {
    const DistinctRuns *runs;
    int cell_count;
    int value;
    int number;
    bool may_be_absent;
} Tally;

/* The state is twice the count, plus 1 if this run of cells has had the value. */
static State count_value(const void *context, int position, State state, int value) {
    const Tally *tally = context;
    state -= tally->runs->starts_run[position] ? state % 2 : 0;
    if (value == tally->value && state % 2)
        return REJECT;
    state += value == tally->value ? 3 : 0;
    const bool is_done = state / 2 == tally->number || (state == 0 && tally->may_be_absent);
    return state / 2 > tally->number || (position == tally->cell_count - 1 && !is_done) ? REJECT
                                                                                        : state;
}

/* Counting by rows, by columns and by regions each shows something else. */
static void lower_tallies(Network *network, const DistinctRuns *runs, int cell_count,
                          Candidates required) {
    for (int value = 1; value <= network->puzzle->value_count; value++)
        lower_automaton(network, (Span){runs->cells, cell_count}, count_value,
                        &(Tally){runs, cell_count, value, puzzle_number(network->puzzle, value),
                                 !candidates_has(required, value)});
}

static void lower(Network *network, const Clue *clue) {
    Circles circles = {.cells = clue_cells(clue), .most = clue->cell_count};
    DistinctRuns runs[UNIT_REGION + 1];
    for (UnitKind kind = UNIT_ROW; kind <= UNIT_REGION; kind++) {
        distinct_runs_find(network->layout, circles.cells, kind, &runs[kind]);
        circles.most = runs[kind].run_count < circles.most ? runs[kind].run_count : circles.most;
    }
    find_sets(network, &circles, 0, network->puzzle->value_count, clue->cell_count);
    if (circles.set_count == 0) {
        lower_contradiction(network, clue->cells[0]);
        return;
    }
    Candidates required = circles.set_count > MOST_SETS ? 0 : UINT64_MAX;
    Candidates possible = 0;
    for (int i = 0; i < circles.set_count; i++) {
        required &= circles.sets[i];
        possible |= circles.sets[i];
    }
    for (UnitKind kind = UNIT_ROW; kind <= UNIT_REGION; kind++)
        if (kind == UNIT_ROW || runs[kind].run_count < clue->cell_count)
            lower_tallies(network, &runs[kind], clue->cell_count, required);
    if (circles.set_count > MOST_SETS || required == puzzle_all_values(network->puzzle))
        return;
    FOR_EACH_VALUE (value, possible) {
        const Quota quota = {candidates_of(value), puzzle_number(network->puzzle, value), true};
        circles.occurrences[value] = lower_unroll_quotas(network, clue->cell_count, &quota, 1);
    }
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
