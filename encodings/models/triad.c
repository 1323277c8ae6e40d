/* A variable for "this value is where this line crosses this region", named as in Dillon's Tdoku
 * after the three cells that they share on a 9x9. A line and a region each hold a value in exactly
 * one of their triads. They speak of the same variables, so when one confines a value to a triad,
 * unit propagation clears it from the rest of the other: the box-line deduction. */
#include "encodings/models/models.h"

#include "puzzle/geometry.h"
#include "puzzle/regions.h"

#include <string.h>

/* A list of literals for each region. */
typedef struct {
    int counts[MAX_VALUES];
    Literal literals[MAX_VALUES][MAX_VALUES];
} ByRegion;

static void clear(ByRegion *lists) {
    memset(lists->counts, 0, sizeof lists->counts);
}

static void append(ByRegion *lists, int region, Literal literal) {
    lists->literals[region][lists->counts[region]++] = literal;
}

static void guard_by_unit(Encoder *encoder, int unit) {
    const int guard = network_unit_switch(encoder->network, unit);
    encoder_guard(encoder, &guard, 1);
}

static void exactly_one(Encoder *encoder, const Literal *literals, int count) {
    encoder_at_least_one(encoder, literals, count);
    encoder_at_most_one(encoder, literals, count);
}

/* Defines the line's triads for a value, and adds each to its region's list. */
static void encode_line(Encoder *encoder, int line, int value, ByRegion *triads) {
    const Layout *layout = encoder->network->layout;
    ByRegion placements;
    clear(&placements);
    for (int i = 0; i < layout->value_count; i++) {
        const int cell = layout->units[line].cells[i];
        append(&placements, layout->of_cell[cell].units[UNIT_REGION] - layout->line_count,
               encoder_placement(encoder, cell, value));
    }
    Literal in_line[MAX_VALUES];
    int count = 0;
    for (int region = 0; region < layout->value_count; region++) {
        if (placements.counts[region] == 0)
            continue;
        /* The region needs the definition even while the line is switched off. */
        encoder_guard(encoder, NULL, 0);
        in_line[count] =
            encoder_any(encoder, placements.literals[region], placements.counts[region]);
        append(triads, region, in_line[count++]);
        guard_by_unit(encoder, line);
        encoder_at_most_one(encoder, placements.literals[region], placements.counts[region]);
    }
    exactly_one(encoder, in_line, count);
}

/* Two cells of a region differ in their row or their column, so its two directions part them. */
static void encode_direction(Encoder *encoder, int first_line, int value) {
    const int size = encoder->network->layout->value_count;
    ByRegion triads;
    clear(&triads);
    for (int line = first_line; line < first_line + size; line++)
        encode_line(encoder, line, value, &triads);
    for (int region = 0; region < size; region++) {
        guard_by_unit(encoder, 2 * size + region);
        exactly_one(encoder, triads.literals[region], triads.counts[region]);
    }
}

void model_triad(Encoder *encoder) {
    const Layout *layout = encoder->network->layout;
    const int size = layout->value_count;
    /* Unless it is one square grid with every cell in a region, the model is the extended one. */
    const bool has_regions =
        geometry_is_square(encoder->network->puzzle) && regions_cover(encoder->network->puzzle);
    model_cells(encoder, EXACTLY_ONE);
    for (int value = 1; has_regions && value <= size && !encoder->stopped; value++) {
        encode_direction(encoder, 0, value);
        encode_direction(encoder, size, value);
    }
    for (int unit = has_regions ? 3 * size : 0; unit < layout->unit_count; unit++)
        model_unit(encoder, unit, EXACTLY_ONE);
}
