/* A variable for each alternative guards its clauses, as a selector guards a clue's. */
#include "encodings/primitives/primitives.h"

void encode_choice(Encoder *encoder, const Constraint *constraint) {
    const Alternatives choice = constraint->choice;
    const Literal first = encoder_new_variables(encoder, choice.count);
    for (int i = 0; i < choice.count; i++)
        encoder_push(encoder, first + i);
    encoder_end(encoder);

    const int outer_guards = encoder->guard_count;
    for (int index = 0; index < choice.count && !encoder->stopped; index++) {
        encoder_push(encoder, -(first + index));
        encoder->guard_count = encoder->length;
        for (int i = 0; i < choice.items[index].count && !encoder->stopped; i++)
            encode_constraint(encoder, &choice.items[index].constraints[i]);
        encoder->length = encoder->guard_count = outer_guards;
    }
}
