/* The encoder numbers only the placements that are still open, and an export numbers them all. */
#include "export/formula.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    Sink sink;
    Sink *target;
    Task *task;
    int *standard; /* for each of the encoder's placement variables */
    int open_count;
    int placement_count;
    Literal *clause;
    size_t capacity;
} Renamer;

static Literal rename_literal(const Renamer *renamer, Literal literal) {
    const int variable = abs(literal);
    const int renamed = variable <= renamer->open_count
                            ? renamer->standard[variable]
                            : variable - renamer->open_count + renamer->placement_count;
    return literal < 0 ? -renamed : renamed;
}

static bool rename_clause(Sink *sink, const Literal *literals, int count) {
    Renamer *renamer = (Renamer *)sink;
    Literal *clause =
        memory_reserve(renamer->clause, &renamer->capacity, (size_t)count, sizeof *clause);
    if (!clause)
        return error_no_memory(&renamer->task->error);
    renamer->clause = clause;
    for (int i = 0; i < count; i++)
        clause[i] = rename_literal(renamer, literals[i]);
    return renamer->target->add(renamer->target, clause, count);
}

/* What the presolver decided becomes unit clauses. */
static void number_placements(Renamer *renamer, const Candidates *candidates, int value_count) {
    for (Literal variable = 1; variable <= renamer->placement_count; variable++) {
        const Candidates open = candidates ? candidates[(variable - 1) / value_count] : UINT64_MAX;
        const bool possible = candidates_has(open, (variable - 1) % value_count + 1);
        if (possible && !candidates_single(open))
            renamer->standard[++renamer->open_count] = variable;
        else
            renamer->target->add(renamer->target, &(Literal){possible ? variable : -variable}, 1);
    }
}

static void block(const Export *export, Sink *sink) {
    const Puzzle *puzzle = export->task->puzzle;
    Literal clause[MAX_CELLS];
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        clause[cell] = -export_placement(puzzle->value_count, cell, export->blocked[cell]);
    sink->add(sink, clause, puzzle->cell_count);
}

bool formula_send(const Export *export, Sink *sink, int *variable_count) {
    Task *task = export->task;
    const int placement_count = task->puzzle->cell_count * task->puzzle->value_count;
    Renamer renamer = {
        .sink = {rename_clause},
        .target = sink,
        .task = task,
        .standard = task_require(task, memory_new((size_t)placement_count + 1, sizeof(int))),
        .placement_count = placement_count,
    };
    Variables variables = {0};
    if (renamer.standard) {
        number_placements(&renamer, export->recipe.candidates, task->puzzle->value_count);
        if (encode(export->network, &export->recipe, &renamer.sink, &variables, &task->error) &&
            export->blocked)
            block(export, sink);
    }
    *variable_count = variables.count - renamer.open_count + placement_count;
    variables_free(&variables);
    free(renamer.standard);
    free(renamer.clause);
    return !task->error;
}
