#include "propagate/revise_regions.h"

#include <string.h>

/* The cells of a division, as two lists. */
typedef struct {
    Candidates *values;
    Candidates *labels;
    int count;
    int size;
} Divided;

/* A label needs the one below it in an earlier cell. */
static void order_labels(Divided divided) {
    const Candidates all = candidates_up_to(divided.count / divided.size);
    Candidates allowed = candidates_of(1);
    for (int cell = 0; cell < divided.count; cell++) {
        divided.labels[cell] &= allowed & all;
        allowed |= divided.labels[cell] << 1;
    }
}

/* A value that a region surely has is in no other cell of it. */
static bool exclude_placed(Divided divided) {
    Candidates values_of[MAX_VALUES] = {0};
    Candidates labels_of[MAX_VALUES] = {0};
    for (int cell = 0; cell < divided.count; cell++) {
        const Candidates value = divided.values[cell];
        const Candidates label = divided.labels[cell];
        if (!candidates_single(value) || !candidates_single(label))
            continue;
        if (values_of[candidates_lowest(label) - 1] & value)
            return false;
        values_of[candidates_lowest(label) - 1] |= value;
        labels_of[candidates_lowest(value) - 1] |= label;
    }
    for (int cell = 0; cell < divided.count; cell++) {
        const bool has_value = candidates_single(divided.values[cell]);
        const bool has_label = candidates_single(divided.labels[cell]);
        if (has_label && !has_value)
            divided.values[cell] &= ~values_of[candidates_lowest(divided.labels[cell]) - 1];
        if (has_value && !has_label)
            divided.labels[cell] &= ~labels_of[candidates_lowest(divided.values[cell]) - 1];
    }
    return true;
}

/* A region that can have no more values than it has cells has each, perhaps in just one place. */
static bool place_hidden(Divided divided, Candidates label) {
    Candidates once = 0;
    Candidates twice = 0;
    for (int cell = 0; cell < divided.count; cell++) {
        const Candidates open = divided.labels[cell] & label ? divided.values[cell] : 0;
        twice |= once & open;
        once |= open;
    }
    const Candidates hidden = candidates_count(once) == divided.size ? once & ~twice : 0;
    for (int cell = 0; hidden && cell < divided.count; cell++) {
        if (divided.labels[cell] & label && divided.values[cell] & hidden) {
            divided.labels[cell] = label;
            divided.values[cell] &= hidden;
        }
    }
    return candidates_count(once) >= divided.size;
}

bool revise_division(const AreaFinder *finder, const Constraint *constraint, Candidates *kept) {
    const int count = constraint->cell_count / 2;
    Divided divided = {.count = count, .size = constraint->division.size};
    divided.values = kept;
    divided.labels = kept + count;
    order_labels(divided);
    /* The steps below may decide cells, which the next revision then sees. */
    if (!exclude_placed(divided))
        return false;
    for (int label = 1; label <= count / divided.size; label++) {
        const Connected region = {constraint->division.sides, candidates_of(label), divided.size};
        if (!revise_area(finder, region, divided.labels, count) ||
            !place_hidden(divided, region.values))
            return false;
    }
    return true;
}

/* The shortest and the longest run of a label along an arm. */
static Range run_range(const Candidates *arm, int length, Candidates label) {
    Range run = {0, 0};
    while (run.lowest < length && arm[run.lowest] == label)
        run.lowest++;
    while (run.highest < length && arm[run.highest] & label)
        run.highest++;
    return run;
}

/* Adds to `supported` what an arm may hold if its run is within `wanted`. */
static void support_arm(const Candidates *arm, int length, Candidates label, Range wanted,
                        Candidates *supported) {
    for (int i = 0; i < length; i++)
        supported[i] |= i < wanted.lowest                           ? label
                        : i == wanted.lowest && i == wanted.highest ? arm[i] & ~label
                                                                    : arm[i];
}

/* The same for all the cells, if the second has this label. */
static void support_label(Runs runs, const Candidates *kept, Candidates label,
                          Candidates *supported) {
    Range total = {runs.base, runs.base};
    for (int arm = 0, at = 2; arm < runs.arm_count; at += runs.lengths[arm++]) {
        const Range run = run_range(kept + at, runs.lengths[arm], label);
        total = (Range){total.lowest + run.lowest, total.highest + run.highest};
    }
    const Candidates counts =
        kept[0] & candidates_up_to(total.highest) & ~candidates_up_to(total.lowest - 1);
    if (!counts)
        return;
    supported[0] |= counts;
    supported[1] |= label;
    const int may_lose = total.highest - candidates_lowest(counts);
    const int may_gain = MAX_VALUES - __builtin_clzll(counts) - total.lowest;
    for (int arm = 0, at = 2; arm < runs.arm_count; at += runs.lengths[arm++]) {
        const Range run = run_range(kept + at, runs.lengths[arm], label);
        const int slack = run.highest - run.lowest;
        const Range wanted = {may_lose < slack ? run.highest - may_lose : run.lowest,
                              may_gain < slack ? run.lowest + may_gain : run.highest};
        support_arm(kept + at, runs.lengths[arm], label, wanted, supported + at);
    }
}

void revise_runs(const Constraint *constraint, Candidates *kept, Candidates *room) {
    const size_t size = (size_t)constraint->cell_count * sizeof *kept;
    memset(room, 0, size);
    FOR_EACH_VALUE (label, kept[1])
        support_label(constraint->runs, kept, candidates_of(label), room);
    memcpy(kept, room, size);
}
