/* The grid: Lynce and Ouaknine's extended encoding, with a clause for each pair. */
#include "certificates/v1_encoder.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

Literal v1_new_variables(V1Encoder *encoder, int count) {
    encoder->variable_count += encoder->stopped ? 0 : count;
    return encoder->variable_count - count + 1;
}

void v1_push(V1Encoder *encoder, Literal literal) {
    Literal *clause =
        task_require(encoder->task, memory_reserve(encoder->clause, &encoder->capacity,
                                                   (size_t)encoder->length + 1, sizeof *clause));
    encoder->stopped |= !clause;
    if (!clause)
        return;
    encoder->clause = clause;
    clause[encoder->length++] = literal;
}

void v1_end(V1Encoder *encoder) {
    Task *task = encoder->task;
    if (encoder->clauses->count == task->settings->max_clauses)
        error_set(&task->error, CLUECORE_ERROR_TOO_LARGE,
                  "the formula would have more than %" PRIu64 " clauses; raise --max-clauses",
                  task->settings->max_clauses);
    else if (!encoder->stopped && !clauses_add(encoder->clauses, encoder->clause, encoder->length))
        error_no_memory(&task->error);
    encoder->stopped = encoder->stopped || task->error ||
                       (encoder->clauses->count % 4096 == 0 && task_stopped(task));
    encoder->length = 0;
}

void v1_implies(V1Encoder *encoder, Literal premise, Literal conclusion) {
    v1_push(encoder, -premise);
    v1_push(encoder, conclusion);
    v1_end(encoder);
}

static void value_at_most_once(V1Encoder *encoder, Span span, int value) {
    for (int i = 0; i < span.count && !encoder->stopped; i++)
        for (int j = i + 1; j < span.count; j++)
            v1_implies(encoder, v1_placement(encoder, span.cells[i], value),
                       -v1_placement(encoder, span.cells[j], value));
}

void v1_distinct(V1Encoder *encoder, Span span) {
    if (span.count > encoder->size) {
        v1_end(encoder);
        return;
    }
    for (int value = 1; value <= encoder->size; value++) {
        if (span.count == encoder->size) {
            for (int i = 0; i < span.count; i++)
                v1_push(encoder, v1_placement(encoder, span.cells[i], value));
            v1_end(encoder);
        }
        value_at_most_once(encoder, span, value);
    }
}

static void one_value_in(V1Encoder *encoder, int cell) {
    for (int value = 1; value <= encoder->size; value++)
        v1_push(encoder, v1_placement(encoder, cell, value));
    v1_end(encoder);
    for (int value = 1; value <= encoder->size; value++)
        for (int other = value + 1; other <= encoder->size; other++)
            v1_implies(encoder, v1_placement(encoder, cell, value),
                       -v1_placement(encoder, cell, other));
}

bool v1_formula(Task *task, const Value *blocked, Clauses *clauses) {
    const Puzzle *puzzle = task->puzzle;
    V1Encoder encoder = {.task = task, .puzzle = puzzle, .size = puzzle->size, .clauses = clauses};
    Layout layout;
    encoder.stopped = !layout_init(&layout, puzzle, &task->error);
    encoder.variable_count = puzzle->cell_count * puzzle->size;
    for (int cell = 0; cell < puzzle->cell_count && !encoder.stopped; cell++)
        one_value_in(&encoder, cell);
    for (int unit = 0; unit < layout.unit_count && !encoder.stopped; unit++)
        v1_distinct(&encoder, (Span){layout.units[unit].cells, puzzle->size});
    layout_free(&layout);
    v1_rules(&encoder);
    for (int i = 0; i < puzzle->clue_count && !encoder.stopped; i++)
        v1_clue(&encoder, &puzzle->clues[i]);
    for (int cell = 0; blocked && cell < puzzle->cell_count; cell++)
        v1_push(&encoder, -v1_placement(&encoder, cell, blocked[cell]));
    if (blocked)
        v1_end(&encoder);
    free(encoder.clause);
    return !task_stopped(task);
}
