#include "encodings/encoder.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

Literal encoder_new_variables(Encoder *encoder, int count) {
    const Literal first = encoder->variables->count + 1;
    encoder->variables->count += count;
    return first;
}

void *encoder_scratch(Encoder *encoder, size_t count, size_t size) {
    void *scratch = memory_new(count, size);
    if (!scratch)
        encoder->no_memory = encoder->stopped = true;
    return scratch;
}

static bool grow_clause(Encoder *encoder) {
    Literal *clause = memory_reserve(encoder->clause, &encoder->capacity,
                                     (size_t)encoder->length + 1, sizeof *clause);
    if (clause)
        encoder->clause = clause;
    else
        encoder->no_memory = encoder->stopped = true;
    return clause != NULL;
}

void encoder_push(Encoder *encoder, Literal literal) {
    assert(literal != 0);
    assert(abs(literal) == LITERAL_TRUE || abs(literal) <= encoder->variables->count);
    if (literal == LITERAL_TRUE)
        encoder->satisfied = true;
    else if (literal != LITERAL_FALSE &&
             ((size_t)encoder->length < encoder->capacity || grow_clause(encoder)))
        encoder->clause[encoder->length++] = literal;
}

void encoder_push_values(Encoder *encoder, int cell, Candidates values) {
    values &= encoder_candidates(encoder, cell);
    FOR_EACH_VALUE (value, values)
        encoder_push(encoder, encoder_placement(encoder, cell, value));
}

void encoder_end(Encoder *encoder) {
    if (!encoder->satisfied && !encoder->stopped)
        encoder->stopped = !encoder->sink->add(encoder->sink, encoder->clause, encoder->length);
    encoder->length = encoder->guard_count;
    encoder->satisfied = false;
}

void encoder_guard(Encoder *encoder, const int *switches, int count) {
    assert(encoder->length == encoder->guard_count && !encoder->satisfied);
    encoder->length = 0;
    for (int i = 0; i < count; i++)
        if (switches[i] < encoder->recipe->selector_count)
            encoder_push(encoder, -variables_selector(encoder->variables, switches[i]));
    encoder->guard_count = encoder->length;
}

void encoder_unit(Encoder *encoder, Literal a) {
    encoder_push(encoder, a);
    encoder_end(encoder);
}

void encoder_binary(Encoder *encoder, Literal a, Literal b) {
    encoder_push(encoder, a);
    encoder_unit(encoder, b);
}

void encoder_ternary(Encoder *encoder, Literal a, Literal b, Literal c) {
    encoder_push(encoder, a);
    encoder_binary(encoder, b, c);
}

void encoder_at_least_one(Encoder *encoder, const Literal *literals, int count) {
    for (int i = 0; i < count; i++)
        encoder_push(encoder, literals[i]);
    encoder_end(encoder);
}

/* Copies the literals that are not constant, and counts the true ones. */
static int keep_open(const Literal *literals, int count, Literal *open, int *true_count) {
    assert(count <= MAX_VALUES);
    int open_count = 0;
    *true_count = 0;
    for (int i = 0; i < count; i++) {
        if (literals[i] == LITERAL_TRUE)
            ++*true_count;
        else if (literals[i] != LITERAL_FALSE)
            open[open_count++] = literals[i];
    }
    return open_count;
}

void encoder_at_most_one(Encoder *encoder, const Literal *literals, int count) {
    Literal open[MAX_VALUES];
    int true_count = 0;
    const int open_count = keep_open(literals, count, open, &true_count);
    if (true_count > 1) {
        encoder_end(encoder);
    } else if (true_count == 1) {
        for (int i = 0; i < open_count; i++)
            encoder_unit(encoder, -open[i]);
    } else if (open_count > 1 && !encoder->stopped) {
        encoder->recipe->amo->encode(encoder, open, open_count);
    }
}

Literal encoder_any(Encoder *encoder, const Literal *literals, int count) {
    Literal open[MAX_VALUES];
    int true_count = 0;
    const int open_count = keep_open(literals, count, open, &true_count);
    if (true_count > 0)
        return LITERAL_TRUE;
    if (open_count < 2)
        return open_count ? open[0] : LITERAL_FALSE;
    const Literal any = encoder_new_variables(encoder, 1);
    for (int i = 0; i < open_count; i++)
        encoder_binary(encoder, -open[i], any);
    encoder_push(encoder, -any);
    encoder_at_least_one(encoder, open, open_count);
    return any;
}

void encoder_placements(const Encoder *encoder, Span span, int value, Literal *literals) {
    for (int i = 0; i < span.count; i++)
        literals[i] = encoder_placement(encoder, span.cells[i], value);
}
