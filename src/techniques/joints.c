#include "techniques/joints.h"

#include <string.h>

/* Returns the new joint, or NULL if it would be too large, or no larger than the clue. */
static Condition *join(Trail *trail, const Condition *clue, Span other, Arena *arena) {
    Conditions *conditions = &trail->conditions;
    Cell cells[MAX_JOINT_CELLS];
    int count = clue->cells.count;
    if (count > MAX_JOINT_CELLS || conditions->joint_count == MAX_JOINTS)
        return NULL;
    memcpy(cells, clue->cells.cells, (size_t)count * sizeof *cells);
    for (int i = 0; i < other.count; i++) {
        int at = 0;
        while (at < count && cells[at] != other.cells[i])
            at++;
        if (at == MAX_JOINT_CELLS)
            return NULL;
        cells[at] = other.cells[i];
        count += at == count;
    }
    if (count == clue->cells.count)
        return NULL;
    Condition *joint = &conditions->joints[conditions->joint_count++];
    *joint = *clue;
    joint->revision = (Revision){0};
    joint->cells = (Span){arena_copy(arena, cells, (size_t)count, sizeof *cells), count};
    joint->combined = arena_new(arena, 2 * (size_t)count, sizeof(Candidates));
    return joint;
}

static void join_units(Trail *trail, const Condition *clue, Arena *arena) {
    for (int unit = 0; unit < trail->layout->unit_count; unit++) {
        int shared = 0;
        for (int i = 0; i < clue->cells.count; i++)
            shared += layout_unit_has(trail->layout, unit, clue->cells.cells[i]);
        Condition *joint =
            shared > 1 ? join(trail, clue, layout_unit_cells(trail->layout, unit), arena) : NULL;
        if (joint)
            joint->unit = unit;
    }
}

/* Whether they share a cell, or enough of their cells see each other to matter. */
static bool meet(const Trail *trail, Span a, Span b) {
    int seen = 0;
    for (int i = 0; i < a.count; i++) {
        for (int j = 0; j < b.count; j++) {
            if (a.cells[i] == b.cells[j])
                return true;
            seen += trail_sees(trail, a.cells[i], b.cells[j]);
        }
    }
    return seen >= MIN_SIGHTS_OF_JOINT;
}

static void join_clues(Trail *trail, const Condition *a, const Condition *b, Arena *arena) {
    Condition *joint = a->cells.count <= MAX_JOINT_CELLS && b->cells.count <= MAX_JOINT_CELLS &&
                               meet(trail, a->cells, b->cells)
                           ? join(trail, a, b->cells, arena)
                           : NULL;
    if (!joint)
        return;
    joint->constraint_count += b->constraint_count;
    Constraint *both = arena_new(arena, (size_t)joint->constraint_count, sizeof *both);
    for (int i = 0; both && i < joint->constraint_count; i++)
        both[i] =
            i < a->constraint_count ? a->constraints[i] : b->constraints[i - a->constraint_count];
    joint->constraints = both;
    joint->clue_count = 2;
    joint->clues = arena_copy(arena, (int[]){a->clues[0], b->clues[0]}, 2, sizeof(int));
}

void joints_add(Trail *trail, Arena *arena) {
    Conditions *conditions = &trail->conditions;
    const Condition *first = conditions->items + conditions->premise_count;
    const Condition *end = first;
    while (end < conditions->items + conditions->count && end->kind == CONDITION_CLUE &&
           end - first < MAX_JOINTS)
        end++;
    conditions->joints = end > first ? arena_new(arena, MAX_JOINTS, sizeof(Condition)) : NULL;
    for (const Condition *clue = first; conditions->joints && clue < end; clue++) {
        join_units(trail, clue, arena);
        for (const Condition *other = first; other < clue; other++)
            join_clues(trail, other, clue, arena);
    }
}
