/* Sums: as the sets of values that make them where the cells differ, else as they are. Each
 * turns its sum of numbers into a sum of values first. */
#include "network/lower.h"

/* With more sets than this, a plain sum is the smaller formula. It is not in tuning.h: it shapes
 * the formulas of version 2 certificates, so it must not change. */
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

/* Gives each cell one term, however often it occurs, unless its weights cancel. Returns the number
 * of terms. */
static int gather_terms(Span span, const int *weights, Cell *cells, int *totals) {
    int count = 0;
    for (int i = 0; i < span.count; i++) {
        int at = 0;
        while (at < count && cells[at] != span.cells[i])
            at++;
        count += at == count;
        cells[at] = span.cells[i];
        totals[at] += weights ? weights[i] : 1;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        cells[kept] = cells[i];
        totals[kept] = totals[i];
        kept += totals[i] != 0;
    }
    return kept;
}

/* The terms that are in no group yet come last. */
typedef struct {
    const Layout *layout;
    Cell *cells;
    int *weights;
    int grouped;
    int count;
} Grouping;

static int count_in_unit(const Grouping *grouping, int unit, int weight) {
    int count = 0;
    for (int i = grouping->grouped; i < grouping->count; i++)
        count += grouping->weights[i] == weight &&
                 layout_unit_has(grouping->layout, unit, grouping->cells[i]);
    return count;
}

/* Takes the most terms of one weight that share a unit. A long sum looks only from its next term.
 */
static SumGroup take_group(Grouping *grouping) {
    enum { MOST_COMPARED = 32 };
    const int start = grouping->grouped;
    const int end = grouping->count - start > MOST_COMPARED ? start + 1 : grouping->count;
    int best_unit = NO_UNIT;
    int weight = grouping->weights[start];
    for (int i = start, most = 1; i < end; i++) {
        const CellUnits *of_cell = &grouping->layout->of_cell[grouping->cells[i]];
        for (int j = 0; j < of_cell->count; j++) {
            const int count = count_in_unit(grouping, of_cell->units[j], grouping->weights[i]);
            if (count > most) {
                most = count;
                best_unit = of_cell->units[j];
                weight = grouping->weights[i];
            }
        }
    }
    grouping->grouped += best_unit == NO_UNIT;
    for (int i = start; best_unit != NO_UNIT && i < grouping->count; i++) {
        const Cell cell = grouping->cells[i];
        if (grouping->weights[i] != weight || !layout_unit_has(grouping->layout, best_unit, cell))
            continue;
        for (int at = i; at > grouping->grouped; at--) {
            grouping->cells[at] = grouping->cells[at - 1];
            grouping->weights[at] = grouping->weights[at - 1];
        }
        grouping->cells[grouping->grouped++] = cell;
    }
    return (SumGroup){weight, grouping->grouped - start};
}

static void add_sum(Network *network, Span span, const int *weights, int64_t target,
                    bool distinct) {
    const size_t room = (size_t)span.count;
    SumGroup *groups = arena_new(&network->arena, room, sizeof *groups);
    Grouping grouping = {.layout = network->layout,
                         .cells = arena_new(&network->arena, room, sizeof(Cell)),
                         .weights = arena_new(&network->arena, room, sizeof(int))};
    if (!groups || !grouping.cells || !grouping.weights)
        return;
    grouping.count = gather_terms(span, weights, grouping.cells, grouping.weights);
    Sum sum = {.target = target, .groups = groups};
    for (int i = 0; i < grouping.count; i++)
        sum.target += (int64_t)grouping.weights[i] * puzzle_value(network->puzzle, 0);
    if (distinct)
        groups[sum.group_count++] = (SumGroup){1, grouping.count};
    while (!distinct && grouping.grouped < grouping.count)
        groups[sum.group_count++] = take_group(&grouping);
    if (grouping.count)
        lower_add(network, (Constraint){.kind = CONSTRAINT_SUM, .sum = sum},
                  (Span){grouping.cells, grouping.count});
    else if (target)
        lower_contradiction(network, span.cells[0]);
}

void lower_sum(Network *network, Span span, const int *weights, int64_t target) {
    add_sum(network, span, weights, target, false);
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
        add_sum(network, span, NULL, sum, true);
    }
}
