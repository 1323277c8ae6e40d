#include "certificates/equivalence.h"

#include "puzzle/geometry.h"
#include "puzzle/regions.h"

/* The numbers of the regions do not matter. */
static bool same_regions(const Puzzle *a, const Puzzle *b) {
    /* Where boxes overlap, the labels depend on the order of the grids. */
    if (regions_overlap(a) || regions_overlap(b))
        return a->box_height == b->box_height && a->box_width == b->box_width;
    int first_in_a[MAX_REGIONS + 1] = {0};
    int first_in_b[MAX_REGIONS + 1] = {0};
    for (int cell = 0; cell < a->cell_count; cell++) {
        int *in_a = &first_in_a[a->regions[cell] - NO_REGION];
        int *in_b = &first_in_b[b->regions[cell] - NO_REGION];
        if (*in_a != *in_b || (a->regions[cell] == NO_REGION) != (b->regions[cell] == NO_REGION))
            return false;
        if (!*in_a)
            *in_a = *in_b = cell + 1;
    }
    return true;
}

static const Clue *first_not_in(const Puzzle *puzzle, const Puzzle *other) {
    for (int i = 0; i < puzzle->clue_count; i++) {
        int at = 0;
        while (at < other->clue_count && !clue_equivalent(&puzzle->clues[i], &other->clues[at]))
            at++;
        if (at == other->clue_count)
            return &puzzle->clues[i];
    }
    return NULL;
}

void equivalence_compare(const Puzzle *certified, const Puzzle *wanted, Text *difference) {
    const Clue *extra = first_not_in(certified, wanted);
    const Clue *missing = first_not_in(wanted, certified);
    const bool are_plain = geometry_is_plain(certified) && geometry_is_plain(wanted);
    if (!geometry_equal(certified, wanted) && are_plain)
        text_printf(difference, "of size %d", certified->value_count);
    else if (!geometry_equal(certified, wanted))
        text_printf(difference, "with another geometry: %s", name_geometry(certified).text);
    else if (!same_regions(certified, wanted))
        text_add(difference, "with other regions");
    else if (!rules_equal(certified->rules, wanted->rules))
        text_add(difference, "with other rules");
    else if (extra)
        text_printf(difference, "with %s", name_clue(certified, extra).text);
    else if (missing)
        text_printf(difference, "without %s", name_clue(wanted, missing).text);
}
