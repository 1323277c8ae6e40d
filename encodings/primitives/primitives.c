#include "encodings/primitives/primitives.h"

void encode_constraint(Encoder *encoder, const Constraint *constraint) {
    static void (*const encodings[CONSTRAINT_KIND_COUNT])(Encoder *, const Constraint *) = {
        [CONSTRAINT_DOMAIN] = encode_domain,     [CONSTRAINT_DISTINCT] = encode_distinct,
        [CONSTRAINT_RELATION] = encode_relation, [CONSTRAINT_SETS] = encode_sets,
        [CONSTRAINT_DIAGRAM] = encode_diagram,   [CONSTRAINT_SUM] = encode_sum,
        [CONSTRAINT_CHOICE] = encode_choice,
    };
    encodings[constraint->kind](encoder, constraint);
}
