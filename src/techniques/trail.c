#include "techniques/trail.h"

#include "base/tuning.h"

Steps steps_new(const Layout *layout, Arena *arena) {
    const int capacity = layout->cell_count * (layout->value_count + 1) + 1;
    return (Steps){arena_new(arena, (size_t)capacity, sizeof(Step)), 0, capacity};
}

Trail trail_new(const Network *network, Arena *arena) {
    const Layout *layout = network->layout;
    const size_t cells = (size_t)layout->cell_count;
    const size_t candidates = cells * (size_t)layout->value_count;
    const Steps steps = steps_new(layout, arena);
    Trail trail = {.puzzle = network->puzzle, .layout = layout, .steps = steps};
    trail.conditions = conditions_new(network, arena);
    trail.cells = arena_new(arena, cells, sizeof(Candidates));
    trail.placed_by = arena_new(arena, cells, sizeof(int));
    trail.removed_by = arena_new(arena, candidates, sizeof(int));
    trail.removed.items = arena_new(arena, candidates, sizeof(Mark));
    trail.starts = arena_new(arena, (size_t)steps.capacity, sizeof(int));
    trail.scratch.items = arena_new(arena, cells, sizeof(Mark));
    trail.cell_changed = arena_new(arena, cells, sizeof(Moment));
    trail.unit_changed = arena_new(arena, (size_t)layout->unit_count, sizeof(Moment));
    return trail;
}

void trail_start(Trail *trail) {
    for (int cell = 0; cell < trail->layout->cell_count; cell++) {
        trail->cells[cell] = layout_all_values(trail->layout);
        trail->placed_by[cell] = -1;
    }
    for (int i = 0; i < trail->conditions.premise_count; i++) {
        Condition *condition = &trail->conditions.items[i];
        const Candidates allowed = condition->constraints->allowed;
        const Step step = {.technique =
                               candidates_single(allowed) ? &premise_given : &premise_marks,
                           .condition = condition,
                           .cells = {condition->cells.cells[0]},
                           .values = {(Value)candidates_lowest(allowed)}};
        if (condition->active)
            trail_take(trail, &step);
    }
    trail->premise_count = trail->steps.count;
}

/* Leaves in `scratch` only the candidates that are still there. Returns whether there are any. */
static bool keep_present(Trail *trail) {
    const Marks all = trail->scratch;
    trail->scratch.count = 0;
    trail->work += TRAIL_OFFER_EFFORT + TRAIL_OFFER_MARK_EFFORT * (uint64_t)all.count;
    for (int i = 0; i < all.count; i++) {
        const Candidates present = all.items[i].values & trail->cells[all.items[i].cell];
        if (present)
            marks_add(&trail->scratch, all.items[i].cell, present);
    }
    return trail->scratch.count > 0;
}

bool trail_allows(Trail *trail, const Step *step) {
    const Technique *technique = step->technique;
    const Candidates open = trail->cells[step->cells[0]];
    trail->scratch.count = 0;
    if (technique->effect == EFFECT_PLACE) {
        const bool is_empty = trail->placed_by[step->cells[0]] < 0;
        /* A given that clashes is taken all the same, and leaves its cell without a value. */
        if (candidates_has(open, step->values[0]) ? !is_empty
                                                  : technique != &premise_given || !open)
            return false;
    }
    if (technique->needs)
        technique->needs(trail, step, &trail->scratch);
    if (keep_present(trail) || (technique->holds && !technique->holds(trail, step)))
        return false;
    if (technique->effect != EFFECT_REMOVE)
        return true;
    technique->removes(trail, step, &trail->scratch);
    return keep_present(trail);
}

static void remove_values(Trail *trail, int cell, Candidates values) {
    const Candidates removed = trail->cells[cell] & values;
    if (!removed)
        return;
    FOR_EACH_VALUE (value, removed)
        trail->removed_by[cell * trail->layout->value_count + value - 1] = trail->steps.count;
    trail->cells[cell] &= ~removed;
    marks_add(&trail->removed, cell, removed);
    trail->cell_changed[cell] = trail->now;
    const CellUnits *of_cell = &trail->layout->of_cell[cell];
    for (int i = 0; i < of_cell->count; i++)
        trail->unit_changed[of_cell->units[i]] = trail->now;
    trail->work += TRAIL_REMOVAL_EFFORT;
}

static void place(Trail *trail, int cell, int value) {
    const Layout *layout = trail->layout;
    const Candidates placed = candidates_of(value);
    remove_values(trail, cell, ~placed);
    if (!trail->cells[cell])
        return;
    trail->placed_by[cell] = trail->steps.count;
    trail->placed_count++;
    trail->work += TRAIL_PLACEMENT_EFFORT * (uint64_t)layout->value_count;
    for (int i = 0; i < layout->of_cell[cell].count; i++) {
        const Span peers = layout_unit_cells(layout, layout->of_cell[cell].units[i]);
        for (int j = 0; j < peers.count; j++)
            if ((trail->cells[peers.cells[j]] & placed) && peers.cells[j] != cell)
                remove_values(trail, peers.cells[j], placed);
    }
    const Rivals *rivals = &trail->conditions.rivals[cell];
    for (int i = 0; i < rivals->count; i++)
        remove_values(trail, rivals->cells[i], placed);
}

bool trail_take(Trail *trail, const Step *step) {
    if (!trail_allows(trail, step))
        return false;
    trail->now++;
    trail->starts[trail->steps.count] = trail->removed.count;
    for (int i = 0; i < trail->scratch.count; i++)
        remove_values(trail, trail->scratch.items[i].cell, trail->scratch.items[i].values);
    if (step->technique->effect == EFFECT_PLACE)
        place(trail, step->cells[0], step->values[0]);
    steps_add(&trail->steps, step);
    return true;
}

void trail_undo(Trail *trail, int count) {
    while (trail->steps.count > count) {
        const int last = --trail->steps.count;
        const int cell = trail->steps.items[last].cells[0];
        if (trail->placed_by[cell] == last) {
            trail->placed_by[cell] = -1;
            trail->placed_count--;
        }
        while (trail->removed.count > trail->starts[last]) {
            const Mark mark = trail->removed.items[--trail->removed.count];
            trail->cells[mark.cell] |= mark.values;
        }
    }
}

Marks trail_premises(Trail *trail, int step) {
    const Step *taken = &trail->steps.items[step];
    Marks marks = {trail->scratch.items, 0};
    if (taken->technique->needs)
        taken->technique->needs(trail, taken, &marks);
    trail->work += TRAIL_PREMISE_EFFORT * (uint64_t)marks.count;
    for (Mark *mark = marks.items; mark < marks.items + marks.count; mark++) {
        mark->values &= layout_all_values(trail->layout);
        /* A condition names all that its cells lack by now. */
        const Candidates named = taken->condition ? mark->values : 0;
        FOR_EACH_VALUE (value, named)
            if (trail_cause(trail, mark->cell, value) >= step)
                mark->values = candidates_remove(mark->values, value);
    }
    return marks;
}

Marks trail_last_removed(const Trail *trail) {
    const int start = trail->starts[trail->steps.count - 1];
    return (Marks){trail->removed.items + start, trail->removed.count - start};
}

bool trail_sees(const Trail *trail, int a, int b) {
    const Rivals *rivals = &trail->conditions.rivals[a];
    for (int i = 0; i < rivals->count; i++)
        if (rivals->cells[i] == b)
            return true;
    return a != b && layout_shared_unit(trail->layout, a, b) >= 0;
}
