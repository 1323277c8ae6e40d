#include "network/interchange.h"

#include "network/lower.h"

/* `pair` has two values. */
static Candidates swapped(Candidates set, Candidates pair) {
    return candidates_single(set & pair) ? set ^ pair : set;
}

static bool relation_allows(Relation relation, int value_count, Candidates pair) {
    for (int value = 1; value <= value_count; value++) {
        const int image = candidates_lowest(swapped(candidates_of(value), pair));
        if (relation.supports[0][image - 1] != swapped(relation.supports[0][value - 1], pair))
            return false;
    }
    return true;
}

static bool sets_allow(ValueSets sets, Candidates pair) {
    for (int i = 0; i < sets.count; i++) {
        const Candidates image = swapped(sets.items[i], pair);
        int at = image == sets.items[i] ? i : 0;
        while (at < sets.count && sets.items[at] != image)
            at++;
        if (at == sets.count)
            return false;
    }
    return true;
}

static bool diagram_allows(Diagram diagram, int layers, Candidates pair) {
    for (int i = 0; i < diagram.layer_starts[layers]; i++)
        if (candidates_single(diagram.edges[i].values & pair))
            return false;
    return true;
}

static bool constraint_allows(const Constraint *constraint, int value_count, Candidates pair) {
    switch (constraint->kind) {
    case CONSTRAINT_DOMAIN:
        return !candidates_single(constraint->allowed & pair);
    case CONSTRAINT_RELATION:
        return relation_allows(constraint->relation, value_count, pair);
    case CONSTRAINT_SETS:
        return sets_allow(constraint->sets, pair);
    case CONSTRAINT_DIAGRAM:
        return diagram_allows(constraint->diagram, constraint->cell_count, pair);
    default:
        return constraint->kind == CONSTRAINT_DISTINCT;
    }
}

static bool network_allows(const Network *network, Candidates pair) {
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        if (!constraint->implied &&
            !constraint_allows(constraint, network->layout->value_count, pair))
            return false;
    }
    return true;
}

/* The order prunes soonest in the full unit where the values have the fewest cells to go to. NULL
 * if no unit is full. */
static const Unit *tightest_unit(const Network *network, Candidates values) {
    const Layout *layout = network->layout;
    bool closed[MAX_CELLS] = {false};
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        if (constraint->kind == CONSTRAINT_DOMAIN && !(constraint->allowed & values))
            closed[constraint->cells[0]] = true;
    }
    const Unit *tightest = NULL;
    int most = -1;
    for (const Unit *unit = layout->units; unit < layout->units + layout->unit_count; unit++) {
        int count = 0;
        for (int i = 0; i < unit->cell_count; i++)
            count += closed[unit->cells[i]];
        if (unit->is_full && count > most) {
            most = count;
            tightest = unit;
        }
    }
    return tightest;
}

/* If a swaps with b and with c, then b swaps with c. So one value can speak for its class. */
Interchange interchange_find(const Network *network) {
    Interchange interchange = {.count = 0};
    Candidates left = candidates_up_to(network->layout->value_count);
    while (left) {
        const Candidates first = candidates_of(candidates_lowest(left));
        Candidates values = first;
        FOR_EACH_VALUE (value, candidates_drop_lowest(left))
            if (network_allows(network, first | candidates_of(value)))
                values |= candidates_of(value);
        left &= ~values;
        const Unit *unit = values == first ? NULL : tightest_unit(network, values);
        if (unit)
            interchange.classes[interchange.count++] = (ValueClass){values, unit};
    }
    return interchange;
}

static bool order_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    int last = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        const int value = grid[clue->cells[i]];
        if (!candidates_has(clue->allowed, value))
            continue;
        if (value < last)
            return false;
        last = value;
    }
    return true;
}

/* The state is the class's last value so far, or 0. */
static State order_step(const void *context, int position, State last, int value) {
    const Clue *clue = context;
    if (candidates_has(clue->allowed, value)) {
        if (value != candidates_next(clue->allowed, (int)last))
            return REJECT;
        last = value;
    }
    const bool unfinished = candidates_next(clue->allowed, (int)last) != 0;
    return position == clue->cell_count - 1 && unfinished ? REJECT : last;
}

static void order_lower(Network *network, const Clue *clue) {
    lower_automaton(network, clue_cells(clue), order_step, clue);
}

Clue interchange_clue(const ValueClass *class) {
    static const ClueKind order = {
        .key = "order",
        .word = "order",
        .noun = "order of interchangeable values",
        .shape = SHAPE_SET,
        .holds = order_holds,
        .lower = order_lower,
    };
    return (Clue){.kind = &order,
                  .value = NO_VALUE,
                  .cells = class->unit->cells,
                  .cell_count = class->unit->cell_count,
                  .allowed = class->values};
}

bool interchange_order(const Interchange *interchange, Network *network, cluecore_error **error) {
    network->guards = NULL;
    network->guard_count = 0;
    network->implied = NULL;
    for (int i = 0; i < interchange->count; i++) {
        const Clue clue = interchange_clue(&interchange->classes[i]);
        order_lower(network, &clue);
    }
    if (network->transitions > MAX_TRANSITIONS)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                         "breaking symmetry needs more than %d steps of decision diagrams",
                         MAX_TRANSITIONS);
    return !network->arena.failed || error_no_memory(error);
}

uint64_t interchange_factor(const Interchange *interchange) {
    uint64_t factor = 1;
    for (int i = 0; i < interchange->count; i++)
        for (int k = candidates_count(interchange->classes[i].values); k > 1; k--)
            if (__builtin_mul_overflow(factor, (uint64_t)k, &factor))
                return UINT64_MAX;
    return factor;
}
