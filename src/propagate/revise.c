#include "propagate/revise.h"

#include "base/tuning.h"
#include "network/diagram.h"
#include "propagate/revise_sets.h"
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
    return (Reviser){arena_new(arena, (size_t)cells, sizeof(Candidates)), 0,
                     strength == STRENGTH_FULL && network->layout->value_count <= MAX_VALUES_TO_FIT,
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
        if (!reviser->fits_sets)
            revise_sets(constraint->sets, kept, count);
        else if (!fit_sets(constraint->sets, kept, count, &reviser->required))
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
    return REVISED_CELL_WORK * (uint64_t)count + (uint64_t)sets;
}
