#include "propagate/revise.h"

#include "network/diagram.h"
#include "propagate/revise_sum.h"

#include <assert.h>

Reviser reviser_new(const Network *network, Arena *arena) {
    int cells = 0;
    int nodes = 0;
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        if (constraint->cell_count > cells)
            cells = constraint->cell_count;
        if (constraint->kind == CONSTRAINT_DIAGRAM && constraint->diagram.node_count > nodes)
            nodes = constraint->diagram.node_count;
    }
    return (Reviser){arena_new(arena, (size_t)cells, sizeof(Candidates)),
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

bool revise(const Reviser *reviser, const Constraint *constraint, const Candidates *candidates) {
    Candidates *kept = reviser->kept;
    const int count = constraint->cell_count;
    for (int i = 0; i < count; i++)
        kept[i] = candidates[constraint->cells[i]];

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
        revise_sets(constraint->sets, kept, count);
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
