/* If k full rows of a grid have a value only in k columns, they supply it to each of those, so the
 * rest of the columns cannot have it. The same goes with rows and columns swapped. */
#include "base/tuning.h"
#include "techniques/patterns.h"
#include "techniques/wording.h"

/* The step comes in with the grid's first line of each direction, as its unit and its cover. */
static void complete(const HallSearch *search, Candidates lines, Candidates across, Step *step) {
    int count = 0;
    FOR_EACH_VALUE (line, lines)
        step->units[count++] = (uint16_t)(search->step.units[0] + line - 1);
    count = 0;
    FOR_EACH_VALUE (line, across)
        step->cover[count++] = (uint16_t)(search->step.cover[0] + line - 1);
}

static void find_in_lines(HallSearch search, int first, int first_across) {
    Trail *trail = search.trail;
    const Unit *units = trail->layout->units;
    if (!units[first].is_full)
        return;
    search.step.units[0] = (uint16_t)first;
    search.step.cover[0] = (uint16_t)first_across;
    search.item_count = units[first_across].cell_count;
    for (int line = 0; line < search.item_count; line++) {
        const Span span = layout_unit_cells(trail->layout, first + line);
        for (int i = 0; i < span.count; i++)
            if (candidates_has(trail->cells[span.cells[i]], search.step.values[0]))
                search.options[line] |= candidates_of(i + 1);
    }
    trail->work += FISH_CELL_EFFORT * (uint64_t)(search.item_count * units[first].cell_count);
    hall_search(&search);
}

static void find(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    (void)since;
    const Canvas *canvas = &trail->puzzle->canvas;
    HallSearch search = {.trail = trail,
                         .found = found,
                         .step = {.technique = technique},
                         .order = technique->unit_count,
                         .complete = complete};
    for (int grid = 0; trail->layout->line_count && grid < canvas->grid_count; grid++) {
        const int first_row = grid * canvas->grid_rows;
        const int first_column = trail->layout->row_count + grid * canvas->grid_columns;
        for (int value = 1; value <= trail->layout->value_count; value++) {
            search.step.values[0] = (Value)value;
            find_in_lines(search, first_row, first_column);
            find_in_lines(search, first_column, first_row);
        }
    }
}

static void word(const Trail *trail, const Step *step, Text *text) {
    text_printf(text, "the %ss of ", wording_value(trail, step).text);
    wording_units(trail, step->units, step->technique->unit_count, text);
    text_add(text, " must lie in ");
    wording_units(trail, step->cover, step->technique->cover_count, text);
    text_add(text, ", one in each");
}

#define FISH(order)                                                                                \
    .band = CLUECORE_BAND_HARD, .tier = TIER_PATTERN, .effect = EFFECT_REMOVE,                     \
    .unit_count = (order), .cover_count = (order), .value_count = 1, .find = find,                 \
    .needs = marks_outside_cover, .removes = marks_outside_units, .word = word,                    \
    .conclude = wording_so_removed

const Technique x_wing = {"x-wing", "X-wing", .cost = 24, FISH(2)};
const Technique swordfish = {"swordfish", "swordfish", .cost = 32, FISH(3)};
