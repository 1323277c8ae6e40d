#include "clues/common/equal_sums.h"

/* It shapes the formulas of version 2 certificates, so it is not in tuning.h. */
enum { MOST_PARTS_PAIRED = 10 };

static void equate(Network *network, Span a, Span b) {
    Cell cells[MAX_CLUE_CELLS];
    int weights[MAX_CLUE_CELLS];
    for (int i = 0; i < a.count + b.count; i++) {
        cells[i] = i < a.count ? a.cells[i] : b.cells[i - a.count];
        weights[i] = i < a.count ? 1 : -1;
    }
    lower_sum(network, (Span){cells, a.count + b.count}, weights, 0);
}

/* A part of one cell is the sum itself, and passes on all that is known of it. A longer one does
 * not, so then each two parts are equated. */
void equal_sums_lower(Network *network, const Span *parts, int count) {
    int shortest = 0;
    for (int i = 1; i < count; i++)
        shortest = parts[i].count < parts[shortest].count ? i : shortest;
    const bool pairs_all = count > 0 && count <= MOST_PARTS_PAIRED && parts[shortest].count > 1;
    for (int i = 0; i < count; i++) {
        for (int before = 0; pairs_all && before < i; before++)
            equate(network, parts[before], parts[i]);
        if (!pairs_all && i != shortest)
            equate(network, parts[shortest], parts[i]);
    }
}
