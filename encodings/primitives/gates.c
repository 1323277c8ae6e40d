#include "encodings/primitives/gates.h"

#include <stdlib.h>

Literal gate_or_both(Encoder *encoder, Literal otherwise, Literal a, Literal b) {
    if (otherwise == LITERAL_TRUE || a == LITERAL_FALSE || b == LITERAL_FALSE)
        return otherwise;
    if (a == LITERAL_TRUE && b == LITERAL_TRUE)
        return LITERAL_TRUE;
    if (otherwise == LITERAL_FALSE && (a == LITERAL_TRUE || b == LITERAL_TRUE))
        return a == LITERAL_TRUE ? b : a;
    const Literal gate = encoder_new_variables(encoder, 1);
    encoder_binary(encoder, -otherwise, gate);
    encoder_ternary(encoder, -a, -b, gate);
    encoder_ternary(encoder, -gate, otherwise, a);
    encoder_ternary(encoder, -gate, otherwise, b);
    return gate;
}

Literal gate_holds_any(Encoder *encoder, int cell, Candidates values) {
    const Candidates open = encoder_candidates(encoder, cell);
    const Candidates others = open & ~values;
    const bool by_others = candidates_count(others) < candidates_count(open & values);
    Literal literals[MAX_VALUES] = {0};
    int count = 0;
    FOR_EACH_VALUE (value, by_others ? others : open & values)
        literals[count++] = encoder_placement(encoder, cell, value);
    const Literal any = encoder_any(encoder, literals, count);
    FOR_EACH_VALUE (value, count < 2 ? 0 : by_others ? open & values : others)
        encoder_binary(encoder, -encoder_placement(encoder, cell, value), -any);
    return by_others ? -any : any;
}

Unary unary_add(Encoder *encoder, Unary a, Unary b, int most) {
    const int length = a.length + b.length < most ? a.length + b.length : most;
    const Literal first = encoder_new_variables(encoder, length);
    for (int i = 0; i <= a.length && !encoder->stopped; i++) {
        for (int j = 0; j <= b.length && i + j <= length + 1; j++) {
            if (i + j > 0)
                encoder_ternary(encoder, -unary_at_least(a, i), -unary_at_least(b, j),
                                i + j > length ? LITERAL_FALSE : first + i + j - 1);
            if (i + j < length)
                encoder_ternary(encoder, unary_at_least(a, i + 1), unary_at_least(b, j + 1),
                                -(first + i + j));
        }
    }
    for (int i = 0; i < length; i++)
        a.literals[i] = first + i;
    return (Unary){a.literals, length};
}

Unary unary_count(Encoder *encoder, Literal *literals, int count, int most) {
    if (count == 1 && most == 0)
        encoder_unit(encoder, -literals[0]);
    if (count < 2)
        return (Unary){literals, count};
    const Unary left = unary_count(encoder, literals, count / 2, most);
    const Unary right = unary_count(encoder, literals + count / 2, count - count / 2, most);
    return unary_add(encoder, left, right, most);
}

static void define_equal(Encoder *encoder, int a, int b, Literal equal) {
    Literal clause[3];
    Encoder unguarded = *encoder;
    unguarded.clause = clause;
    unguarded.capacity = 3;
    unguarded.length = unguarded.guard_count = 0;
    for (int value = 1; value <= encoder->variables->value_count; value++) {
        const Literal in_a = encoder_placement(encoder, a, value);
        const Literal in_b = encoder_placement(encoder, b, value);
        encoder_ternary(&unguarded, -in_a, -in_b, equal);
        encoder_ternary(&unguarded, -equal, -in_a, in_b);
        encoder_ternary(&unguarded, -equal, in_a, -in_b);
    }
    encoder->stopped = unguarded.stopped;
}

Literal gate_equal(Encoder *encoder, int a, int b, bool is_defined) {
    const Candidates of_a = encoder_candidates(encoder, a);
    const Candidates of_b = encoder_candidates(encoder, b);
    if (a == b || candidates_single(of_a | of_b))
        return LITERAL_TRUE;
    const size_t cells = (size_t)encoder->variables->cell_count;
    if (!encoder->equalities && !encoder->stopped)
        encoder->equalities = encoder_scratch(encoder, cells * cells / 2, sizeof(Literal));
    if (!encoder->equalities || !(of_a & of_b))
        return LITERAL_FALSE;
    Literal *known = &encoder->equalities[pair_index(a, b)];
    if (!*known)
        *known = -encoder_new_variables(encoder, 1);
    if (is_defined && *known < 0)
        define_equal(encoder, a, b, *known = -*known);
    return abs(*known);
}
