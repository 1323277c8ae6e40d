#include "encodings/sums/sums.h"

#include "base/memory.h"
#include "base/tuning.h"
#include "encodings/primitives/primitives.h"

#include <math.h>
#include <string.h>

static const SumEncoding encodings[] = {
    {"diagram", sums_diagram},
    {"totalizer", sums_totalizer},
    {"groups", sums_groups},
};

const char *sums_name(size_t index) {
    if (index == 0)
        return "auto";
    return index <= COUNT_OF(encodings) ? encodings[index - 1].name : NULL;
}

const SumEncoding *sums_find(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(encodings); i++)
        if (strcmp(name, encodings[i].name) == 0)
            return &encodings[i];
    /* It is never far behind, and on long sums far ahead: see docs/encodings.md. */
    return sums_find("groups");
}

void encode_sum(Encoder *encoder, const Constraint *constraint) {
    encoder->recipe->sums->encode(encoder, constraint);
}

/* Each cell brings at most one layer of a diagram, or one term and one addition. */
uint64_t sums_most_clauses(const Constraint *constraint, int value_count) {
    const double values = value_count;
    double totals = 2; /* more than any part of the sum can take */
    for (int i = 0; i < constraint->sum.group_count; i++) {
        const SumGroup group = constraint->sum.groups[i];
        totals += fabs((double)group.weight) * group.count * (values - 1);
    }
    const double layer = totals * (3 * values + 2) + values;
    const double term = (MAX_GROUP_SETS + values) * (values + 4);
    const double addition = totals * (totals / 2 + 1);
    return (uint64_t)fmin(constraint->cell_count * fmax(layer, term + addition), 0x1p40);
}
