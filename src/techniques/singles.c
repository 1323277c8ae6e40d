/* A cell holds one value and a full unit holds each value once. So the last candidate of a cell, or
 * the last place for a value, is right; and having none is a contradiction. */
#include "base/tuning.h"
#include "techniques/patterns.h"
#include "techniques/wording.h"

typedef struct {
    Candidates once;
    Candidates twice;
} Occurrences;

static Occurrences count_places(Trail *trail, int unit) {
    const Cell *cells = trail->layout->units[unit].cells;
    Occurrences seen = {0, 0};
    for (int i = 0; i < trail->layout->value_count; i++) {
        seen.twice |= seen.once & trail->cells[cells[i]];
        seen.once |= trail->cells[cells[i]];
    }
    trail->work += SINGLE_EFFORT * (uint64_t)trail->layout->value_count;
    return seen;
}

static void find_hidden(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    /* Boxes before lines, as people look. */
    for (int unit = trail->layout->unit_count - 1; unit >= 0; unit--) {
        if (trail->unit_changed[unit] < since || !trail->layout->units[unit].is_full)
            continue;
        const Cell *cells = trail->layout->units[unit].cells;
        const Candidates twice = count_places(trail, unit).twice;
        for (int i = 0; i < trail->layout->value_count; i++) {
            const Candidates alone =
                trail->placed_by[cells[i]] < 0 ? trail->cells[cells[i]] & ~twice : 0;
            FOR_EACH_VALUE (value, alone)
                steps_add(found, &(Step){.technique = technique,
                                         .cells = {cells[i]},
                                         .units = {(uint16_t)unit},
                                         .values = {(Value)value}});
        }
    }
}

static void find_no_place(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    for (int unit = 0; unit < trail->layout->unit_count; unit++) {
        if (trail->unit_changed[unit] < since || !trail->layout->units[unit].is_full)
            continue;
        const Candidates missing =
            layout_all_values(trail->layout) & ~count_places(trail, unit).once;
        FOR_EACH_VALUE (value, missing)
            steps_add(found, &(Step){.technique = technique,
                                     .units = {(uint16_t)unit},
                                     .values = {(Value)value}});
    }
}

/* Finds the cells that have as many candidates as the technique has values: one or none. */
static void find_in_cells(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    trail->work += (uint64_t)trail->layout->cell_count;
    for (int cell = 0; cell < trail->layout->cell_count; cell++) {
        if (trail->cell_changed[cell] < since)
            continue;
        const Candidates open = trail->cells[cell];
        if (technique->value_count ? trail->placed_by[cell] < 0 && candidates_single(open) : !open)
            steps_add(found, &(Step){.technique = technique,
                                     .cells = {(Cell)cell},
                                     .values = {(Value)candidates_lowest(open)}});
    }
}

static void word_hidden(const Trail *trail, const Step *step, Text *text) {
    text_printf(text, "the %s of %s must go in %s", wording_value(trail, step).text,
                wording_unit(trail, step->units[0]).text, wording_cell(trail, step->cells[0]).text);
}

static void word_naked(const Trail *trail, const Step *step, Text *text) {
    text_printf(text, "%s can only be %s", wording_cell(trail, step->cells[0]).text,
                wording_value(trail, step).text);
}

static void word_no_place(const Trail *trail, const Step *step, Text *text) {
    text_printf(text, "%s has no place for %s", wording_unit(trail, step->units[0]).text,
                wording_value(trail, step).text);
}

static void word_empty(const Trail *trail, const Step *step, Text *text) {
    text_printf(text, "no value is left for %s", wording_cell(trail, step->cells[0]).text);
}

const Technique hidden_single = {
    .name = "hidden-single",
    .title = "hidden single",
    .cost = 1,
    .effect = EFFECT_PLACE,
    .cell_count = 1,
    .unit_count = 1,
    .value_count = 1,
    .find = find_hidden,
    .needs = marks_elsewhere_in_unit,
    .word = word_hidden,
};

const Technique naked_single = {
    .name = "naked-single",
    .title = "naked single",
    .cost = 2,
    .effect = EFFECT_PLACE,
    .cell_count = 1,
    .value_count = 1,
    .find = find_in_cells,
    .needs = marks_of_other_values,
    .word = word_naked,
};

const Technique no_place = {
    .name = "no-place",
    .title = "no place",
    .effect = EFFECT_END,
    .unit_count = 1,
    .value_count = 1,
    .find = find_no_place,
    .needs = marks_elsewhere_in_unit,
    .word = word_no_place,
};

const Technique empty_cell = {
    .name = "empty-cell",
    .title = "empty cell",
    .effect = EFFECT_END,
    .cell_count = 1,
    .find = find_in_cells,
    .needs = marks_of_other_values,
    .word = word_empty,
};
