/* A pivot that is x or y sees a cell that is x or z and a cell that is y or z. Either way one of
 * those two is z, so no cell that sees both can be. A step has the pivot first, then x, y and z. */
#include "base/tuning.h"
#include "techniques/technique.h"
#include "techniques/wording.h"

static bool is_pair(Candidates values) {
    return candidates_single(candidates_drop_lowest(values));
}

static void find_around(const Technique *technique, Trail *trail, Span pairs, Cell pivot,
                        Steps *found) {
    const Candidates both = trail->cells[pivot];
    const int x = candidates_lowest(both);
    const int y = candidates_next(both, x);
    trail->work += WING_FIRST_EFFORT * (uint64_t)pairs.count;
    for (int i = 0; i < pairs.count; i++) {
        const Cell first = pairs.cells[i];
        if ((trail->cells[first] & both) != candidates_of(x) || !trail_sees(trail, pivot, first))
            continue;
        const int z = candidates_lowest(trail->cells[first] & ~both);
        trail->work += WING_SECOND_EFFORT * (uint64_t)pairs.count;
        for (int j = 0; j < pairs.count; j++) {
            const Cell second = pairs.cells[j];
            if (trail->cells[second] == (candidates_of(y) | candidates_of(z)) &&
                trail_sees(trail, pivot, second))
                technique_offer(trail,
                                &(Step){.technique = technique,
                                        .cells = {pivot, first, second},
                                        .values = {(Value)x, (Value)y, (Value)z}},
                                found);
        }
    }
}

static void find(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    (void)since;
    Cell pairs[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < trail->layout->cell_count; cell++)
        if (is_pair(trail->cells[cell]))
            pairs[count++] = (Cell)cell;
    for (int i = 0; i < count; i++)
        find_around(technique, trail, (Span){pairs, count}, pairs[i], found);
}

/* The pivot lacks z, the first wing y, and the second x. */
static void needs(const Trail *trail, const Step *step, Marks *gone) {
    (void)trail;
    for (int i = 0; i < 3; i++)
        marks_add(gone, step->cells[i], ~candidates_remove(step_values(step), step->values[2 - i]));
}

static void removes(const Trail *trail, const Step *step, Marks *removed) {
    const int z = step->values[2];
    for (int cell = 0; cell < trail->layout->cell_count; cell++)
        if (candidates_has(trail->cells[cell], z) && trail_sees(trail, cell, step->cells[1]) &&
            trail_sees(trail, cell, step->cells[2]))
            marks_add(removed, cell, candidates_of(z));
}

static void word(const Trail *trail, const Step *step, Text *text) {
    const Name z = name_value(trail->puzzle, step->values[2]);
    text_printf(text, "%s is either %s, which makes %s %s, or %s, which makes %s %s",
                wording_cell(trail, step->cells[0]).text, wording_value(trail, step).text,
                wording_cell(trail, step->cells[1]).text, z.text,
                name_value(trail->puzzle, step->values[1]).text,
                wording_cell(trail, step->cells[2]).text, z.text);
}

const Technique xy_wing = {
    .name = "xy-wing",
    .title = "XY-wing",
    .cost = 28,
    .band = CLUECORE_BAND_HARD,
    .tier = TIER_PATTERN,
    .effect = EFFECT_REMOVE,
    .cell_count = 3,
    .value_count = 3,
    .find = find,
    .needs = needs,
    .removes = removes,
    .word = word,
    .conclude = wording_so_removed,
};
