/* Each value at most once, and exactly once where there are as many cells as values. */
#include "encodings/primitives/primitives.h"

void encode_distinct(Encoder *encoder, const Constraint *constraint) {
    const int value_count = encoder->variables->value_count;
    const Span span = {constraint->cells, constraint->cell_count};
    for (int value = 1; value <= value_count; value++) {
        Literal literals[MAX_VALUES];
        encoder_placements(encoder, span, value, literals);
        encoder_at_most_one(encoder, literals, span.count);
        if (span.count == value_count)
            encoder_at_least_one(encoder, literals, span.count);
    }
}
