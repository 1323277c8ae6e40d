#include "certificates/frozen_encoder.h"

#include "base/memory.h"

#include <inttypes.h>

Literal frozen_new_variables(FrozenEncoder *encoder, int count) {
    encoder->variable_count += encoder->stopped ? 0 : count;
    return encoder->variable_count - count + 1;
}

void frozen_push(FrozenEncoder *encoder, Literal literal) {
    Literal *clause =
        task_require(encoder->task, memory_reserve(encoder->clause, &encoder->capacity,
                                                   (size_t)encoder->length + 1, sizeof *clause));
    encoder->stopped |= !clause;
    if (!clause)
        return;
    encoder->clause = clause;
    clause[encoder->length++] = literal;
}

void frozen_end(FrozenEncoder *encoder) {
    Task *task = encoder->task;
    if (encoder->clauses->count == task->settings->max_clauses)
        error_set(&task->error, CLUECORE_ERROR_TOO_LARGE,
                  "the formula would have more than %" PRIu64 " clauses; raise --max-clauses",
                  task->settings->max_clauses);
    else if (!encoder->stopped && !clauses_add(encoder->clauses, encoder->clause, encoder->length))
        error_no_memory(&task->error);
    encoder->stopped = encoder->stopped || task->error ||
                       (encoder->clauses->count % 4096 == 0 && task_stopped(task));
    encoder->length = encoder->guard_count;
}

void frozen_implies(FrozenEncoder *encoder, Literal premise, Literal conclusion) {
    frozen_push(encoder, -premise);
    frozen_push(encoder, conclusion);
    frozen_end(encoder);
}

static void value_at_most_once(FrozenEncoder *encoder, Span span, int value) {
    for (int i = 0; i < span.count && !encoder->stopped; i++)
        for (int j = i + 1; j < span.count; j++)
            frozen_implies(encoder, frozen_placement(encoder, span.cells[i], value),
                           -frozen_placement(encoder, span.cells[j], value));
}

void frozen_distinct(FrozenEncoder *encoder, Span span) {
    if (span.count > encoder->value_count) {
        frozen_end(encoder);
        return;
    }
    for (int value = 1; value <= encoder->value_count; value++) {
        if (span.count == encoder->value_count) {
            for (int i = 0; i < span.count; i++)
                frozen_push(encoder, frozen_placement(encoder, span.cells[i], value));
            frozen_end(encoder);
        }
        value_at_most_once(encoder, span, value);
    }
}

static void one_value_in(FrozenEncoder *encoder, int cell) {
    for (int value = 1; value <= encoder->value_count; value++)
        frozen_push(encoder, frozen_placement(encoder, cell, value));
    frozen_end(encoder);
    for (int value = 1; value <= encoder->value_count; value++)
        for (int other = value + 1; other <= encoder->value_count; other++)
            frozen_implies(encoder, frozen_placement(encoder, cell, value),
                           -frozen_placement(encoder, cell, other));
}

/* Lynce and Ouaknine's extended encoding, with a clause for each pair. */
void frozen_grid(FrozenEncoder *encoder, const Layout *layout) {
    for (int cell = 0; cell < layout->cell_count && !encoder->stopped; cell++)
        one_value_in(encoder, cell);
    for (int unit = 0; unit < layout->unit_count && !encoder->stopped; unit++)
        frozen_distinct(encoder, layout_unit_cells(layout, unit));
}
