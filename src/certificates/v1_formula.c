/* The grid: Lynce and Ouaknine's extended encoding, with a clause for each pair. */
#include "certificates/v1_encoder.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

Literal plain_new_variables(Plain *plain, int count) {
    plain->variable_count += plain->stopped ? 0 : count;
    return plain->variable_count - count + 1;
}

void plain_push(Plain *plain, Literal literal) {
    Literal *clause =
        task_require(plain->task, memory_reserve(plain->clause, &plain->capacity,
                                                 (size_t)plain->length + 1, sizeof *clause));
    plain->stopped |= !clause;
    if (!clause)
        return;
    plain->clause = clause;
    clause[plain->length++] = literal;
}

void plain_end(Plain *plain) {
    Task *task = plain->task;
    if (plain->clauses->count == task->settings->max_clauses)
        error_set(&task->error, CLUECORE_ERROR_TOO_LARGE,
                  "the formula would have more than %" PRIu64 " clauses; raise --max-clauses",
                  task->settings->max_clauses);
    else if (!plain->stopped && !clauses_add(plain->clauses, plain->clause, plain->length))
        error_no_memory(&task->error);
    plain->stopped =
        plain->stopped || task->error || (plain->clauses->count % 4096 == 0 && task_stopped(task));
    plain->length = 0;
}

void plain_implies(Plain *plain, Literal premise, Literal conclusion) {
    plain_push(plain, -premise);
    plain_push(plain, conclusion);
    plain_end(plain);
}

static void value_at_most_once(Plain *plain, Span span, int value) {
    for (int i = 0; i < span.count && !plain->stopped; i++)
        for (int j = i + 1; j < span.count; j++)
            plain_implies(plain, plain_placement(plain, span.cells[i], value),
                          -plain_placement(plain, span.cells[j], value));
}

void plain_distinct(Plain *plain, Span span) {
    if (span.count > plain->size) {
        plain_end(plain);
        return;
    }
    for (int value = 1; value <= plain->size; value++) {
        if (span.count == plain->size) {
            for (int i = 0; i < span.count; i++)
                plain_push(plain, plain_placement(plain, span.cells[i], value));
            plain_end(plain);
        }
        value_at_most_once(plain, span, value);
    }
}

static void one_value_in(Plain *plain, int cell) {
    for (int value = 1; value <= plain->size; value++)
        plain_push(plain, plain_placement(plain, cell, value));
    plain_end(plain);
    for (int value = 1; value <= plain->size; value++)
        for (int other = value + 1; other <= plain->size; other++)
            plain_implies(plain, plain_placement(plain, cell, value),
                          -plain_placement(plain, cell, other));
}

bool plain_formula(Task *task, const Value *blocked, Clauses *clauses) {
    const Puzzle *puzzle = task->puzzle;
    Plain plain = {.task = task, .puzzle = puzzle, .size = puzzle->size, .clauses = clauses};
    Layout layout;
    plain.stopped = !layout_init(&layout, puzzle, &task->error);
    plain.variable_count = puzzle->cell_count * puzzle->size;
    for (int cell = 0; cell < puzzle->cell_count && !plain.stopped; cell++)
        one_value_in(&plain, cell);
    for (int unit = 0; unit < layout.unit_count && !plain.stopped; unit++)
        plain_distinct(&plain, (Span){layout.units[unit].cells, puzzle->size});
    layout_free(&layout);
    plain_rules(&plain);
    for (int i = 0; i < puzzle->clue_count && !plain.stopped; i++)
        plain_clue(&plain, &puzzle->clues[i]);
    for (int cell = 0; blocked && cell < puzzle->cell_count; cell++)
        plain_push(&plain, -plain_placement(&plain, cell, blocked[cell]));
    if (blocked)
        plain_end(&plain);
    free(plain.clause);
    return !task_stopped(task);
}
