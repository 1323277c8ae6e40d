/* A variable for each set of values, tied to "this value is in one of the cells". One set must be
 * chosen, and it then fixes every value as present or absent. */
#include "encodings/primitives/primitives.h"

#include <stdlib.h>

bool set_is_open(const Encoder *encoder, Span span, Candidates set) {
    Candidates reachable = 0;
    for (int i = 0; i < span.count; i++) {
        const Candidates open = encoder_candidates(encoder, span.cells[i]) & set;
        if (!open)
            return false;
        reachable |= open;
    }
    return reachable == set;
}

static void tie_value(Encoder *encoder, Span span, ValueSets sets, Literal first_set, int value) {
    Literal placements[MAX_VALUES];
    encoder_placements(encoder, span, value, placements);
    const Literal present = encoder_any(encoder, placements, span.count);
    for (int i = 0; i < sets.count; i++)
        encoder_binary(encoder, -(first_set + i),
                       candidates_has(sets.items[i], value) ? present : -present);
    for (int wanted = 0; wanted < 2; wanted++) {
        encoder_push(encoder, wanted ? -present : present);
        for (int i = 0; i < sets.count; i++)
            if (candidates_has(sets.items[i], value) == wanted)
                encoder_push(encoder, first_set + i);
        encoder_end(encoder);
    }
}

Literal encode_choice_of_set(Encoder *encoder, Span span, ValueSets sets) {
    const Literal first_set = encoder_new_variables(encoder, sets.count);
    for (int i = 0; i < sets.count; i++)
        encoder_push(encoder, first_set + i);
    encoder_end(encoder);
    for (int value = 1; value <= encoder->variables->value_count; value++)
        tie_value(encoder, span, sets, first_set, value);
    return first_set;
}

void encode_sets(Encoder *encoder, const Constraint *constraint) {
    const Span span = {constraint->cells, constraint->cell_count};
    Candidates *open = encoder_scratch(encoder, (size_t)constraint->sets.count, sizeof *open);
    if (!open)
        return;
    int count = 0;
    for (int i = 0; i < constraint->sets.count; i++)
        if (set_is_open(encoder, span, constraint->sets.items[i]))
            open[count++] = constraint->sets.items[i];

    encode_distinct(encoder, constraint);
    encode_choice_of_set(encoder, span, (ValueSets){open, count});
    free(open);
}
