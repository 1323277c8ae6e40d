#include "formats/iss/write_lowered.h"

#include "formats/iss/nfa.h"
#include "formats/iss/packing.h"
#include "network/automaton.h"

static Span cells_of(const Constraint *constraint) {
    return (Span){constraint->cells, constraint->cell_count};
}

static void add_name(IssOutput *output, const char *name) {
    text_add(output->text, "~_");
    iss_escape(output->text, name);
}

static void write_domain(IssOutput *output, const Constraint *constraint) {
    output_type(output, iss_type(ISS_GIVEN));
    output_given(output, constraint->cells[0], constraint->allowed);
}

static void write_sets(IssOutput *output, const Constraint *constraint) {
    output_distinct(output, cells_of(constraint));
    output_type(output, iss_type(ISS_OR));
    for (int i = 0; i < constraint->sets.count; i++) {
        Value values[MAX_VALUES];
        int count = 0;
        FOR_EACH_VALUE (value, constraint->sets.items[i])
            values[count++] = (Value)value;
        output_type(output, iss_type(ISS_CONTAIN_AT_LEAST));
        output_values(output, values, count);
        output_cells(output, cells_of(constraint));
    }
    output_type(output, iss_type(ISS_END));
}

static bool write_diagram(IssOutput *output, const Constraint *constraint, const char *name) {
    const Diagram *diagram = &constraint->diagram;
    const size_t nodes = (size_t)diagram->node_count;
    const int edge_count = diagram->layer_starts[constraint->cell_count];
    Arena arena = {0};
    Transition *transitions = arena_new(&arena, (size_t)edge_count, sizeof *transitions);
    int *firsts = arena_new(&arena, nodes + 1, sizeof *firsts);
    bool *is_start = arena_new(&arena, nodes, sizeof *is_start);
    bool *is_accepting = arena_new(&arena, nodes, sizeof *is_accepting);
    bool fits = true;
    if (transitions && firsts && is_start && is_accepting) {
        for (int i = 0; i < edge_count; i++)
            transitions[i] = (Transition){.from = diagram->edges[i].from,
                                          .to = diagram->edges[i].to,
                                          .values = diagram->edges[i].values};
        firsts[nodes] = edge_count;
        is_start[0] = is_accepting[nodes - 1] = true;
        const Machine machine = {diagram->node_count, is_start, is_accepting, transitions, firsts};
        output_type(output, iss_type(ISS_NFA));
        text_add_char(output->text, '~');
        fits = nfa_pack(output->text, &machine, output->puzzle->value_count);
        add_name(output, name);
        output_cells(output, cells_of(constraint));
    }
    output->text->failed = output->text->failed || arena.failed;
    arena_free(&arena);
    return fits;
}

/* Its target is that of the values, and ISS adds their numbers. */
static void write_sum(IssOutput *output, const Constraint *constraint) {
    const Sum *sum = &constraint->sum;
    int weights[MAX_CLUE_CELLS] = {0};
    int64_t target = sum->target;
    bool is_plain = true;
    int count = 0;
    for (const SumGroup *group = sum->groups; group < sum->groups + sum->group_count; group++) {
        for (int i = 0; i < group->count; i++)
            weights[count++] = group->weight;
        target -= (int64_t)group->count * group->weight * puzzle_value(output->puzzle, 0);
        is_plain = is_plain && group->weight == 1;
    }
    output_sum(output, cells_of(constraint), is_plain ? NULL : weights, target);
}

static bool write_constraints(IssOutput *output, const Constraint *constraints, int count,
                              const char *name);

static bool write_choice(IssOutput *output, Alternatives choice, const char *name) {
    bool fits = true;
    output_type(output, iss_type(ISS_OR));
    for (int i = 0; fits && i < choice.count; i++) {
        const size_t start = output->text->length;
        fits = write_constraints(output, choice.items[i].constraints, choice.items[i].count, name);
        output_wrap(output, start);
    }
    output_type(output, iss_type(ISS_END));
    return fits;
}

/* Pairs with one relation share an item. */
static void write_relation(IssOutput *output, const Constraint *constraint,
                           const Constraint *before, const char *name) {
    if (before && before->kind == CONSTRAINT_RELATION &&
        before->relation.supports[0] == constraint->relation.supports[0]) {
        text_add_char(output->text, '~');
    } else {
        output_type(output, iss_type(ISS_PAIR));
        output_table(output, constraint->relation);
        add_name(output, name);
    }
    output_cells(output, cells_of(constraint));
}

static bool write_constraints(IssOutput *output, const Constraint *constraints, int count,
                              const char *name) {
    bool fits = true;
    for (int i = 0; fits && i < count; i++) {
        const Constraint *constraint = &constraints[i];
        if (constraint->kind == CONSTRAINT_DOMAIN)
            write_domain(output, constraint);
        else if (constraint->kind == CONSTRAINT_DISTINCT)
            output_distinct(output, cells_of(constraint));
        else if (constraint->kind == CONSTRAINT_RELATION)
            write_relation(output, constraint, i ? constraint - 1 : NULL, name);
        else if (constraint->kind == CONSTRAINT_SETS)
            write_sets(output, constraint);
        else if (constraint->kind == CONSTRAINT_SUM)
            write_sum(output, constraint);
        else if (constraint->kind == CONSTRAINT_DIAGRAM)
            fits = write_diagram(output, constraint, name);
        else
            fits = constraint->kind == CONSTRAINT_CHOICE &&
                   write_choice(output, constraint->choice, name);
    }
    return fits;
}

/* Returns false once there is nothing more to be written. */
static bool begin(IssOutput *output, Network *network) {
    *network = (Network){.puzzle = output->puzzle, .layout = &output->layout};
    if (output->text->failed || output->obstacle.text[0])
        return false;
    output->text->failed =
        !output->layout.cell_count && !layout_init(&output->layout, output->puzzle, NULL);
    return !output->text->failed;
}

static bool finish(IssOutput *output, Network *network, const char *name) {
    output->text->failed = output->text->failed || network->arena.failed;
    output->transitions = network->transitions += output->transitions;
    const bool fits = output->text->failed || (network->transitions <= MAX_TRANSITIONS &&
                                               write_constraints(output, network->constraints,
                                                                 network->constraint_count, name));
    network_free(network);
    return fits;
}

void iss_write_lowered_clue(IssOutput *output, const Clue *clue) {
    Network network;
    if (!begin(output, &network))
        return;
    clue->kind->lower(&network, clue);
    if (!finish(output, &network, clue->name ? clue->name : clue->kind->noun))
        output_refuse(output, name_clue(output->puzzle, clue));
}

void iss_write_lowered_rule(IssOutput *output, const RuleKind *rule) {
    Cell cells[MAX_CELLS];
    for (int index = 0; rule->unit_cells; index++) {
        const Span unit = {cells, rule->unit_cells(output->puzzle, 0, index, cells)};
        if (!unit.count)
            break;
        output_distinct(output, unit);
    }
    Network network;
    if (!rule->lower || !begin(output, &network))
        return;
    rule->lower(&network);
    if (!finish(output, &network, rule->word))
        output_refuse(output, name_printf("%s", rule->phrase));
}
