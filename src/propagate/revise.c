#include "propagate/revise.h"

#include "base/tuning.h"
#include "propagate/revise_regions.h"
#include "propagate/revise_sets.h"
#include "propagate/revise_sum.h"

#include <assert.h>
#include <string.h>

/* The most that any of some constraints needs. */
typedef struct {
    int cells;
    int nodes;
    int edges;
    bool has_areas;
    int depth; /* of choices within choices */
} Needs;

static void measure(const Constraint *constraints, int count, int depth, Needs *needs) {
    needs->depth = depth > needs->depth ? depth : needs->depth;
    for (int index = 0; index < count; index++) {
        const Constraint *constraint = &constraints[index];
        if (constraint->cell_count > needs->cells)
            needs->cells = constraint->cell_count;
        needs->has_areas |= constraint->kind > CONSTRAINT_CHOICE;
        if (constraint->kind == CONSTRAINT_DIAGRAM) {
            const Diagram *diagram = &constraint->diagram;
            const int edges = diagram->layer_starts[constraint->cell_count];
            needs->nodes = diagram->node_count > needs->nodes ? diagram->node_count : needs->nodes;
            needs->edges = edges > needs->edges ? edges : needs->edges;
        }
        for (int i = 0; constraint->kind == CONSTRAINT_CHOICE && i < constraint->choice.count; i++)
            measure(constraint->choice.items[i].constraints, constraint->choice.items[i].count,
                    depth + 1, needs);
    }
}

static Reviser reviser_for(const Layout *layout, Needs needs, Strength strength, Arena *arena) {
    Reviser reviser = {.kept = arena_new(arena, (size_t)needs.cells, sizeof(Candidates)),
                       .fits_sets =
                           strength == STRENGTH_FULL && layout->value_count <= MAX_VALUES_TO_FIT,
                       .paths = path_finder_new(needs.cells, needs.nodes, needs.edges, arena)};
    if (needs.has_areas) {
        reviser.areas = area_finder_new(needs.cells, arena);
        reviser.room = arena_new(arena, (size_t)needs.cells, sizeof(Candidates));
    }
    if (needs.depth-- > 0) {
        const Reviser inner = reviser_for(layout, needs, strength, arena);
        reviser.supposed = arena_new(arena, (size_t)layout->cell_count, sizeof(Candidates));
        reviser.inner = arena_copy(arena, &inner, 1, sizeof inner);
    }
    return reviser;
}

Reviser reviser_new(const Network *network, Strength strength, Arena *arena) {
    Needs needs = {0};
    measure(network->constraints, network->constraint_count, 0, &needs);
    return reviser_for(network->layout, needs, strength, arena);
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

/* Narrows the supposed candidates by each of an alternative's constraints in turn. `*tried` counts
 * those that may have changed any. */
static bool suppose(Reviser *reviser, Alternative alternative, int *tried) {
    for (*tried = 0; *tried < alternative.count;) {
        const Constraint *constraint = &alternative.constraints[*tried];
        reviser->work += revision_work(constraint);
        if (!revise(reviser->inner, constraint, reviser->supposed))
            return false;
        ++*tried;
        for (int i = 0; i < constraint->cell_count; i++)
            if (!(reviser->supposed[constraint->cells[i]] &= reviser->inner->kept[i]))
                return false;
    }
    return true;
}

static void restore(Candidates *supposed, const Constraint *of, const Candidates *candidates) {
    for (int i = 0; i < of->cell_count; i++)
        supposed[of->cells[i]] = candidates[of->cells[i]];
}

/* Constructive disjunction: a cell keeps what any alternative that can still hold leaves it. */
static void revise_choice(Reviser *reviser, const Constraint *constraint,
                          const Candidates *candidates) {
    const Cell *cells = constraint->cells;
    Candidates missing = UINT64_MAX;
    memset(reviser->kept, 0, (size_t)constraint->cell_count * sizeof *reviser->kept);
    restore(reviser->supposed, constraint, candidates);
    for (int index = 0, tried = 0; missing && index < constraint->choice.count; index++) {
        const Alternative alternative = constraint->choice.items[index];
        if (suppose(reviser, alternative, &tried)) {
            missing = 0;
            for (int i = 0; i < constraint->cell_count; i++) {
                reviser->kept[i] |= reviser->supposed[cells[i]];
                missing |= reviser->kept[i] ^ candidates[cells[i]];
            }
        }
        for (int i = 0; i < tried; i++)
            restore(reviser->supposed, &alternative.constraints[i], candidates);
    }
    reviser->work += reviser->inner->work;
    reviser->inner->work = 0;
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
    case CONSTRAINT_CHOICE:
        revise_choice(reviser, constraint, candidates);
        break;
    case CONSTRAINT_CONNECTED:
        if (!revise_area(&reviser->areas, constraint->connected, kept, count))
            return false;
        break;
    case CONSTRAINT_DIVISION:
        if (!revise_division(&reviser->areas, constraint, kept))
            return false;
        break;
    case CONSTRAINT_RUNS:
        revise_runs(constraint, kept, reviser->room);
        break;
    default:
        reviser->work +=
            (uint64_t)revise_diagram(&reviser->paths, &constraint->diagram, count, kept);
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
    const int sets = constraint->kind == CONSTRAINT_SETS ? constraint->sets.count : 0;
    const int searched = constraint->kind == CONSTRAINT_CONNECTED ? count
                         : constraint->kind == CONSTRAINT_DIVISION
                             ? count / 2 / constraint->division.size * count / 2
                             : 0;
    return REVISED_CELL_WORK * (uint64_t)count + (uint64_t)sets +
           AREA_CELL_WORK * (uint64_t)searched;
}
