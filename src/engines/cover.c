#include "engines/cover.h"

#include "base/memory.h"

enum { MAX_NODES = 20000000 };

typedef struct {
    Cover *cover;
    size_t capacity;
    int value_count;
    Candidates *allowed; /* for each cell, the values that get a row */
    int *row_nodes;      /* for each placement, a node of its row, or 0 */
    int column;          /* the head of the one being filled */
    cluecore_error **error;
} Builder;

/* Adds a node that is linked only to itself. There must be room. */
static int add_node(Builder *builder) {
    const int node = builder->cover->node_count++;
    builder->cover->nodes[node] = (Node){node, node, node, node, node, {0}};
    return node;
}

/* Makes room for the longest column: a head, and the placements of one cell and one more. */
static bool reserve_column(Builder *builder) {
    Cover *cover = builder->cover;
    if (cover->node_count > MAX_NODES)
        return error_set(builder->error, CLUECORE_ERROR_TOO_LARGE,
                         "the exact-cover matrix would have more than %d entries; use --engine "
                         "sat or backtrack",
                         MAX_NODES);
    Node *nodes = memory_reserve(cover->nodes, &builder->capacity,
                                 (size_t)cover->node_count + MAX_VALUES + 2, sizeof *nodes);
    if (!nodes)
        return error_no_memory(builder->error);
    cover->nodes = nodes;
    return true;
}

static void link_left_of(Node *nodes, int node, int other) {
    nodes[node].right = other;
    nodes[node].left = nodes[other].left;
    nodes[nodes[other].left].right = node;
    nodes[other].left = node;
}

static bool begin_column(Builder *builder, bool primary) {
    if (!reserve_column(builder))
        return false;
    builder->column = add_node(builder);
    builder->cover->column_count++;
    if (primary)
        link_left_of(builder->cover->nodes, builder->column, COVER_ROOT);
    return true;
}

static void add_placements(Builder *builder, int cell, Candidates values) {
    Node *nodes = builder->cover->nodes;
    const int head = builder->column;
    FOR_EACH_VALUE (value, values & builder->allowed[cell]) {
        const int node = add_node(builder);
        const int placement = cell * builder->value_count + value - 1;
        nodes[node] = (Node){node, node, nodes[head].up, head, head, {placement}};
        nodes[nodes[head].up].down = node;
        nodes[head].up = node;
        nodes[head].length++;
        if (builder->row_nodes[placement]) {
            link_left_of(nodes, node, builder->row_nodes[placement]);
        } else {
            builder->row_nodes[placement] = node;
            builder->cover->row_count++;
        }
    }
}

/* Where there are as many cells as values, each value must occur. */
static bool add_distinct(Builder *builder, Span span) {
    for (int value = 1; value <= builder->value_count; value++) {
        if (!begin_column(builder, span.count == builder->value_count))
            return false;
        for (int i = 0; i < span.count; i++)
            add_placements(builder, span.cells[i], candidates_of(value));
    }
    return true;
}

/* A value of the first cell shares a column with the values that it forbids in the second. Those
 * exclude each other already, so the column forbids nothing more. */
static bool add_relation(Builder *builder, const Constraint *constraint) {
    const Cell *cells = constraint->cells;
    FOR_EACH_VALUE (value, builder->allowed[cells[0]]) {
        const Candidates forbidden =
            builder->allowed[cells[1]] & ~constraint->relation.supports[0][value - 1];
        if (!forbidden)
            continue;
        if (!begin_column(builder, false))
            return false;
        add_placements(builder, cells[0], candidates_of(value));
        add_placements(builder, cells[1], forbidden);
    }
    return true;
}

static bool add_constraint(Builder *builder, const Constraint *constraint) {
    if (constraint->kind == CONSTRAINT_DISTINCT)
        return add_distinct(builder, (Span){constraint->cells, constraint->cell_count});
    return constraint->kind != CONSTRAINT_RELATION || add_relation(builder, constraint);
}

static void allow_values(Builder *builder, const Network *network, const Candidates *within) {
    for (int cell = 0; cell < network->layout->cell_count; cell++)
        builder->allowed[cell] = within ? within[cell] : candidates_up_to(builder->value_count);
    for (int i = 0; i < network->constraint_count; i++)
        if (network->constraints[i].kind == CONSTRAINT_DOMAIN)
            builder->allowed[network->constraints[i].cells[0]] &= network->constraints[i].allowed;
}

/* `order` lists the cells and then the units, whose columns tie in that order. */
static bool add_columns(Builder *builder, const EngineRun *run, const Network *network,
                        const int *order) {
    const Layout *layout = network->layout;
    for (int i = 0; i < layout->cell_count + layout->unit_count; i++) {
        const int unit = order[i] - layout->cell_count;
        if (unit >= 0 ? !add_distinct(builder, layout_unit_cells(layout, unit))
                      : !begin_column(builder, true))
            return false;
        if (unit < 0)
            add_placements(builder, order[i], UINT64_MAX);
    }
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        if (constraint->kind != CONSTRAINT_DOMAIN &&
            (run->interrupted(run->context) || !add_constraint(builder, constraint)))
            return false;
    }
    return true;
}

bool cover_init(Cover *cover, const EngineRun *run, const Network *network,
                cluecore_error **error) {
    const Layout *layout = network->layout;
    const size_t cell_count = (size_t)layout->cell_count;
    *cover = (Cover){0};
    Arena arena = {0};
    Builder builder = {.cover = cover, .value_count = layout->value_count, .error = error};
    builder.allowed = arena_new(&arena, cell_count, sizeof *builder.allowed);
    builder.row_nodes = arena_new(&arena, cell_count * (size_t)layout->value_count, sizeof(int));
    const int *order = engine_order(run, &arena, layout->cell_count + layout->unit_count);
    bool built = false;
    if (arena.failed) {
        error_no_memory(error);
    } else if (reserve_column(&builder)) {
        add_node(&builder);
        allow_values(&builder, network, run->within);
        built = add_columns(&builder, run, network, order);
    }
    arena_free(&arena);
    return built;
}
