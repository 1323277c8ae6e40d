/* The clauses for a cell and for a unit, which every model draws on. */
#include "encodings/amo/amo.h"
#include "encodings/models/models.h"

static bool is_in_full_unit(const Layout *layout, int cell) {
    for (int i = 0; i < layout->of_cell[cell].count; i++)
        if (layout->units[layout->of_cell[cell].units[i]].is_full)
            return true;
    return false;
}

void model_cells(Encoder *encoder, Bound bound) {
    encoder_guard(encoder, NULL, 0);
    for (int cell = 0; cell < encoder->network->layout->cell_count; cell++) {
        const Candidates open = encoder_candidates(encoder, cell);
        Literal literals[MAX_VALUES];
        int count = 0;
        FOR_EACH_VALUE (value, open)
            literals[count++] = encoder_placement(encoder, cell, value);
        if (bound & AT_LEAST_ONE)
            encoder_at_least_one(encoder, literals, count);
        if (bound & AT_MOST_ONE || !is_in_full_unit(encoder->network->layout, cell))
            encoder_at_most_one(encoder, literals, count);
    }
}

/* Pairwise, less the pairs that an earlier unit has already parted. */
static void part_new_pairs(Encoder *encoder, int unit, const Literal *literals) {
    const Layout *layout = encoder->network->layout;
    const Span span = layout_unit_cells(layout, unit);
    for (int i = 0; i < span.count; i++)
        for (int j = i + 1; j < span.count; j++)
            if (layout_shared_unit(layout, span.cells[i], span.cells[j]) == unit)
                encoder_binary(encoder, -literals[i], -literals[j]);
}

void model_unit(Encoder *encoder, int unit, Bound bound) {
    const Layout *layout = encoder->network->layout;
    const Span span = layout_unit_cells(layout, unit);
    const int guard = network_unit_switch(encoder->network, unit);
    encoder_guard(encoder, &guard, 1);
    /* A unit cannot lean on another that has a selector, and so may be off. */
    const Recipe *recipe = encoder->recipe;
    const bool dedupe = recipe->dedupe && amo_is_pairwise(recipe->amo, layout->value_count) &&
                        !encoder_units_can_be_off(encoder);
    for (int value = 1; value <= layout->value_count; value++) {
        Literal literals[MAX_VALUES];
        encoder_placements(encoder, span, value, literals);
        if (bound & AT_LEAST_ONE && layout->units[unit].is_full)
            encoder_at_least_one(encoder, literals, span.count);
        if ((bound & AT_MOST_ONE) && dedupe)
            part_new_pairs(encoder, unit, literals);
        else if (bound & AT_MOST_ONE)
            encoder_at_most_one(encoder, literals, span.count);
    }
}
