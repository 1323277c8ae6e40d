#include "propagate/revise.h"

#include "base/tuning.h"
#include "network/diagram.h"
#include "propagate/revise_sum.h"

#include <assert.h>

Reviser reviser_new(const Network *network, Strength strength, Arena *arena) {
    int cells = 0;
    int nodes = 0;
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        if (constraint->cell_count > cells)
            cells = constraint->cell_count;
        if (constraint->kind == CONSTRAINT_DIAGRAM && constraint->diagram.node_count > nodes)
            nodes = constraint->diagram.node_count;
    }
    return (Reviser){arena_new(arena, (size_t)cells, sizeof(Candidates)), 0, strength,
                     arena_new(arena, (size_t)nodes, sizeof(uint8_t))};
}

static void revise_relation(const Relation *relation, Candidates *kept) {
    Candidates supported[2] = {0, 0};
    FOR_EACH_VALUE (value, kept[0]) {
        const Candidates partners = relation->supports[0][value - 1] & kept[1];
        supported[0] |= partners ? candidates_of(value) : 0;
        supported[1] |= partners;
    }
    kept[0] = supported[0];
    kept[1] = supported[1];
}

/* Takes each decided value from the other cells. Returns the decided values. */
static Candidates exclude_decided(Candidates *kept, int count) {
    Candidates decided = 0;
    for (int i = 0; i < count; i++) {
        if (candidates_single(kept[i])) {
            kept[i] &= ~decided;
            decided |= kept[i];
        }
    }
    for (int i = 0; i < count; i++)
        if (!candidates_single(kept[i]))
            kept[i] &= ~decided;
    return decided;
}

/* A value that must occur and has one place left goes there. */
static void place_required(Candidates *kept, int count, Candidates required) {
    Candidates once = 0;
    Candidates twice = 0;
    for (int i = 0; i < count; i++) {
        twice |= once & kept[i];
        once |= kept[i];
    }
    for (int i = 0; i < count; i++) {
        const Candidates only_here = kept[i] & required & ~twice;
        if ((required & ~once) || candidates_drop_lowest(only_here))
            kept[i] = 0;
        else if (only_here)
            kept[i] = only_here;
    }
}

static bool set_fits(Candidates set, const Candidates *kept, int count) {
    Candidates reachable = 0;
    for (int i = 0; i < count; i++) {
        if (!(kept[i] & set))
            return false;
        reachable |= kept[i] & set;
    }
    return reachable == set;
}

static void revise_sets(ValueSets sets, Candidates *kept, int count) {
    const Candidates decided = exclude_decided(kept, count);
    Candidates in_any = 0;
    Candidates in_all = UINT64_MAX;
    for (int i = 0; i < sets.count; i++) {
        if (!(decided & ~sets.items[i]) && set_fits(sets.items[i], kept, count)) {
            in_any |= sets.items[i];
            in_all &= sets.items[i];
        }
    }
    for (int i = 0; i < count; i++)
        kept[i] &= in_any;
    place_required(kept, count, in_all);
}

/* Narrows the open cells to one set, with a round of naked and hidden singles. */
static bool fit_set(Candidates set, const Candidates *open, int count, Candidates *fitted) {
    Candidates once = 0;
    Candidates twice = 0;
    Candidates naked = 0;
    for (int i = 0; i < count; i++) {
        const Candidates here = open[i] & set;
        const Candidates alone = candidates_drop_lowest(here) ? 0 : here;
        if (!here || (alone & naked))
            return false;
        naked |= alone;
        twice |= once & here;
        once |= here;
    }
    if (once != set)
        return false;
    Candidates used = 0;
    for (int i = 0; i < count; i++) {
        const Candidates here = open[i] & set;
        const Candidates hidden = here & ~twice;
        fitted[i] = hidden ? hidden : candidates_drop_lowest(here) ? here & ~naked : here;
        if (candidates_drop_lowest(hidden) || !fitted[i])
            return false;
        used |= fitted[i];
    }
    return used == set;
}

static bool revise_sets_fully(ValueSets sets, Candidates *kept, int count, Candidates *required) {
    Candidates open[MAX_VALUES];
    Candidates fitted[MAX_VALUES];
    Candidates *places[MAX_VALUES];
    Candidates decided = 0;
    Candidates reachable = 0;
    int open_count = 0;
    for (int i = 0; i < count; i++) {
        const bool is_open = candidates_drop_lowest(kept[i]) != 0;
        reachable |= kept[i];
        decided |= is_open ? 0 : kept[i];
        places[open_count] = &kept[i];
        open[open_count] = kept[i];
        open_count += is_open;
    }
    if (candidates_count(decided) + open_count != count)
        return false;
    for (int i = 0; i < open_count; i++)
        *places[i] = 0;
    Candidates in_all = UINT64_MAX;
    bool any_fits = false;
    for (const Candidates *set = sets.items; set < sets.items + sets.count; set++) {
        if ((decided & ~*set) | (*set & ~reachable) ||
            !fit_set(*set ^ decided, open, open_count, fitted))
            continue;
        any_fits = true;
        in_all &= *set;
        for (int i = 0; i < open_count; i++)
            *places[i] |= fitted[i];
    }
    *required = in_all & ~decided;
    return any_fits;
}

static void revise_diagram(const Reviser *reviser, const Constraint *constraint,
                           const Candidates *candidates) {
    const Diagram *diagram = &constraint->diagram;
    diagram_mark(constraint, candidates, reviser->marks);
    for (int layer = 0; layer < constraint->cell_count; layer++) {
        Candidates on_a_path = 0;
        for (int i = diagram->layer_starts[layer]; i < diagram->layer_starts[layer + 1]; i++)
            if (edge_is_live(&diagram->edges[i], reviser->marks, UINT64_MAX))
                on_a_path |= diagram->edges[i].values;
        reviser->kept[layer] &= on_a_path;
    }
}

bool revise(Reviser *reviser, const Constraint *constraint, const Candidates *candidates) {
    Candidates *kept = reviser->kept;
    const int count = constraint->cell_count;
    for (int i = 0; i < count; i++)
        kept[i] = candidates[constraint->cells[i]];
    reviser->required = 0;

    switch (constraint->kind) {
    case CONSTRAINT_DOMAIN:
        kept[0] &= constraint->allowed;
        break;
    case CONSTRAINT_DISTINCT:
        exclude_decided(kept, count);
        break;
    case CONSTRAINT_RELATION:
        revise_relation(&constraint->relation, kept);
        break;
    case CONSTRAINT_SETS:
        if (reviser->strength == STRENGTH_PLAIN)
            revise_sets(constraint->sets, kept, count);
        else if (!revise_sets_fully(constraint->sets, kept, count, &reviser->required))
            return false;
        break;
    case CONSTRAINT_SUM:
        if (!revise_sum(&constraint->sum, kept))
            return false;
        break;
    default:
        revise_diagram(reviser, constraint, candidates);
        break;
    }
    for (int i = 0; i < count; i++) {
        assert(!(kept[i] & ~candidates[constraint->cells[i]]));
        if (!kept[i])
            return false;
    }
    return true;
}

uint64_t revision_work(const Constraint *constraint) {
    const int count = constraint->cell_count;
    if (constraint->kind == CONSTRAINT_DIAGRAM)
        return DIAGRAM_NODE_WORK * (uint64_t)constraint->diagram.layer_starts[count];
    const int sets = constraint->kind == CONSTRAINT_SETS ? constraint->sets.count : 0;
    return (uint64_t)(REVISED_CELL_WORK * count + sets);
}
