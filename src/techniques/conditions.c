#include "techniques/conditions.h"

#include "network/sum_diagram.h"

/* Lists each cell of the constraints once. `listed` is all zero before and after. */
static void gather_cells(Condition *condition, Candidates *listed, Arena *arena) {
    const Constraint *constraints = condition->constraints;
    size_t room = 0;
    for (int i = 0; i < condition->constraint_count; i++)
        room += (size_t)constraints[i].cell_count;
    Cell *cells = arena_new(arena, room, sizeof *cells);
    Candidates *memory = arena_new(arena, 4 * room, sizeof *memory);
    if (!cells || !memory)
        return;
    int count = 0;
    for (int i = 0; i < condition->constraint_count; i++)
        for (int j = 0; j < constraints[i].cell_count; j++)
            if (!listed[constraints[i].cells[j]]++)
                cells[count++] = constraints[i].cells[j];
    for (int i = 0; i < count; i++)
        listed[cells[i]] = 0;
    condition->cells = (Span){cells, count};
    condition->revision = (Revision){.seen = memory, .kept = memory + room};
    condition->combined = memory + 2 * room;
}

static Condition *begin(Conditions *conditions, ConditionKind kind, const Constraint *first,
                        int count) {
    Condition *condition = &conditions->items[conditions->count++];
    *condition = (Condition){.kind = kind,
                             .active = true,
                             .constraints = first,
                             .constraint_count = count,
                             .cells = {first->cells, first->cell_count},
                             .clues = first->guards,
                             .clue_count = kind == CONDITION_RULE ? 0 : 1};
    return condition;
}

static void add_clues(Conditions *conditions, const Network *network, ConditionKind kind,
                      Arena *arena) {
    for (int i = 0; i < network->puzzle->clue_count; i++) {
        const int count = network->clue_starts[i + 1] - network->clue_starts[i];
        if (count == 0)
            continue;
        const Constraint *first = &network->constraints[network->clue_starts[i]];
        /* Marks that nothing can meet do need a step. */
        const bool is_premise = network->puzzle->clues[i].kind->shape == SHAPE_CELL && count == 1 &&
                                first->kind == CONSTRAINT_DOMAIN && first->allowed;
        if (is_premise != (kind == CONDITION_PREMISE))
            continue;
        Condition *condition = begin(conditions, kind, first, count);
        if (!is_premise)
            gather_cells(condition, conditions->scratch, arena);
    }
}

static void add_rule(Conditions *conditions, const Network *network, const Constraint *pair,
                     Arena *arena) {
    const Rule rule = (Rule)(pair->guards[0] - network->puzzle->clue_count);
    if (!rule_at(rule)->is_negative && pair->cell_count == 2 &&
        constraint_is_distinct(pair, network->layout->value_count) &&
        conditions->rivals[pair->cells[0]].count < MAX_RIVALS &&
        conditions->rivals[pair->cells[1]].count < MAX_RIVALS) {
        for (int side = 0; side < 2; side++) {
            Rivals *rivals = &conditions->rivals[pair->cells[side]];
            rivals->cells[rivals->count++] = pair->cells[1 - side];
        }
        return;
    }
    Condition *condition = begin(conditions, CONDITION_RULE, pair, 1);
    condition->rule = rule;
    gather_cells(condition, conditions->scratch, arena);
}

/* A total of clues that share a cell would be hard to follow. */
static bool clues_overlap(const Puzzle *puzzle, const Implied *total) {
    bool taken[MAX_CELLS] = {false};
    for (int i = 0; i < total->clue_count; i++) {
        const Span span = clue_cells(&puzzle->clues[total->clues[i]]);
        for (int j = 0; j < span.count; j++) {
            if (taken[span.cells[j]])
                return true;
            taken[span.cells[j]] = true;
        }
    }
    return false;
}

static void add_total(Conditions *conditions, const Network *network, const Constraint *first,
                      int count, Arena *arena) {
    if (clues_overlap(network->puzzle, first->implied))
        return;
    Condition *condition = begin(conditions, CONDITION_TOTAL, first, count);
    condition->clues = first->implied->clues;
    condition->clue_count = first->implied->clue_count;
    /* A sum that no values can meet is broken whatever its cells hold. */
    if (first->kind == CONSTRAINT_DOMAIN)
        condition->cells.count = 0;
    else
        gather_cells(condition, conditions->scratch, arena);
}

/* A view of the network in which a sum rules out every value that no way to make it uses. */
static Network with_unrolled_sums(const Network *network, Arena *arena) {
    Network view = *network;
    view.constraints = arena_new(arena, (size_t)network->constraint_count, sizeof(Constraint));
    view.constraint_count = view.constraints ? network->constraint_count : 0;
    for (int i = 0; i < view.constraint_count; i++)
        view.constraints[i] = sum_unrolled(&network->constraints[i], network->layout->value_count,
                                           &view.transitions, arena);
    return view;
}

Conditions conditions_new(const Network *lowered, Arena *arena) {
    const Network view = with_unrolled_sums(lowered, arena);
    if (arena->failed)
        return (Conditions){0};
    const Network *network = &view;
    const size_t cells = (size_t)network->layout->cell_count;
    Conditions conditions = {
        .layout = network->layout,
        .items = arena_new(arena, (size_t)network->constraint_count, sizeof(Condition)),
        .rivals = arena_new(arena, cells, sizeof(Rivals)),
        .scratch = arena_new(arena, cells, sizeof(Candidates)),
        .outsiders = {arena_new(arena, cells, sizeof(Mark)), 0},
        .reviser = reviser_new(network, STRENGTH_PLAIN, arena),
    };
    if (arena->failed)
        return conditions;
    add_clues(&conditions, network, CONDITION_PREMISE, arena);
    conditions.premise_count = conditions.count;
    add_clues(&conditions, network, CONDITION_CLUE, arena);
    int end = network->clue_starts[network->puzzle->clue_count];
    while (end < network->constraint_count) {
        const int start = end++;
        const Constraint *first = &network->constraints[start];
        while (first->implied && end < network->constraint_count &&
               network->constraints[end].implied == first->implied)
            end++;
        if (first->implied)
            add_total(&conditions, network, first, end - start, arena);
        else
            add_rule(&conditions, network, first, arena);
    }
    return conditions;
}
