/* Steps of a trail as steps of an explanation. */
#include "explanation/explanation.h"
#include "techniques/proof.h"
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

void tell_bits(Text *text, double bits) {
    const long tenths = lround(10 * bits);
    text_printf(text, "%ld.%ld bits", tenths / 10, tenths % 10);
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
    Told told = {.technique = step->technique, .cost = (uint64_t)step_cost(step)};
    if (step->proof)
        tell_proof(trail, step, &told, arena);
    trail_take(trail, step);
    tell_reason(trail->layout, step, &told, arena);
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
