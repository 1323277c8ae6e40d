#include "techniques/technique.h"

#include "base/memory.h"
#include "techniques/proof.h"

const Technique *const techniques[TECHNIQUE_COUNT] = {
    &hidden_single, &naked_single,  &single_clue,  &pair_rule,  &unit_total,  &pointing,
    &claiming,      &clue_claiming, &combinations, &naked_pair, &hidden_pair, &clue_pointing,
    &naked_triple,  &hidden_triple, &x_wing,       &xy_wing,    &swordfish,   &naked_quad,
    &hidden_quad,   &clue_and_unit, &two_clues,
};

const Technique *const dead_ends[DEAD_END_COUNT] = {&no_place, &empty_cell, &broken_condition};

const char *cluecore_band_name(size_t band) {
    static const char *const names[] = {"easy", "medium", "hard", "expert", "extreme"};
    return band < COUNT_OF(names) ? names[band] : NULL;
}

void technique_offer(Trail *trail, const Step *step, Steps *found) {
    if (trail_allows(trail, step))
        steps_add(found, step);
}

Candidates step_values(const Step *step) {
    Candidates values = 0;
    for (int i = 0; i < step->technique->value_count; i++)
        values |= candidates_of(step->values[i]);
    return values;
}

bool step_has_cell(const Step *step, int cell) {
    for (int i = 0; i < step->technique->cell_count; i++)
        if (step->cells[i] == cell)
            return true;
    return false;
}

int64_t step_cost(const Step *step) {
    return step->technique->cost + (step->proof ? step->proof->cost : 0);
}
