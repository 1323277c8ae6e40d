/* With few cells open, a sum is solved outright. Otherwise it goes by bounds, which are far tighter
 * for cells that must differ: three in one box make 6 at least, and not 3. The idea of splitting a
 * sum into such groups is from sigh's Interactive Sudoku Solver. */
#include "propagate/revise_sum.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_SOLVED_OUTRIGHT = 3 };

typedef struct {
    Candidates *values;
    int weight;
    int group;
} OpenTerm;

static inline int highest_of(Candidates set) {
    return MAX_VALUES - __builtin_clzll(set);
}

/* The set with each value v as 65 - v. */
static inline Candidates mirrored(Candidates set) {
    set = __builtin_bswap64(set);
    set = (set & UINT64_C(0x0f0f0f0f0f0f0f0f)) << 4 | (set >> 4 & UINT64_C(0x0f0f0f0f0f0f0f0f));
    set = (set & UINT64_C(0x3333333333333333)) << 2 | (set >> 2 & UINT64_C(0x3333333333333333));
    return (set & UINT64_C(0x5555555555555555)) << 1 | (set >> 1 & UINT64_C(0x5555555555555555));
}

/* The set with `amount` added to each value. */
static inline Candidates shifted(Candidates set, int64_t amount) {
    if (amount >= MAX_VALUES || amount <= -MAX_VALUES)
        return 0;
    return amount >= 0 ? set << amount : set >> -amount;
}

/* The value v with weight * v == rest, as a set. */
static inline Candidates quotient(int64_t rest, int weight) {
    if (weight == 1 || weight == -1)
        return shifted(1, rest * weight - 1);
    return rest % weight ? 0 : shifted(1, rest / weight - 1);
}

/* The values of term `a` that make `rest` with one of `b_values` in term `b`. */
static inline Candidates partners(const OpenTerm *a, const OpenTerm *b, Candidates b_values,
                                  int64_t rest) {
    if (a->weight == -b->weight && abs(a->weight) == 1)
        return shifted(b_values, rest * a->weight);
    if (a->weight == b->weight && abs(a->weight) == 1) {
        const int64_t total = rest * a->weight;
        const Candidates halves =
            a->group == b->group && total % 2 == 0 ? shifted(1, total / 2 - 1) : 0;
        return shifted(mirrored(b_values & ~halves), total - MAX_VALUES - 1);
    }
    Candidates found = 0;
    FOR_EACH_VALUE (value, b_values)
        found |= quotient(rest - (int64_t)b->weight * value, a->weight);
    return found;
}

static bool solve_three(const OpenTerm *terms, int64_t rest) {
    Candidates used[MOST_SOLVED_OUTRIGHT] = {0};
    for (Candidates left = *terms[0].values; left; left = candidates_drop_lowest(left)) {
        const Candidates first = left & -left;
        const int64_t remaining = rest - (int64_t)terms[0].weight * candidates_lowest(left);
        const Candidates second =
            *terms[1].values & ~(terms[1].group == terms[0].group ? first : 0);
        const Candidates third = *terms[2].values & ~(terms[2].group == terms[0].group ? first : 0);
        const Candidates fitting = second & partners(&terms[1], &terms[2], third, remaining);
        if (!fitting)
            continue;
        used[0] |= first;
        used[1] |= fitting;
        used[2] |= third & partners(&terms[2], &terms[1], fitting, remaining);
    }
    for (int i = 0; i < MOST_SOLVED_OUTRIGHT; i++)
        *terms[i].values = used[i];
    return used[0] != 0;
}

static bool solve_outright(const OpenTerm *terms, int count, int64_t rest) {
    if (count == 0)
        return rest == 0;
    if (count == 1)
        return (*terms->values &= quotient(rest, terms->weight)) != 0;
    if (count == MOST_SOLVED_OUTRIGHT)
        return solve_three(terms, rest);
    *terms[0].values &= partners(&terms[0], &terms[1], *terms[1].values, rest);
    *terms[1].values &= partners(&terms[1], &terms[0], *terms[0].values, rest);
    return *terms[1].values != 0;
}

/* The least that the open cells of a group can add up to, from below or, mirrored, from above. */
typedef struct {
    Candidates taken; /* the values that make it */
    int total;
    int excess; /* over what the cells would make if they could repeat */
} Packing;

/* Each cell takes the first free value from its lowest on, among those that any of them has. The
 * order of the cells does not change which values are taken. */
static inline bool pack(const Candidates *cells, int count, Packing *packing) {
    Candidates free_values = 0;
    for (int i = 0; i < count; i++)
        free_values |= cells[i];
    *packing = (Packing){0};
    for (int i = 0; i < count; i++) {
        const Candidates from_lowest = free_values & (cells[i] | -cells[i]);
        if (!from_lowest)
            return false;
        const int value = candidates_lowest(from_lowest);
        free_values ^= from_lowest & -from_lowest;
        packing->taken |= from_lowest & -from_lowest;
        packing->total += value;
        packing->excess += value - candidates_lowest(cells[i]);
    }
    return true;
}

/* Without one cell the others still make the total less the highest value taken, and less the
 * cell's lowest value and the excess. So that cell can rise above those by the slack at most. */
static inline void cap(Candidates *cells, int count, const Packing *packing, int64_t slack) {
    const int highest = highest_of(packing->taken);
    for (int i = 0; slack < MAX_VALUES && i < count; i++) {
        const int pushed = candidates_lowest(cells[i]) + packing->excess;
        cells[i] &= candidates_up_to((pushed < highest ? pushed : highest) + (int)slack);
    }
}

typedef struct {
    int count;
    Candidates *places[MAX_VALUES];
    Candidates rising[MAX_VALUES];
    Candidates falling[MAX_VALUES]; /* mirrored */
    Packing low;
    Packing high;
} OpenGroup;

/* Returns false if the group's open cells cannot all differ. */
static inline bool open_group(const SumGroup *group, Candidates *kept, OpenGroup *open) {
    open->count = 0;
    for (int i = 0; i < group->count; i++) {
        if (!candidates_drop_lowest(kept[i]))
            continue;
        open->places[open->count] = &kept[i];
        open->rising[open->count] = kept[i];
        open->falling[open->count++] = mirrored(kept[i]);
    }
    return pack(open->rising, open->count, &open->low) &&
           pack(open->falling, open->count, &open->high);
}

static bool narrow_to_bounds(const Sum *sum, Candidates *kept, int64_t rest) {
    const SumGroup *end = sum->groups + sum->group_count;
    OpenGroup open;
    int64_t above_least = rest;
    int64_t below_most = -rest;
    int64_t widest = 0; /* no cell can change the sum by more */
    Candidates *next = kept;
    for (const SumGroup *group = sum->groups; group < end; next += group++->count) {
        if (!open_group(group, next, &open))
            return false;
        const int64_t least = (int64_t)group->weight * open.low.total;
        const int64_t most =
            (int64_t)group->weight * (open.count * (MAX_VALUES + 1) - open.high.total);
        above_least -= least < most ? least : most;
        below_most += least < most ? most : least;
        const int span = open.count ? MAX_VALUES + 1 - candidates_lowest(open.high.taken) -
                                          candidates_lowest(open.low.taken)
                                    : 0;
        widest = (int64_t)abs(group->weight) * span > widest ? (int64_t)abs(group->weight) * span
                                                             : widest;
    }
    if (above_least < 0 || below_most < 0)
        return false;
    if (above_least >= widest && below_most >= widest)
        return true;
    next = kept;
    for (const SumGroup *group = sum->groups; group < end; next += group++->count) {
        open_group(group, next, &open);
        if (!open.count)
            continue;
        const int weight = abs(group->weight);
        const int64_t up = group->weight > 0 ? above_least : below_most;
        const int64_t down = group->weight > 0 ? below_most : above_least;
        cap(open.rising, open.count, &open.low, weight == 1 ? up : up / weight);
        cap(open.falling, open.count, &open.high, weight == 1 ? down : down / weight);
        for (int i = 0; i < open.count; i++)
            if (!(*open.places[i] = open.rising[i] & mirrored(open.falling[i])))
                return false;
    }
    return true;
}

bool revise_sum(const Sum *sum, Candidates *kept) {
    OpenTerm terms[MOST_SOLVED_OUTRIGHT + 1];
    int open_count = 0;
    int64_t rest = sum->target;
    Candidates *values = kept;
    for (int group = 0; group < sum->group_count; group++) {
        const int weight = sum->groups[group].weight;
        assert(sum->groups[group].count <= MAX_VALUES);
        for (int i = sum->groups[group].count; i > 0; i--, values++) {
            if (!*values)
                return false;
            if (!candidates_drop_lowest(*values)) {
                rest -= (int64_t)weight * candidates_lowest(*values);
            } else if (open_count <= MOST_SOLVED_OUTRIGHT) {
                terms[open_count++] = (OpenTerm){values, weight, group};
            }
        }
    }
    return open_count <= MOST_SOLVED_OUTRIGHT ? solve_outright(terms, open_count, rest)
                                              : narrow_to_bounds(sum, kept, rest);
}
