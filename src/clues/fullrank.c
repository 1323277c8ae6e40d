/* A full rank: the place, from the lowest up, of its row or column among all of them when each is
 * read as a number from either end. None may tie with it, unless a rule allows that. Tied ones
 * share the first of their places. */
#include "network/ranks.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)clue;
    return ranks_fit(puzzle) ? NULL : "needs one square grid whose lines each hold every value";
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)clue;
    return (Range){1, SIDES * puzzle->value_count};
}

static bool may_tie(const Puzzle *puzzle) {
    FOR_EACH_RULE (rule, puzzle->rules)
        if (rule_at(rule)->allows_ties)
            return true;
    return false;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const Entry own = {clue->cells[0], clue->cells[1] - clue->cells[0]};
    int lower = 0;
    int tied = 0;
    for (int i = 0; i < SIDES * puzzle->value_count; i++) {
        const int difference = entries_compare(puzzle, entry_at(puzzle, i), own, grid);
        lower += difference < 0;
        tied += difference == 0;
    }
    return clue->value == NO_VALUE || (lower + 1 == clue->value && (tied == 1 || may_tie(puzzle)));
}

/* One entry from each side starts with each value. So a rank gives its entry's first value, and how
 * many of the three others that start alike are lower. */
typedef struct {
    const Clue *clue;
    int first_value;
    int lower_count;
    unsigned outcomes; /* those that the automaton is to accept */
    Diagram if_lower;
    Diagram if_higher;
} Rank;

/* Reads the first cell of another entry, and then compares the rest if it starts alike. */
static State compare_if_alike(const void *context, int position, State state, int value) {
    const Rank *rank = context;
    if (position == 0)
        return value == rank->first_value ? 0 : COMPARED;
    return ranks_compare(state, value, position == 2 * rank->clue->cell_count - 2, rank->outcomes);
}

static void lower_side(Network *network, const Clue *clue, int side, Diagram diagram) {
    Cell cells[2 * MAX_SIDE];
    for (int line = 0; line < clue->cell_count; line++) {
        for (int i = 0; i < 2 * clue->cell_count; i++)
            cells[i] = i % 2 ? ranks_cell(network, side, line, i / 2) : clue->cells[i / 2];
        lower_diagram(network, diagram, (Span){cells + 1, 2 * clue->cell_count - 1});
    }
}

/* Each alternative is a choice of the sides whose entry is lower. */
static void lower_sides(Network *network, const void *context, int index) {
    const Rank *rank = context;
    const Clue *clue = rank->clue;
    const int own = 2 * (clue->row_step != 0) + (clue->row_step + clue->column_step < 0);
    for (int i = 0; i < SIDES - 1; i++)
        lower_side(network, clue, (own + 1 + (index + i) % (SIDES - 1)) % SIDES,
                   i < rank->lower_count ? rank->if_lower : rank->if_higher);
}

static void lower(Network *network, const Clue *clue) {
    if (clue->value == NO_VALUE)
        return;
    if (clue->value < 1 || clue->value > SIDES * clue->cell_count) {
        lower_contradiction(network, clue->cells[0]);
        return;
    }
    Rank rank = {.clue = clue,
                 .first_value = (clue->value - 1) / SIDES + 1,
                 .lower_count = (clue->value - 1) % SIDES,
                 .outcomes = IS_LESS};
    rank.if_lower = lower_unroll(network, 2 * clue->cell_count - 1, compare_if_alike, &rank);
    rank.outcomes = may_tie(network->puzzle) ? IS_GREATER | IS_TIED : IS_GREATER;
    rank.if_higher = lower_unroll(network, 2 * clue->cell_count - 1, compare_if_alike, &rank);
    lower_domain(network, clue->cells[0], candidates_of(rank.first_value));
    lower_choice(network, rank.lower_count % (SIDES - 1) ? SIDES - 1 : 1, lower_sides, &rank);
}

const ClueKind clue_fullrank = {
    .key = "fullrank",
    .word = "fullrank",
    .noun = "full rank",
    .meaning = "the place of this line among all rows and columns, read as numbers from either end",
    .look = {.glyph = GLYPH_NUMBER, .label = "rank"},
    .shape = SHAPE_OUTSIDE,
    .value_use = VALUE_OPTIONAL,
    .reading = READS_DIFFERENCES,
    .complete = complete,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
