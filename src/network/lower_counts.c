#include "network/lower_counts.h"

#include <assert.h>

/* It shapes the formulas of version 2 certificates, so it is not in tuning.h. */
enum { MOST_JOINT_STATES = 256 };

typedef struct {
    const Quota *items;
    int count;
    int length;
} Quotas;

/* The state has a digit for each quota: how much of it is met. */
static State fill_quotas(const void *context, int position, State state, int value) {
    const Quotas *quotas = context;
    int missing = 0;
    State unit = 1;
    for (const Quota *quota = quotas->items; quota < quotas->items + quotas->count; quota++) {
        const int met = (int)(state / unit % (quota->count + 1));
        const bool is_counted = candidates_has(quota->values, value);
        if (is_counted && met == quota->count && quota->is_exact)
            return REJECT;
        const bool advances = is_counted && met < quota->count;
        state += advances ? unit : 0;
        missing += quota->count - met - advances;
        unit *= quota->count + 1;
    }
    return missing < quotas->length - position ? state : REJECT;
}

Diagram lower_unroll_quotas(Network *network, int length, const Quota *quotas, int quota_count) {
    return lower_unroll(network, length, fill_quotas, &(Quotas){quotas, quota_count, length});
}

void lower_quotas(Network *network, Span span, const Quota *quotas, int quota_count) {
    Quota total = {.is_exact = true};
    int64_t states = 1;
    for (const Quota *quota = quotas; quota < quotas + quota_count; quota++) {
        assert(!(total.values & quota->values));
        total = (Quota){total.values | quota->values, total.count + quota->count,
                        total.is_exact && quota->is_exact};
        states *= states > MOST_JOINT_STATES ? 1 : quota->count + 1;
    }
    if (states <= MOST_JOINT_STATES || quota_count == 1) {
        lower_automaton(network, span, fill_quotas, &(Quotas){quotas, quota_count, span.count});
        return;
    }
    for (int i = 0; i < quota_count; i++)
        lower_quotas(network, span, &quotas[i], 1);
    lower_quotas(network, span, &total, 1);
}

typedef struct {
    int value;
    int length; /* of a part */
    int cell_count;
    int most; /* times that the value can occur in one */
} Parts;

/* The first part sets how often the value occurs, and each later one counts that down. The state
 * holds the count, while a part is still to need it, and what is left of it. */
static State match_count(const void *context, int position, State state, int value) {
    const Parts *parts = context;
    const int found = value == parts->value;
    const int to_come = parts->length - 1 - position % parts->length;
    const State base = parts->most + 1;
    const State count = state / base + (position < parts->length ? found : 0);
    const State left = position < parts->length ? 0 : state % base - found;
    if (count > parts->most || left < 0 || left > to_come)
        return REJECT;
    const bool is_needed = position + 1 < parts->cell_count - parts->length;
    return (is_needed ? count * base : 0) + (to_come ? left : count);
}

void lower_same_values(Network *network, Span span, int length) {
    assert(span.count % length == 0 && span.count > length);
    Parts parts = {.length = length, .cell_count = span.count, .most = length};
    for (int start = 0; start < span.count; start += length) {
        for (UnitKind kind = UNIT_ROW; kind <= UNIT_REGION && parts.most > 1; kind++) {
            DistinctRuns runs;
            distinct_runs_find(network->layout, (Span){span.cells + start, length}, kind, &runs);
            parts.most = runs.run_count < parts.most ? runs.run_count : parts.most;
        }
    }
    for (parts.value = 1; parts.value <= network->puzzle->value_count; parts.value++)
        lower_automaton(network, span, match_count, &parts);
}

static Span unit_around(const Layout *layout, const Cell *cell, UnitKind kind) {
    const CellUnits *of_cell = &layout->of_cell[*cell];
    for (int i = 0; i < of_cell->count; i++)
        if (layout->units[of_cell->units[i]].name.kind == kind)
            return layout_unit_cells(layout, of_cell->units[i]);
    return (Span){cell, 1};
}

void distinct_runs_find(const Layout *layout, Span span, UnitKind kind, DistinctRuns *runs) {
    uint16_t waiting[MAX_CELLS] = {0};
    for (int i = 0; i < span.count; i++)
        waiting[span.cells[i]]++;
    runs->run_count = 0;
    for (int count = 0, next = 0; count < span.count; runs->run_count++) {
        while (!waiting[span.cells[next]])
            next++;
        const Span unit = unit_around(layout, &span.cells[next], kind);
        for (int i = 0, start = count; i < unit.count; i++) {
            if (!waiting[unit.cells[i]])
                continue;
            waiting[unit.cells[i]]--;
            runs->starts_run[count] = count == start;
            runs->cells[count++] = unit.cells[i];
        }
    }
}
