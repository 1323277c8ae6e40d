/* The textbook assignment model: each cell has one value, and each unit has no value twice. A cage
 * adds its sum. Other clues come from their primitives, a decision diagram as a unit of flow.
 * A primitive with no linear form of its own is stated by its clauses. */
#include "export/linear.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    Sink sink; /* takes a clause as a row */
    const Export *export;
    RowWriter *write;
    int value_count;
    LinearSize total;
    LinearTerm *terms; /* of the row being built */
    size_t capacity;
    int count;
} Builder;

static void add_term(Builder *builder, int coefficient, int variable) {
    LinearTerm *terms = task_require(builder->export->task,
                                     memory_reserve(builder->terms, &builder->capacity,
                                                    (size_t)builder->count + 1, sizeof *terms));
    if (!terms)
        return;
    builder->terms = terms;
    terms[builder->count++] = (LinearTerm){coefficient, variable};
}

static void add_values(Builder *builder, int coefficient, int cell, Candidates values) {
    FOR_EACH_VALUE (value, values & candidates_up_to(builder->value_count))
        add_term(builder, coefficient, export_placement(builder->value_count, cell, value));
}

static void add_cells(Builder *builder, Span span, int value) {
    for (int i = 0; i < span.count; i++)
        add_values(builder, 1, span.cells[i], candidates_of(value));
}

/* The only rows that can have no terms are those that say 0 = 0. */
static void end_row(Builder *builder, Sense sense, int bound) {
    if (builder->count == 0)
        return;
    uint64_t weight = (uint64_t)abs(bound);
    for (int i = 0; i < builder->count; i++)
        weight += (uint64_t)abs(builder->terms[i].coefficient);
    builder->total.weight = weight > builder->total.weight ? weight : builder->total.weight;
    builder->total.equations += sense == ROW_EQUALS;
    builder->total.rows++;
    if (builder->write)
        builder->write(builder->export->stream, &(LinearRow){builder->total.rows, builder->terms,
                                                             builder->count, sense, bound});
    builder->count = 0;
}

static int new_variables(Builder *builder, int count) {
    builder->total.variables += count;
    return builder->total.variables - count + 1;
}

static void state_domain(Builder *builder, int cell, Candidates allowed) {
    const bool single = candidates_single(allowed);
    add_values(builder, 1, cell, single ? allowed : ~allowed);
    end_row(builder, ROW_EQUALS, single);
}

static void state_distinct(Builder *builder, Span span) {
    for (int value = 1; value <= builder->value_count; value++) {
        add_cells(builder, span, value);
        end_row(builder, span.count == builder->value_count ? ROW_EQUALS : ROW_AT_MOST, 1);
    }
}

/* A value in the first cell, and the values that it rules out in the second, exclude each other. */
static void state_relation(Builder *builder, const Constraint *constraint) {
    for (int value = 1; value <= builder->value_count; value++) {
        const Candidates enemies = ~constraint->relation.supports[0][value - 1];
        if (!(enemies & candidates_up_to(builder->value_count)))
            continue;
        add_values(builder, 1, constraint->cells[0], candidates_of(value));
        add_values(builder, 1, constraint->cells[1], enemies);
        end_row(builder, ROW_AT_MOST, 1);
    }
}

/* One set is chosen, and each value is in the cells as often as it is in that set. */
static void state_sets(Builder *builder, Span span, ValueSets sets) {
    const int first = new_variables(builder, sets.count);
    for (int i = 0; i < sets.count; i++)
        add_term(builder, 1, first + i);
    end_row(builder, ROW_EQUALS, 1);
    for (int value = 1; value <= builder->value_count; value++) {
        add_cells(builder, span, value);
        for (int i = 0; i < sets.count; i++)
            if (candidates_has(sets.items[i], value))
                add_term(builder, -1, first + i);
        end_row(builder, ROW_EQUALS, 0);
    }
}

/* Edge i has two ends: 2i + 1 leaves a node, and 2i + 2 enters one. Each node chains its ends. */
static void state_balance(Builder *builder, const Diagram *diagram, int edge_count, int first) {
    const size_t length = (size_t)diagram->node_count + 2 * (size_t)edge_count + 1;
    int *heads = task_require(builder->export->task, memory_new(length, sizeof *heads));
    if (!heads)
        return;
    int *next = heads + diagram->node_count;
    for (int end = 2 * edge_count; end > 0; end--) {
        const Edge *edge = &diagram->edges[(end - 1) / 2];
        int *head = &heads[end % 2 ? edge->from : edge->to];
        next[end] = *head;
        *head = end;
    }
    for (int node = 0; node < diagram->node_count - 1; node++) {
        for (int end = heads[node]; end; end = next[end])
            add_term(builder, end % 2 ? 1 : -1, first + (end - 1) / 2);
        end_row(builder, ROW_EQUALS, node == 0);
    }
    free(heads);
}

static void state_diagram(Builder *builder, const Constraint *constraint) {
    const Diagram *diagram = &constraint->diagram;
    const int edge_count = diagram->layer_starts[constraint->cell_count];
    const int first = new_variables(builder, edge_count);
    state_balance(builder, diagram, edge_count, first);
    for (int layer = 0; layer < constraint->cell_count; layer++) {
        for (int i = diagram->layer_starts[layer]; i < diagram->layer_starts[layer + 1]; i++) {
            add_term(builder, 1, first + i);
            add_values(builder, -1, constraint->cells[layer], diagram->edges[i].values);
            end_row(builder, ROW_AT_MOST, 0);
        }
    }
}

static void state_sum(Builder *builder, Span span, const Sum *sum) {
    const Cell *cell = span.cells;
    for (const SumGroup *group = sum->groups; group < sum->groups + sum->group_count; group++)
        for (int left = group->count; left > 0; left--, cell++)
            for (int value = 1; value <= builder->value_count; value++)
                add_values(builder, group->weight * value, *cell, candidates_of(value));
    end_row(builder, ROW_EQUALS, (int)sum->target);
}

static int by_variable(const void *a, const void *b) {
    return ((const LinearTerm *)a)->variable - ((const LinearTerm *)b)->variable;
}

/* Not all of its literals are false. A row must have a term, and no variable twice. */
static bool state_clause(Sink *sink, const Literal *literals, int count) {
    Builder *builder = (Builder *)sink;
    for (int i = 0; i < count; i++)
        add_term(builder, literals[i] < 0 ? 1 : -1, abs(literals[i]));
    qsort(builder->terms, (size_t)builder->count, sizeof *builder->terms, by_variable);
    int kept = 0;
    int negated = 0;
    bool always_holds = false;
    for (int i = 0; i < builder->count; i++) {
        const LinearTerm term = builder->terms[i];
        if (kept && builder->terms[kept - 1].variable == term.variable) {
            always_holds |= builder->terms[kept - 1].coefficient != term.coefficient;
        } else {
            builder->terms[kept++] = term;
            negated += term.coefficient > 0;
        }
    }
    builder->count = always_holds ? 0 : kept;
    if (count == 0)
        add_term(builder, 1, 1);
    end_row(builder, ROW_AT_MOST, negated - 1);
    const Settings *settings = builder->export->task->settings;
    if (builder->total.rows > settings->max_clauses)
        return error_set(&builder->export->task->error, CLUECORE_ERROR_TOO_LARGE,
                         "the program would have more than %" PRIu64 " rows (--max-clauses)",
                         settings->max_clauses);
    return builder->total.rows % 4096 || !export_stopped(builder->export);
}

static void state_by_clauses(Builder *builder, const Constraint *constraint) {
    const Export *export = builder->export;
    Recipe recipe = export->recipe;
    recipe.candidates = NULL;
    builder->total.has_clauses = true;
    encode_alone(export->network, &recipe, constraint, &builder->sink, &builder->total.variables,
                 &export->task->error);
}

static void state_constraint(Builder *builder, const Constraint *constraint) {
    const Span span = {constraint->cells, constraint->cell_count};
    switch (constraint->kind) {
    case CONSTRAINT_DOMAIN:
        state_domain(builder, span.cells[0], constraint->allowed);
        break;
    case CONSTRAINT_DISTINCT:
        state_distinct(builder, span);
        break;
    case CONSTRAINT_RELATION:
        state_relation(builder, constraint);
        break;
    case CONSTRAINT_SETS:
        state_sets(builder, span, constraint->sets);
        break;
    case CONSTRAINT_SUM:
        state_sum(builder, span, &constraint->sum);
        break;
    case CONSTRAINT_DIAGRAM:
        state_diagram(builder, constraint);
        break;
    default:
        state_by_clauses(builder, constraint);
    }
}

static void state_cage(Builder *builder, const Clue *cage) {
    if (cage->cell_count > 1)
        state_distinct(builder, clue_cells(cage));
    const Puzzle *puzzle = builder->export->task->puzzle;
    for (int i = 0; cage->value != NO_VALUE && i < cage->cell_count; i++)
        for (int value = 1; value <= builder->value_count; value++)
            if (puzzle_number(puzzle, value))
                add_values(builder, puzzle_number(puzzle, value), cage->cells[i],
                           candidates_of(value));
    end_row(builder, ROW_EQUALS, cage->value);
}

static void state_clues_and_rules(Builder *builder) {
    const Network *network = builder->export->network;
    const Puzzle *puzzle = network->puzzle;
    for (int i = 0; i <= puzzle->clue_count && !export_stopped(builder->export); i++) {
        const bool is_clue = i < puzzle->clue_count;
        if (is_clue && puzzle->clues[i].kind->is_distinct) {
            state_cage(builder, &puzzle->clues[i]);
            continue;
        }
        const int end = is_clue ? network->clue_starts[i + 1] : network->constraint_count;
        for (int at = network->clue_starts[i]; at < end; at++)
            state_constraint(builder, &network->constraints[at]);
    }
}

bool linear_send(const Export *export, RowWriter *write, LinearSize *size) {
    const Layout *layout = export->network->layout;
    Builder builder = {.sink = {state_clause},
                       .export = export,
                       .write = write,
                       .value_count = layout->value_count};
    new_variables(&builder, layout->cell_count * layout->value_count);
    for (int cell = 0; cell < layout->cell_count; cell++) {
        add_values(&builder, 1, cell, UINT64_MAX);
        end_row(&builder, ROW_EQUALS, 1);
    }
    for (int unit = 0; unit < layout->unit_count; unit++)
        state_distinct(&builder, layout_unit_cells(layout, unit));
    state_clues_and_rules(&builder);
    for (int cell = 0; export->recipe.candidates && cell < layout->cell_count; cell++)
        state_domain(&builder, cell, export->recipe.candidates[cell]);
    for (int cell = 0; export->blocked && cell < layout->cell_count; cell++)
        add_values(&builder, 1, cell, candidates_of(export->blocked[cell]));
    end_row(&builder, ROW_AT_MOST, layout->cell_count - 1);
    free(builder.terms);
    *size = builder.total;
    return !task_stopped(export->task);
}
