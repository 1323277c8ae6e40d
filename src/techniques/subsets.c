/* Naked and hidden subsets. If k cells of a unit have k values between them, no other cell of it
 * has those. If k values have k cells of a full unit between them, those cells have no other value.
 */
#include "techniques/patterns.h"
#include "techniques/wording.h"

static void complete_hidden(const HallSearch *search, Candidates values, Candidates places,
                            Step *step) {
    const Cell *cells = search->trail->layout->units[step->units[0]].cells;
    int count = 0;
    FOR_EACH_VALUE (place, places)
        step->cells[count++] = cells[place - 1];
    count = 0;
    FOR_EACH_VALUE (value, values)
        step->values[count++] = (Value)value;
}

static void complete_naked(const HallSearch *search, Candidates places, Candidates values,
                           Step *step) {
    complete_hidden(search, values, places, step);
}

static void find(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    const bool naked = technique->needs == marks_of_other_values;
    for (int unit = trail->layout->unit_count - 1; unit >= 0; unit--) {
        if (trail->unit_changed[unit] < since || !(naked || trail->layout->units[unit].is_full))
            continue;
        HallSearch search = {.trail = trail,
                             .found = found,
                             .step = {.technique = technique, .units = {(uint16_t)unit}},
                             .order = technique->cell_count,
                             .item_count = trail->layout->units[unit].cell_count,
                             .complete = naked ? complete_naked : complete_hidden};
        for (int i = 0; i < search.item_count; i++) {
            const Candidates open = trail->cells[trail->layout->units[unit].cells[i]];
            if (naked)
                search.options[i] = open;
            else
                FOR_EACH_VALUE (value, open)
                    search.options[value - 1] |= candidates_of(i + 1);
        }
        hall_search(&search);
    }
}

static void word_naked(const Trail *trail, const Step *step, Text *text) {
    wording_cells(trail, (Span){step->cells, step->technique->cell_count}, text);
    text_add(text, " have only ");
    wording_values(trail, step_values(step), text);
    text_printf(text, " between them, which uses those up in %s",
                wording_unit(trail, step->units[0]).text);
}

static void word_hidden(const Trail *trail, const Step *step, Text *text) {
    text_add(text, "the ");
    wording_values(trail, step_values(step), text);
    text_printf(text, " of %s fit only in ", wording_unit(trail, step->units[0]).text);
    wording_cells(trail, (Span){step->cells, step->technique->cell_count}, text);
}

#define SUBSET(order)                                                                              \
    .band = (order) == 2 ? CLUECORE_BAND_MEDIUM : CLUECORE_BAND_HARD, .tier = TIER_PATTERN,        \
    .effect = EFFECT_REMOVE, .cell_count = (order), .unit_count = 1, .value_count = (order),       \
    .find = find, .conclude = wording_so_removed
#define NAKED .needs = marks_of_other_values, .removes = marks_elsewhere_in_unit, .word = word_naked
#define HIDDEN                                                                                     \
    .needs = marks_elsewhere_in_unit, .removes = marks_of_other_values, .word = word_hidden

const Technique naked_pair = {"naked-pair", "naked pair", .cost = 10, SUBSET(2), NAKED};
const Technique hidden_pair = {"hidden-pair", "hidden pair", .cost = 12, SUBSET(2), HIDDEN};
const Technique naked_triple = {"naked-triple", "naked triple", .cost = 16, SUBSET(3), NAKED};
const Technique hidden_triple = {"hidden-triple", "hidden triple", .cost = 20, SUBSET(3), HIDDEN};
const Technique naked_quad = {"naked-quad", "naked quad", .cost = 36, SUBSET(4), NAKED};
const Technique hidden_quad = {"hidden-quad", "hidden quad", .cost = 40, SUBSET(4), HIDDEN};
