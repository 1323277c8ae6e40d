#include "propagate/revise_sets.h"

Candidates exclude_decided(Candidates *kept, int count) {
    Candidates decided = 0;
    for (int i = 0; i < count; i++) {
        if (candidates_single(kept[i])) {
            kept[i] &= ~decided;
            decided |= kept[i];
        }
    }
    for (int i = 0; i < count; i++)
        if (!candidates_single(kept[i]))
            kept[i] &= ~decided;
    return decided;
}

/* A value that must occur and has one place left goes there. */
static void place_required(Candidates *kept, int count, Candidates required) {
    Candidates once = 0;
    Candidates twice = 0;
    for (int i = 0; i < count; i++) {
        twice |= once & kept[i];
        once |= kept[i];
    }
    for (int i = 0; i < count; i++) {
        const Candidates only_here = kept[i] & required & ~twice;
        if ((required & ~once) || candidates_drop_lowest(only_here))
            kept[i] = 0;
        else if (only_here)
            kept[i] = only_here;
    }
}

static bool set_fits(Candidates set, const Candidates *kept, int count) {
    Candidates reachable = 0;
    for (int i = 0; i < count; i++) {
        if (!(kept[i] & set))
            return false;
        reachable |= kept[i] & set;
    }
    return reachable == set;
}

void revise_sets(ValueSets sets, Candidates *kept, int count) {
    const Candidates decided = exclude_decided(kept, count);
    Candidates in_any = 0;
    Candidates in_all = UINT64_MAX;
    for (int i = 0; i < sets.count; i++) {
        if (!(decided & ~sets.items[i]) && set_fits(sets.items[i], kept, count)) {
            in_any |= sets.items[i];
            in_all &= sets.items[i];
        }
    }
    for (int i = 0; i < count; i++)
        kept[i] &= in_any;
    place_required(kept, count, in_all);
}

/* Several sets side by side. A comparison gives each lane all ones or none. */
enum { SET_LANES = 8 };
typedef uint16_t SetLanes __attribute__((vector_size(2 * SET_LANES)));
typedef uint64_t SetHalves __attribute__((vector_size(2 * SET_LANES)));

typedef struct {
    int count;
    uint16_t open[MAX_VALUES_TO_FIT + 1];
    SetLanes fitted[MAX_VALUES_TO_FIT]; /* for each open cell, from the sets that fit */
    SetLanes in_any;
    SetLanes not_in_all;
} Fitting;

static inline SetLanes is_empty(SetLanes lanes) {
    return (SetLanes)(lanes == 0);
}

static inline Candidates union_of(SetLanes lanes) {
    const uint64_t four = ((SetHalves)lanes)[0] | ((SetHalves)lanes)[1];
    const uint64_t two = four | four >> 32;
    return (uint16_t)(two | two >> 16);
}

/* An empty set fits nowhere, so it can fill a spare lane. */
static inline void fit_lanes(Fitting *fitting, SetLanes sets) {
    SetLanes fitted[MAX_VALUES_TO_FIT];
    SetLanes once = {0};
    SetLanes twice = {0};
    SetLanes naked = {0};
    SetLanes faults = {0};
    SetLanes used = {0};
    for (int i = 0; i < fitting->count; i++) {
        const SetLanes here = sets & fitting->open[i];
        const SetLanes alone = here & is_empty(here & (here - 1));
        faults |= alone & naked;
        naked |= alone;
        twice |= once & here;
        once |= here;
    }
    for (int i = 0; i < fitting->count; i++) {
        const SetLanes here = sets & fitting->open[i];
        const SetLanes hidden = here & ~twice;
        fitted[i] = hidden | (is_empty(hidden) & here & (~naked | is_empty(here & (here - 1))));
        faults |= (hidden & (hidden - 1)) | is_empty(fitted[i]);
        used |= fitted[i];
    }
    const SetLanes fits = is_empty(faults | (used ^ sets));
    for (int i = 0; i < fitting->count; i++)
        fitting->fitted[i] |= fitted[i] & fits;
    fitting->in_any |= sets & fits;
    fitting->not_in_all |= ~sets & fits;
}

bool fit_sets(ValueSets sets, Candidates *kept, int count, Candidates *required) {
    Fitting fitting;
    Candidates *places[MAX_VALUES_TO_FIT + 1];
    Candidates decided = 0;
    int open_count = 0;
    for (int i = 0; i < count; i++) {
        const bool is_open = candidates_drop_lowest(kept[i]) != 0;
        decided |= is_open ? 0 : kept[i];
        places[open_count] = &kept[i];
        fitting.open[open_count] = (uint16_t)kept[i];
        fitting.fitted[i] = (SetLanes){0};
        open_count += is_open;
    }
    if (candidates_count(decided) + open_count != count)
        return false;
    fitting.count = open_count;
    fitting.in_any = fitting.not_in_all = (SetLanes){0};
    for (int next = 0; next < sets.count;) {
        SetLanes lanes = {0};
        int filled = 0;
        for (; next < sets.count && filled < SET_LANES; next++) {
            const bool has_decided = !(decided & ~sets.items[next]);
            lanes[filled] = (uint16_t)((sets.items[next] ^ decided) & -(Candidates)has_decided);
            filled += has_decided;
        }
        if (!open_count && filled)
            return true;
        fit_lanes(&fitting, lanes);
    }
    for (int i = 0; i < open_count; i++)
        *places[i] = union_of(fitting.fitted[i]);
    *required = union_of(fitting.in_any) & ~union_of(fitting.not_in_all);
    return open_count > 0 && *places[0];
}
