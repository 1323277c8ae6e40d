/* What a step rests on, in words. */
#include "base/tuning.h"
#include "techniques/technique.h"
#include "techniques/wording.h"

#include <string.h>

/* The different things that one step rests on. */
typedef struct {
    const Trail *trail;
    const Step *step;
    Name cited[MAX_CITED];
    int count;
    bool more;
    int filled_count; /* cells of the unit that have another value */
    int last_filled;
} Reasons;

static Name name_cause(const Reasons *reasons, int cause, int cell) {
    const Trail *trail = reasons->trail;
    const Puzzle *puzzle = trail->puzzle;
    const Step *step = &trail->steps.items[cause];
    if (cause < trail->premise_count && step->cells[0] == cell)
        return name_clue(puzzle, &puzzle->clues[step->condition->clues[0]]);
    if (step->technique->effect != EFFECT_PLACE || step->cells[0] == cell)
        return name_printf("step %d", cause - trail->premise_count + 1);
    const int unit = layout_shared_unit(trail->layout, cell, step->cells[0]);
    if (!reasons->step->technique->unit_count && unit >= 0)
        return wording_unit(trail, unit);
    return name_printf("%s=%s", wording_cell(trail, step->cells[0]).text,
                       wording_value(trail, step).text);
}

static void cite(Reasons *reasons, int cell, int value) {
    const Trail *trail = reasons->trail;
    if (!step_has_cell(reasons->step, cell) && trail->placed_by[cell] >= 0 && trail->cells[cell]) {
        reasons->filled_count++;
        reasons->last_filled = cell;
        return;
    }
    const Name name = name_cause(reasons, trail_cause(trail, cell, value), cell);
    for (int i = 0; i < reasons->count; i++)
        if (strcmp(reasons->cited[i].text, name.text) == 0)
            return;
    if (reasons->count < MAX_CITED)
        reasons->cited[reasons->count++] = name;
    else
        reasons->more = true;
}

static void add_reasons(Trail *trail, Text *text) {
    Reasons reasons = {.trail = trail, .step = trail_last(trail)};
    const Marks premises = trail_premises(trail, trail->steps.count - 1);
    for (int i = 0; i < premises.count; i++)
        FOR_EACH_VALUE (value, premises.items[i].values)
            cite(&reasons, premises.items[i].cell, value);
    const size_t count = (size_t)reasons.count + reasons.more;
    text_add(text, count ? ", because of " : "");
    for (size_t i = 0; i < count; i++) {
        text_separate(text, i, count, "and");
        text_add(text, i < (size_t)reasons.count ? reasons.cited[i].text : "others");
    }
    const bool is_end = reasons.step->technique == &no_place;
    if (reasons.filled_count == 1 && is_end)
        text_printf(
            text, ", and %s is %s", wording_cell(trail, reasons.last_filled).text,
            name_value(trail->puzzle, candidates_lowest(trail->cells[reasons.last_filled])).text);
    else if (reasons.filled_count && (!count || is_end))
        text_add(text,
                 count ? ", and its other cells are filled" : ", as its other cells are filled");
}

void wording_of_last_step(Trail *trail, bool reasons, Text *text) {
    const Step *step = trail_last(trail);
    const Technique *technique = step->technique;
    technique->word(trail, step, text);
    /* The others rest on too much to list. */
    if (reasons && technique->tier != TIER_PATTERN && !step->condition && !step->proof)
        add_reasons(trail, text);
    if (technique->conclude)
        technique->conclude(trail, step, text);
}
