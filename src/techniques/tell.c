#include "techniques/tell.h"

#include "techniques/proof.h"
#include "techniques/technique.h"
#include "techniques/wording.h"

#include <math.h>
#include <string.h>

double tell_uncertainty(const Trail *trail) {
    double bits = 0;
    for (int cell = 0; cell < trail->layout->cell_count; cell++)
        if (candidates_drop_lowest(trail->cells[cell]))
            bits += log2(candidates_count(trail->cells[cell]));
    return bits;
}

/* NULL `units` are the consecutive ones from `first` on. */
static UnitList list_units(const Layout *layout, const uint16_t *units, int first, int count,
                           Arena *arena) {
    UnitName *names = count ? arena_new(arena, (size_t)count, sizeof *names) : NULL;
    for (int i = 0; names && i < count; i++)
        names[i] = layout->units[units ? units[i] : first + i].name;
    return (UnitList){names, count};
}

static void tell_reason(const Layout *layout, const Step *step, Told *told, Arena *arena) {
    const Technique *technique = step->technique;
    const Condition *condition = step->condition;
    const Span cells = condition ? condition->cells : (Span){step->cells, technique->cell_count};
    told->cells =
        (Span){arena_copy(arena, cells.cells, (size_t)cells.count, sizeof(Cell)), cells.count};
    memcpy(told->values, step->values, sizeof told->values);
    told->cover = list_units(layout, step->cover, 0, technique->cover_count, arena);
    if (!condition) {
        told->units = list_units(layout, step->units, 0, technique->unit_count, arena);
        return;
    }
    const Implied *total = condition->constraints->implied;
    if (total)
        told->units = list_units(layout, NULL, total->first_unit, total->unit_count, arena);
    told->clues =
        (ClueList){arena_copy(arena, condition->clues, (size_t)condition->clue_count, sizeof(int)),
                   condition->clue_count};
    told->rule = condition->kind == CONDITION_RULE ? rule_at(condition->rule)->word : NULL;
}

Span tell_cells(const bool *marked, int cell_count, Arena *arena) {
    Cell cells[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < cell_count; cell++)
        if (marked[cell])
            cells[count++] = (Cell)cell;
    return (Span){arena_copy(arena, cells, (size_t)count, sizeof(Cell)), count};
}

static void mark_span(Span span, bool *marked) {
    for (int i = 0; i < span.count; i++)
        marked[span.cells[i]] = true;
}

/* The clues on single cells that the last step rests on directly. */
static ClueList cite_premises(Trail *trail, Arena *arena) {
    const Marks premises = trail_premises(trail, trail->steps.count - 1);
    int clues[MAX_CITED];
    int count = 0;
    for (const Mark *mark = premises.items; mark < premises.items + premises.count; mark++) {
        FOR_EACH_VALUE (value, mark->values) {
            const int cause = trail_cause(trail, mark->cell, value);
            if (cause >= trail->premise_count || count == MAX_CITED)
                continue;
            const int clue = trail->steps.items[cause].condition->clues[0];
            int at = 0;
            while (at < count && clues[at] != clue)
                at++;
            clues[at] = clue;
            count += at == count;
        }
    }
    return (ClueList){arena_copy(arena, clues, (size_t)count, sizeof(int)), count};
}

/* A step with no cells of its own is about its units. */
static void light(Trail *trail, const Step *step, Told *told, Arena *arena) {
    bool marked[MAX_CELLS] = {false};
    const Implied *total = step->condition ? step->condition->constraints->implied : NULL;
    mark_span(told->cells, marked);
    for (int i = 0; !told->cells.count && i < told->units.count; i++)
        mark_span(layout_unit_cells(trail->layout, total ? total->first_unit + i : step->units[i]),
                  marked);
    told->lit_cells = tell_cells(marked, trail->layout->cell_count, arena);
    told->lit_clues = step->condition ? told->clues : cite_premises(trail, arena);
}

static Told tell(Trail *trail, const Step *step, bool is_inner, Arena *arena);

static void tell_proof(Trail *trail, const Step *step, Told *told, Arena *arena) {
    const Steps steps = step->proof->steps;
    const Step assumed = step_assuming(step->cells[0], step->values[0]);
    const int base = trail->steps.count;
    Told *inner = arena_new(arena, (size_t)steps.count + 1, sizeof *inner);
    if (!inner)
        return;
    told->inner = inner;
    inner[told->inner_count++] = tell(trail, &assumed, true, arena);
    for (int i = 0; i < steps.count; i++)
        inner[told->inner_count++] = tell(trail, &steps.items[i], true, arena);
    trail_undo(trail, base);
}

static Told tell(Trail *trail, const Step *step, bool is_inner, Arena *arena) {
    Told told = {.technique = step->technique,
                 .name = step->technique->name,
                 .cost = (uint64_t)step_cost(step),
                 .places = step->technique->effect == EFFECT_PLACE,
                 .value_count = step->technique->value_count};
    if (step->proof)
        tell_proof(trail, step, &told, arena);
    trail_take(trail, step);
    tell_reason(trail->layout, step, &told, arena);
    if (!arena->failed)
        light(trail, step, &told, arena);
    told.uncertainty = tell_uncertainty(trail);
    told.removed = trail_last_removed(trail);
    told.removed.items =
        arena_copy(arena, told.removed.items, (size_t)told.removed.count, sizeof(Mark));
    Text text = {0};
    /* Inner steps have no numbers to refer to, and follow closely on each other. */
    wording_of_last_step(trail, !is_inner, &text);
    told.text = wording_sentence(&text, arena);
    return told;
}

Told tell_step(Trail *trail, const Step *step, Arena *arena) {
    return tell(trail, step, false, arena);
}
