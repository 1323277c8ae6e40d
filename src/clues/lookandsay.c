/* A look-and-say cage: its number is read in pairs of digits, a count and a number. So 1203 says
 * that its cells hold one 2 and no 3. */
#include "network/lower_counts.h"

enum { MOST_PAIRS = 4 };

/* Those that differ in the last pair. */
static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    const int others = clue->value / 100 * 100;
    const int count = clue->cell_count < 9 ? clue->cell_count : 9;
    return (Range){others,
                   others + 10 * count + (puzzle_highest(puzzle) < 9 ? puzzle_highest(puzzle) : 9)};
}

/* An earlier pair has a wrong digit, or is the wrong way round. */
static void neighbours(const Puzzle *puzzle, const Clue *clue, NeighbourSink sink) {
    (void)puzzle;
    Clue other = *clue;
    for (int unit = 100; unit <= clue->value; unit *= 100) {
        const int pair = clue->value / unit % 100;
        for (int meant = 1; meant < 100; meant++) {
            const bool shares_digit = (meant / 10 == pair / 10) != (meant % 10 == pair % 10);
            other.value = clue->value + (meant - pair) * unit;
            if (shares_digit || (meant != pair && meant == pair % 10 * 10 + pair / 10))
                sink.take(sink.context, &other, "change {old} to {new}");
        }
    }
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    int pairs = clue->value;
    do {
        int count = 0;
        for (int i = 0; i < clue->cell_count; i++)
            count += puzzle_number(puzzle, grid[clue->cells[i]]) == pairs % 10;
        if (count != pairs / 10 % 10)
            return false;
        pairs /= 100;
    } while (pairs);
    return true;
}

static void lower(Network *network, const Clue *clue) {
    const Puzzle *puzzle = network->puzzle;
    Quota quotas[MOST_PAIRS];
    int count = 0;
    Candidates named = 0;
    for (int unit = 1; unit == 1 || unit <= clue->value; unit *= 100) {
        const int pair = clue->value / unit % 100;
        const int value = puzzle_value(puzzle, pair % 10);
        const Candidates values = candidates_up_to(value) & ~candidates_up_to(value - 1);
        quotas[count] = (Quota){values, pair / 10, true};
        if (named & values)
            lower_quotas(network, clue_cells(clue), &quotas[count], 1);
        else
            count++;
        named |= values;
    }
    lower_quotas(network, clue_cells(clue), quotas, count);
}

const ClueKind clue_lookandsay = {
    .key = "lookandsay",
    .word = "lookandsay",
    .noun = "look-and-say cage",
    .meaning = "each two digits say how often a value occurs: 23 is two 3s",
    .look = {.glyph = GLYPH_CAGE, .label = "say"},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .value_use = VALUE_REQUIRED,
    .has_digit_pairs = true,
    .neighbours = neighbours,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
