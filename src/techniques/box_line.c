/* Where a full unit has a value only in the cells that it shares with another, the rest of the
 * other cannot have it. That is called claiming if the first unit is a row or column, else
 * pointing. */
#include "base/tuning.h"
#include "techniques/patterns.h"
#include "techniques/wording.h"

static void find(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    const Layout *layout = trail->layout;
    trail->work += BOX_LINE_SCAN_EFFORT * (uint64_t)layout->crossing_count;
    for (int i = 0; i < layout->crossing_count; i++) {
        const Crossing *crossing = &layout->crossings[i];
        for (int side = 0; side < 2; side++) {
            const int unit = crossing->units[side];
            const bool is_line = unit < layout->line_count;
            if (is_line != (technique == &claiming) || trail->unit_changed[unit] < since ||
                !layout->units[unit].is_full)
                continue;
            const Candidates confined = layout_outside(layout, crossing, 1 - side, trail->cells) &
                                        ~layout_outside(layout, crossing, side, trail->cells);
            trail->work += BOX_LINE_EFFORT * (uint64_t)layout->value_count;
            FOR_EACH_VALUE (value, confined)
                steps_add(found, &(Step){.technique = technique,
                                         .units = {(uint16_t)unit},
                                         .cover = {(uint16_t)crossing->units[1 - side]},
                                         .values = {(Value)value}});
        }
    }
}

/* With no place at all there is a contradiction to report instead. */
static bool has_place(Trail *trail, const Step *step) {
    const Span span = layout_unit_cells(trail->layout, step->units[0]);
    for (int i = 0; i < span.count; i++)
        if (candidates_has(trail->cells[span.cells[i]], step->values[0]))
            return true;
    return false;
}

static void word(const Trail *trail, const Step *step, Text *text) {
    text_printf(text, "the %s of %s must lie in %s", wording_value(trail, step).text,
                wording_unit(trail, step->units[0]).text, wording_unit(trail, step->cover[0]).text);
}

#define BOX_LINE                                                                                   \
    .band = CLUECORE_BAND_MEDIUM, .tier = TIER_CROSSING, .effect = EFFECT_REMOVE, .unit_count = 1, \
    .cover_count = 1, .value_count = 1, .find = find, .needs = marks_outside_cover,                \
    .holds = has_place, .removes = marks_outside_units, .word = word,                              \
    .conclude = wording_so_cover_lacks

const Technique pointing = {"pointing", "pointing", .cost = 6, BOX_LINE};
const Technique claiming = {"claiming", "claiming", .cost = 7, BOX_LINE};
