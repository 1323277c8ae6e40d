/* Each arm's run is a number in unary, over literals that say that two cells are equal. */
#include "encodings/primitives/gates.h"
#include "encodings/primitives/primitives.h"

#include <stdlib.h>

/* The total of some arms, which start at this place among the constraint's cells. */
static Unary add_arms(Encoder *encoder, const Constraint *constraint, const int *lengths, int count,
                      int first, Literal *room) {
    if (count > 1) {
        int middle = first;
        for (int arm = 0; arm < count / 2; arm++)
            middle += lengths[arm];
        const Unary left = add_arms(encoder, constraint, lengths, count / 2, first, room);
        const Unary right =
            add_arms(encoder, constraint, lengths + count / 2, count - count / 2, middle, room);
        const int most = encoder->variables->value_count - constraint->runs.base;
        return unary_add(encoder, left, right, most > 0 ? most : 0);
    }
    Unary run = {room + first, 0};
    for (; count && run.length < lengths[0]; run.length++) {
        const Literal equal =
            gate_equal(encoder, constraint->cells[1], constraint->cells[first + run.length], true);
        run.literals[run.length] = gate_both(encoder, unary_at_least(run, run.length), equal);
    }
    return run;
}

void encode_runs(Encoder *encoder, const Constraint *constraint) {
    const Runs runs = constraint->runs;
    Literal *room = encoder_scratch(encoder, (size_t)constraint->cell_count, sizeof *room);
    if (!room)
        return;
    const Unary total = add_arms(encoder, constraint, runs.lengths, runs.arm_count, 2, room);
    const Cell counter = constraint->cells[0];
    for (int value = 1; value <= encoder->variables->value_count; value++) {
        const Literal placed = encoder_placement(encoder, counter, value);
        encoder_binary(encoder, -placed, unary_at_least(total, value - runs.base));
        encoder_binary(encoder, -placed, -unary_at_least(total, value - runs.base + 1));
    }
    free(room);
}
