/* The longest of the rows, columns and regions all hold the same values. That says something only
 * where they are too short to hold every value. */
#include "network/lower_counts.h"
#include "puzzle/regions.h"

#include <string.h>

enum { FAMILIES = 3 };

static bool fits(const Puzzle *puzzle, cluecore_error **error) {
    return (!puzzle->is_raw && puzzle->canvas.grid_count == 1) ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "the same-values rule needs one grid that is not raw");
}

static int broken_at(const Puzzle *puzzle, const Value *grid) {
    const Canvas *canvas = &puzzle->canvas;
    Candidates held[FAMILIES][MAX_REGIONS] = {{0}};
    int most = 0;
    Candidates expected = 0;
    /* The first pass gathers the values, and the second compares them. */
    for (int visit = 0; visit < 2 * canvas->cell_count; visit++) {
        const int cell = visit % canvas->cell_count;
        const Position at = canvas_position(canvas, cell);
        const int units[FAMILIES] = {at.row, at.column, puzzle->regions[cell]};
        for (int family = 0; family < FAMILIES && units[family] != NO_REGION; family++) {
            const Candidates values = held[family][units[family]] |= candidates_of(grid[cell]);
            if (candidates_count(values) > most) {
                most = candidates_count(values);
                expected = values;
            }
            if (visit != cell && candidates_count(values) == most && values != expected)
                return cell;
        }
    }
    return NO_CELL;
}

static void lower(Network *network) {
    const Layout *layout = network->layout;
    const Unit *end = layout->units;
    int length = 0;
    for (; end < layout->units + layout->unit_count && end->name.kind != UNIT_OF_RULE; end++)
        length = end->cell_count > length ? end->cell_count : length;
    Cell cells[FAMILIES * MAX_CELLS];
    int count = 0;
    for (const Unit *unit = layout->units; unit < end; unit++) {
        if (unit->cell_count == length) {
            memcpy(cells + count, unit->cells, (size_t)length * sizeof *cells);
            count += length;
        }
    }
    if (length < layout->value_count && count > length)
        lower_same_values(network, (Span){cells, count}, length);
}

const RuleKind rule_sameregionvalues = {
    .word = "sameregionvalues",
    .phrase = "the same-values rule",
    .meaning = "the longest rows, columns and regions all hold the same values",
    .reading = READS_IDENTITY,
    .fits = fits,
    .broken_at = broken_at,
    .lower = lower,
};
