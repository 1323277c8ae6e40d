/* Sums: as the sets of values that make them where the cells differ, else as running totals. Each
 * turns its sum of numbers into a sum of values first. */
#include "network/lower.h"

/* With more sets than this, the running total is the smaller formula. It is not in tuning.h:
 * it shapes the formulas of version 2 certificates, so it must not change. */
enum { MAX_SETS = 600 };

typedef struct {
    Candidates sets[MAX_SETS + 1];
    int count;
} Combinations;

/* Extends `chosen` by `count` values up to `highest` that add up to `sum`. Every sum between the
 * least and the greatest can be made, so no branch of the search is wasted. */
static void combine(Combinations *found, Candidates chosen, int highest, int count, int sum) {
    const int least = count * (count + 1) / 2;
    if (count > highest || sum < least || sum > least + count * (highest - count))
        return;
    if (count == 0)
        found->sets[found->count++] = chosen;
    for (int value = highest; count > 0 && value >= count && found->count <= MAX_SETS; value--)
        combine(found, chosen | candidates_of(value), value - 1, count - 1, sum - value);
}

void lower_distinct_sum(Network *network, Span span, int sum) {
    Combinations found;
    found.count = 0;
    const int excess = span.count * puzzle_value(network->puzzle, 0);
    combine(&found, 0, network->puzzle->value_count, span.count, sum + excess);
    if (found.count <= MAX_SETS) {
        lower_sets(network, span, found.sets, found.count);
    } else {
        lower_distinct(network, span);
        lower_sum(network, span, NULL, sum);
    }
}

typedef struct {
    int64_t weight;
    int64_t lowest; /* the totals after this term from which the target can still be reached */
    int64_t highest;
} Term;

static State add_term(const void *context, int position, State total, int value) {
    const Term *term = (const Term *)context + position;
    total += term->weight * value;
    return total < term->lowest || total > term->highest ? REJECT : total;
}

/* Gives each cell one term, however often it occurs. Returns the number of terms. */
static int gather_terms(Span span, const int *weights, Cell *cells, Term *terms) {
    int count = 0;
    for (int i = 0; i < span.count; i++) {
        int at = 0;
        while (at < count && cells[at] != span.cells[i])
            at++;
        count += at == count;
        cells[at] = span.cells[i];
        terms[at].weight += weights ? weights[i] : 1;
    }
    return count;
}

void lower_sum(Network *network, Span span, const int *weights, int64_t target) {
    Arena scratch = {0};
    Cell *cells = arena_new(&scratch, (size_t)span.count, sizeof *cells);
    Term *terms = arena_new(&scratch, (size_t)span.count, sizeof *terms);
    if (cells && terms) {
        const int count = gather_terms(span, weights, cells, terms);
        const Puzzle *puzzle = network->puzzle;
        const int last = puzzle->value_count;
        for (int i = 0; i < count; i++)
            target += terms[i].weight * puzzle_value(puzzle, 0);
        int64_t lowest = target;
        int64_t highest = target;
        for (int i = count - 1; i >= 0; i--) {
            const int64_t weight = terms[i].weight;
            terms[i].lowest = lowest;
            terms[i].highest = highest;
            lowest -= weight > 0 ? weight * last : weight;
            highest -= weight > 0 ? weight : weight * last;
        }
        lower_automaton(network, (Span){cells, count}, add_term, terms);
    }
    network->arena.failed |= scratch.failed;
    arena_free(&scratch);
}
