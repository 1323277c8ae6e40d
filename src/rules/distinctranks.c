/* No two rows or columns read the same, from either end. */
#include "network/ranks.h"

static bool fits(const Puzzle *puzzle, cluecore_error **error) {
    return ranks_fit(puzzle) ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "distinct ranks need one square grid whose lines each hold every value");
}

static int broken_at(const Puzzle *puzzle, const Value *grid) {
    for (int a = 0; a < SIDES * puzzle->value_count; a++)
        for (int b = 0; b < a; b++)
            if (entries_compare(puzzle, entry_at(puzzle, a), entry_at(puzzle, b), grid) == 0)
                return entry_at(puzzle, a).start;
    return NO_CELL;
}

static State differ(const void *length, int position, State state, int value) {
    return ranks_compare(state, value, position == *(const int *)length - 1, IS_LESS | IS_GREATER);
}

/* Entries from one side start differently, and two tie just if their reverses do. That leaves these
 * pairs of sides, and half the pairs of lines where the sides are opposite. */
static void lower(Network *network) {
    static const int sides[][2] = {{0, 1}, {2, 3}, {0, 2}, {0, 3}};
    const int size = network->puzzle->value_count;
    const int length = 2 * size;
    const Diagram diagram = lower_unroll(network, length, differ, &length);
    for (int pair = 0; pair < SIDES; pair++) {
        for (int both = 0; both < size * size; both++) {
            const int lines[] = {both / size, both % size};
            if (sides[pair][0] / 2 == sides[pair][1] / 2 && lines[0] >= lines[1])
                continue;
            Cell cells[2 * MAX_SIDE];
            for (int i = 0; i < length; i++)
                cells[i] = ranks_cell(network, sides[pair][i % 2], lines[i % 2], i / 2);
            lower_diagram(network, diagram, (Span){cells, length});
        }
    }
}

const RuleKind rule_distinctranks = {
    .word = "distinctranks",
    .phrase = "the rule of distinct ranks",
    .meaning = "no two rows or columns read the same, from either end",
    .reading = READS_IDENTITY,
    .fits = fits,
    .broken_at = broken_at,
    .lower = lower,
};
