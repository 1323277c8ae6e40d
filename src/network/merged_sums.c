#include "network/merged_sums.h"

#include "base/tuning.h"
#include "network/lower.h"

#include <assert.h>
#include <string.h>

/* How far a sum lies above the mean of its cells. It is 0 unless every weight is 1. */
static double excess_of(const Network *network, const Constraint *constraint) {
    if (constraint->kind != CONSTRAINT_SUM)
        return 0;
    for (int i = 0; i < constraint->sum.group_count; i++)
        if (constraint->sum.groups[i].weight != 1)
            return 0;
    return (double)constraint->sum.target -
           constraint->cell_count * (network->layout->value_count + 1) / 2.0;
}

/* The square of that in standard deviations, with each group drawn without replacement. */
static double tightness_of(const Network *network, const Constraint *constraint) {
    const int values = network->layout->value_count;
    const double excess = excess_of(network, constraint);
    double variance = 1;
    for (int i = 0; excess != 0 && i < constraint->sum.group_count; i++) {
        const int count = constraint->sum.groups[i].count;
        variance += count * (values - count) * (values + 1) / 12.0;
    }
    return excess * excess / variance;
}

/* The total of two sums, which is not left in the network. It has no cells if it is too long. */
static Constraint total_of(Network *network, const Constraint *a, const Constraint *b) {
    Cell cells[MAX_MERGED_CELLS];
    const int count = a->cell_count + b->cell_count;
    const int before = network->constraint_count;
    if (count > MAX_MERGED_CELLS)
        return (Constraint){0};
    memcpy(cells, a->cells, (size_t)a->cell_count * sizeof *cells);
    memcpy(cells + a->cell_count, b->cells, (size_t)b->cell_count * sizeof *cells);
    lower_sum(network, (Span){cells, count}, NULL,
              a->sum.target + b->sum.target - (int64_t)count * puzzle_value(network->puzzle, 0));
    assert(network->constraint_count <= before + 1);
    return network->constraint_count > before ? network->constraints[--network->constraint_count]
                                              : (Constraint){0};
}

/* Merges the last sum with the one that tightens it most, if any does. Otherwise drops it. */
static void merge_last(Network *network, Constraint *sums, int count) {
    const Constraint *last = &sums[count - 1];
    Constraint best = {0};
    int partner = -1;
    double best_gain = 0;
    for (int i = 0; i < count - 1; i++) {
        if (excess_of(network, last) * excess_of(network, &sums[i]) <= 0)
            continue;
        const Constraint total = total_of(network, last, &sums[i]);
        const double gain = tightness_of(network, &total) - tightness_of(network, last) -
                            tightness_of(network, &sums[i]);
        if (gain > best_gain) {
            best = total;
            partner = i;
            best_gain = gain;
        }
    }
    if (partner < 0)
        return;
    lower_add(network, best, (Span){best.cells, best.cell_count});
    sums[partner] = sums[count - 2];
    sums[count - 2] = best;
}

bool network_add_merged_sums(Network *network, cluecore_error **error) {
    Constraint sums[MAX_SUMS_TO_MERGE];
    int count = 0;
    for (int i = 0; i < network->constraint_count && count < MAX_SUMS_TO_MERGE; i++)
        if (!network->constraints[i].implied && tightness_of(network, &network->constraints[i]) > 0)
            sums[count++] = network->constraints[i];
    network->guard_count = 0;
    network->implied = NULL;
    for (; count > 1; count--)
        merge_last(network, sums, count);
    return !network->arena.failed || error_no_memory(error);
}
