/* A sum as the diagram of its running totals. */
#include "encodings/primitives/primitives.h"
#include "encodings/sums/sums.h"
#include "network/sum_diagram.h"

void sums_diagram(Encoder *encoder, const Constraint *constraint) {
    Arena scratch = {0};
    const Constraint unrolled =
        sum_unrolled(constraint, encoder->variables->value_count, &encoder->transitions, &scratch);
    encoder->no_memory |= scratch.failed;
    if (scratch.failed || unrolled.kind == CONSTRAINT_SUM)
        encoder->stopped = true;
    else if (unrolled.kind == CONSTRAINT_DIAGRAM)
        encode_diagram(encoder, &unrolled);
    else
        encode_domain(encoder, &unrolled);
    arena_free(&scratch);
}
