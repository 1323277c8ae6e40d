/* Gent's support encoding: a value in one cell needs one of its partners in the other, so unit
 * propagation keeps arc consistency. Where a value has one enemy, a binary clause says as much. */
#include "encodings/primitives/primitives.h"

#include <assert.h>

static Candidates enemies(const Encoder *encoder, const Constraint *constraint, int side,
                          int value) {
    return encoder_candidates(encoder, constraint->cells[1 - side]) &
           ~constraint->relation.supports[side][value - 1];
}

static void encode_value(Encoder *encoder, const Constraint *constraint, int side, int value) {
    const int other = constraint->cells[1 - side];
    const Candidates against = enemies(encoder, constraint, side, value);
    const Literal placement = encoder_placement(encoder, constraint->cells[side], value);
    if (candidates_single(against)) {
        const int enemy = candidates_lowest(against);
        const bool written = side == 1 && candidates_single(enemies(encoder, constraint, 0, enemy));
        if (!written)
            encoder_binary(encoder, -placement, -encoder_placement(encoder, other, enemy));
    } else if (against) {
        encoder_push(encoder, -placement);
        encoder_push_values(encoder, other, ~against);
        encoder_end(encoder);
    }
}

void encode_relation(Encoder *encoder, const Constraint *constraint) {
    assert(constraint->cell_count == 2 && constraint->cells[0] != constraint->cells[1]);
    for (int side = 0; side < 2; side++) {
        const Candidates open = encoder_candidates(encoder, constraint->cells[side]);
        FOR_EACH_VALUE (value, open)
            encode_value(encoder, constraint, side, value);
    }
}
