/* An encoding that the caller plugged in, through <cluecore/amo.h>. It numbers its own variables
 * from 1, so it cannot reach the rest of the formula, and what was checked alone holds within it.
 */
#include "encodings/amo/amo.h"

#include <stdlib.h>

struct cluecore_clauses {
    Encoder *encoder;
    const Literal *literals;
    int count;
    int before; /* the formula's variables so far */
};

int cluecore_clauses_new_variable(cluecore_clauses *clauses) {
    return encoder_new_variables(clauses->encoder, 1) - clauses->before + clauses->count;
}

void cluecore_clauses_add(cluecore_clauses *clauses, const int *literals, size_t count) {
    Encoder *encoder = clauses->encoder;
    const int highest = encoder->variables->count - clauses->before + clauses->count;
    for (size_t i = 0; i < count; i++) {
        if (!literals[i] || literals[i] < -highest || literals[i] > highest) {
            encoder->misused = encoder->stopped = true;
            break;
        }
        const int variable = abs(literals[i]);
        const Literal meant = variable <= clauses->count
                                  ? clauses->literals[variable - 1]
                                  : variable - clauses->count + clauses->before;
        encoder_push(encoder, literals[i] > 0 ? meant : -meant);
    }
    encoder_end(encoder);
}

static void encode_plugged(Encoder *encoder, const Literal *literals, int count) {
    const PluggedAmo *plugged = encoder->recipe->plugged_amo;
    cluecore_clauses clauses = {encoder, literals, count, encoder->variables->count};
    plugged->encode(plugged->context, &clauses, count);
}

const AtMostOne amo_plugged = {"custom", encode_plugged};
