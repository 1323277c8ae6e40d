/* A totalizer whose terms are groups of cells that all differ, with a variable for each set of
 * values that a group can hold. So the formula knows that three cells of a row add up to at least
 * 6, which a solver would otherwise have to learn by cases. */
#include "base/tuning.h"
#include "encodings/primitives/primitives.h"
#include "encodings/sums/partial_sums.h"
#include "encodings/sums/sums.h"

/* Candidates with gaps can leave many branches that end in no set. */
enum { MAX_BRANCHES = 64 * MAX_GROUP_SETS };

typedef struct {
    Span span;
    int weight;
} Group;

/* The search for a group's sets. */
typedef struct {
    const Encoder *encoder;
    Group group;
    int64_t lowest; /* the amounts that let the other groups reach the target */
    int64_t highest;
    int branches;
    int count;
    Candidates sets[MAX_GROUP_SETS];
    Choice choices[MAX_GROUP_SETS];
} Sets;

static Candidates values_in(const Encoder *encoder, Span span) {
    Candidates values = 0;
    for (int i = 0; i < span.count; i++)
        values |= encoder_candidates(encoder, span.cells[i]);
    return values;
}

/* The least or the greatest that `count` of these values can add to the sum. */
static int64_t extreme(Candidates values, int count, int weight, bool greatest) {
    for (int spare = candidates_count(values) - count; greatest == (weight > 0) && spare > 0;
         spare--)
        values = candidates_drop_lowest(values);
    int64_t total = 0;
    for (; count > 0; count--, values = candidates_drop_lowest(values))
        total += candidates_lowest(values);
    return total * weight;
}

/* Extends `chosen` by `count` values from `rest`. Returns false if there are too many ways. */
static bool list_sets(Sets *sets, Candidates chosen, int64_t amount, Candidates rest, int count) {
    const int weight = sets->group.weight;
    if (candidates_count(rest) < count ||
        amount + extreme(rest, count, weight, false) > sets->highest ||
        amount + extreme(rest, count, weight, true) < sets->lowest)
        return true;
    if (count > 0) {
        const int value = candidates_lowest(rest);
        rest = candidates_drop_lowest(rest);
        return ++sets->branches <= MAX_BRANCHES &&
               list_sets(sets, chosen | candidates_of(value), amount + (int64_t)weight * value,
                         rest, count - 1) &&
               list_sets(sets, chosen, amount, rest, count);
    }
    if (!set_is_open(sets->encoder, sets->group.span, chosen))
        return true;
    if (sets->count == MAX_GROUP_SETS)
        return false;
    sets->sets[sets->count] = chosen;
    sets->choices[sets->count++].amount = amount;
    return true;
}

static int64_t group_extreme(const Encoder *encoder, Group group, bool greatest) {
    return extreme(values_in(encoder, group.span), group.span.count, group.weight, greatest);
}

/* Returns false if the group has too many sets. Its amount is from `lowest` to `highest`. */
static bool add_as_sets(Terms *terms, Group group, int64_t lowest, int64_t highest) {
    Encoder *encoder = terms->encoder;
    Sets sets = {.encoder = encoder, .group = group, .lowest = lowest, .highest = highest};
    if (!list_sets(&sets, 0, 0, values_in(encoder, group.span), group.span.count))
        return false;
    const Literal first =
        encode_choice_of_set(encoder, group.span, (ValueSets){sets.sets, sets.count});
    for (int i = 0; i < sets.count; i++)
        sets.choices[i].literal = first + i;
    terms_add(terms, sets.choices, sets.count);
    return true;
}

static void add_group(Terms *terms, Group group, int64_t lowest, int64_t highest) {
    const Span span = group.span;
    if (span.count == 1) {
        terms_add_cell(terms, span.cells[0], group.weight);
    } else if (!terms->encoder->stopped && !add_as_sets(terms, group, lowest, highest)) {
        const int half = span.count / 2;
        const Group halves[] = {{{span.cells, half}, group.weight},
                                {{span.cells + half, span.count - half}, group.weight}};
        for (int i = 0; i < 2; i++)
            add_group(terms, halves[i], lowest - group_extreme(terms->encoder, halves[1 - i], true),
                      highest - group_extreme(terms->encoder, halves[1 - i], false));
    }
}

static Group next_group(const Constraint *constraint, int index, Group before) {
    const SumGroup group = constraint->sum.groups[index];
    return (Group){{index ? before.span.cells + before.span.count : constraint->cells, group.count},
                   group.weight};
}

void sums_groups(Encoder *encoder, const Constraint *constraint) {
    /* Cells differ because of their unit, which may be off if it has a selector. */
    if (encoder_units_can_be_off(encoder)) {
        sums_totalizer(encoder, constraint);
        return;
    }
    int64_t most_missing = constraint->sum.target;
    int64_t least_missing = constraint->sum.target;
    Group group = {0};
    for (int i = 0; i < constraint->sum.group_count; i++) {
        group = next_group(constraint, i, group);
        most_missing -= group_extreme(encoder, group, false);
        least_missing -= group_extreme(encoder, group, true);
    }
    Terms terms = terms_begin(encoder, constraint);
    for (int i = 0; i < constraint->sum.group_count; i++) {
        group = next_group(constraint, i, group);
        add_group(&terms, group, least_missing + group_extreme(encoder, group, true),
                  most_missing + group_extreme(encoder, group, false));
    }
    terms_end(&terms);
}
